"""The hand judge."""

MESSAGES = {
    "placeholder.previous": "예: 달3 별3",
    "placeholder.challenge": "예: 해3 구름3, 22333",
    "swap": "맞바꾸기",
    "clear": "지우기",
    "copy_link": "링크 복사",
    "palette": "타일을 눌러서 고르기",
    "target": "타일을 넣을 패",
    "verdict": "판정",
    "prompt.both": "두 패나 족보 이름을 적거나, 질문을 그대로 붙여 넣으세요. 문양은 빼도 돼요.",
    "prompt.previous": "이전 패도 적어 주세요.",
    "prompt.challenge": "도전 패도 적어 주세요.",
    "try": "이런 패는 어떨까요?",
    "notation": "패 적는 법",
    "choose_suit": "{side}의 {number}, 어떤 문양인가요?",
    "all_one_suit": "{side:이/가} 모두 한 문양인가요?",
    "did_you_mean": "이렇게 해 보세요",
    "elsewhere": "규칙이나 인원이 다르면 결과도 달라져요.",
    "elsewhere_outcome": "{table}: {outcome}",
    "bad_link": "링크의 설정을 읽지 못했어요",
    "use_rules": "{table:으로/로} 판정하기",
}
