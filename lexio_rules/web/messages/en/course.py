"""The outline under the course, which only the build uses."""

MESSAGES = {
    "summary": "The course has {exercises} exercises in {stages} stages, and the drills cover {topics} topics.",
    "stage": "{stage} ({count})",
    "read": "Read the rules instead",
}
