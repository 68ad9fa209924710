"""The outline under the course, which only the build uses."""

MESSAGES = {
    "summary": "전체 {stages}단계, {exercises}문제이고, 반복 연습은 {topics}가지 주제가 있어요.",
    "stage": "{stage}({count})",
    "read": "글로 된 규칙 읽기",
}
