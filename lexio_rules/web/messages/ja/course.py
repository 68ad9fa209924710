"""The outline under the course, which only the build uses."""

MESSAGES = {
    "summary": "入門は全{stages}ステージ、{exercises}問です。ドリルには{topics}種類のテーマがあります。",
    "stage": "{stage}（{count}問）",
    "read": "ルールを文章で読む",
}
