"""The round that the reader steps through."""

MESSAGES = {
    "title": "{table}. 손패는 모두 펼쳐서 보여 줍니다.",
    "deal": "{count}장씩 나눠 받았습니다. {tile:을/를} 가진 {who:이/가} 선입니다.",
    "lead": "선인 {who:이/가} {kind:을/를} 냅니다.",
    "lead_without": "{tile:은/는} 나중에 내도 됩니다.",
    "answer": "{who:이/가} {kind:으로/로} 받습니다. {reason}",
    "return": "아까 패스했던 {who:이/가} {kind:으로/로} 다시 들어옵니다. {reason}",
    "pass": "{who:은/는} 이길 패가 없어 패스합니다.",
    "pass_by_choice": "{who:은/는} 이길 패가 있지만 아껴 두고 패스합니다.",
    "reset": "나머지가 모두 패스했으므로 바닥을 치우고 {who:이/가} 선이 됩니다.",
    "end": "{who}의 손패가 비어 라운드가 바로 끝납니다.",
    "too_late": "{who}에게 더 강한 패가 있어도 차례는 오지 않습니다.",
    "settle": "이제 두 사람씩 남은 타일의 차이만큼 정산합니다. 손에 2가 남은 사람은 타일 수를 두 배로 칩니다.",
    "passed": "패스",
    "on_table": "{who}의 {kind}",
    "empty": "바닥이 비었습니다. 선은 {who}입니다.",
    "back": "이전",
    "next": "다음",
    "again": "처음부터",
    "good": "낼 수 있습니다",
    "bad": "안 됩니다",
}
