"""What players type, and the page or section that it must find first.

Addresses are kept from release to release, so rewording a page does not change this list.
"""

FIRST_RESULTS = {
    "ko": {
        "rules/settling/#doubling": ["두배", "두 배", "4배", "４배", "2배는", "두배가 뭐예요?"],
        "rules/settling/#payments": ["점수계산", "점수를 계산", "렉시오 점수 계산법", "정산은"],
        "rules/settling/#match": ["파산", "파산하면"],
        "rules/five-tiles/#kinds": ["족보순위", "족보 순위는", "메이드"],
        "rules/five-tiles/#flush": ["플러시", "플러쉬", "플러시끼리는", "플러시ㄴ", "flush"],
        "rules/five-tiles/#straight-flush": ["스티플", "스트레이트플러시", "스트레이트 플러시가"],
        "rules/five-tiles/#full-house": ["집", "풀 하우스", "풀하우스랑"],
        "rules/five-tiles/#four-of-a-kind": ["포카", "포카드로"],
        "rules/five-tiles/#straight": ["줄"],
        "rules/combinations/#triple": ["봉"],
        "rules/straights/": ["마운틴", "백스트레이트", "1-2-3-4-5"],
        "rules/setup/#deal": ["몇장", "몇 장씩", "4인"],
        "rules/setup/#suits": ["색깔순서", "태양"],
        "rules/round/#lead": ["구름3", "구름 3이", "선", "선은"],
        "rules/round/#pass": ["패스", "패스하면"],
        "faq/#four-tiles": ["투페어", "투 페어도"],
        "faq/#after-passing": ["패스한뒤에다시낼수있나요"],
        "faq/#other-kind": ["스트레이트에 플러시"],
        "scores/": ["계산기"],
        "strategy/": ["공략"],
        "developers/": ["LexioError"],
    },
    "en": {
        "rules/settling/#doubling": ["deuces", "twos", "2's", "doubled", "doubl"],
        "rules/settling/#payments": ["scoring"],
        "rules/five-tiles/#kinds": ["hand rankings", "족보"],
        "rules/five-tiles/#full-house": ["fullhouse", "What is a full house?", "boat"],
        "rules/five-tiles/#four-of-a-kind": ["quads", "FOUR CARD"],
        "rules/straights/": ["wheel", "12345"],
        "rules/setup/#deal": ["how many tiles"],
        "rules/round/#lead": ["who goes first", "cloud 3"],
        "rules/round/#pass": ["passing"],
        "faq/#four-tiles": ["two pairs"],
        "faq/#other-kind": ["straight vs flush"],
        "card/": ["cheat sheet"],
        "strategy/": ["stratgy"],
        "developers/": ["LexioError"],
    },
}
