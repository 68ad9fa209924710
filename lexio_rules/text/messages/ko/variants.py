"""Where each rule set and each choice comes from. One with no source counts as a house rule."""

MESSAGES = {
    "follows": "출처",
    "about": "{rules} · 출처: {source}",
    "no_source": "공개된 자료 없음",
    "source.standard": "제작사, 일본 FAQ",
    "source.top-tile": "블로그 가이드",
    "source.nijjang": "니짱 가이드",
    "source.flush.all": "제작사, 일본 FAQ, 니짱 가이드",
    "source.flush.top": "블로그 가이드",
    "source.run_23456.second": "제작사, 일본 FAQ, 블로그 가이드",
    "source.run_23456.none": "니짱 가이드(이 사이트의 해석)",
    "source.run_23456.weakest": "니짱 가이드(또 다른 해석)",
    "source.doubling.count": "블로그 가이드",
    "source.doubling.payment": "speedit.tistory.com/1326",
}
