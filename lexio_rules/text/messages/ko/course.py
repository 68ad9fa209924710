"""The outline under the course, which only the build uses."""

MESSAGES = {
    "summary": "전체 {stages}단계, {exercises}문제이며, 반복 연습은 {topics}가지 주제를 다룹니다.",
    "stage": "{stage}({count})",
}
