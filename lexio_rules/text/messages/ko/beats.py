"""What beats one hand."""

MESSAGES = {
    "name": "{name} {kind}",
    "question": "{hand:을/를} 이기는 패",
    "nothing": "{hand:을/를} 이길 패는 없어요",
    "count.exact": "맞붙을 수 있는 패 {of}가지 중 {stronger}가지가 더 높아요.",
    "count.least": "맞붙을 수 있는 패 {of}가지 중 적어도 {stronger}가지가 더 높아요.",
    "count.rough": "맞붙을 수 있는 패 약 {of}가지 중 {stronger}가지쯤은 확실히 더 높아요.",
    "count.none": "맞붙을 수 있는 패 {of}가지 중에 더 높은 패가 없어요.",
    "only_suit": "숫자가 같고 문양이 더 높은 패뿐이에요.",
    "by_suit": "숫자가 같아도 문양이 더 높으면 이겨요.",
    "same_kind": "더 높은 {kind:이에요/예요}. {how}",
    "no_kind_above": "다른 족보로는 이길 수 없어요.",
    "weakest": "이기는 패 중 제일 낮은 패",
    "weakest_sure": "확실히 이기는 패 중 제일 낮은 패",
    "higher": "더 높은 족보",
}
