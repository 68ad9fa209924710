"""The outline under the course, which only the build uses."""

MESSAGES = {
    "summary": "모두 {stages}단계, {exercises}문제예요. 반복 연습 주제는 {topics}가지예요.",
    "stage": "{stage}({count})",
    "read": "글로 된 규칙 읽기",
}
