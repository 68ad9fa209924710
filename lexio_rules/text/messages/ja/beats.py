"""What beats one hand."""

MESSAGES = {
    "name": "{name}の{kind}",
    "question": "{hand}に勝てる手",
    "nothing": "{hand}に勝てる手はありません",
    "count.exact": "相手になりうる{of}通りのうち、{stronger}通りがこれより強い手です。",
    "count.least": "相手になりうる{of}通りのうち、少なくとも{stronger}通りがこれより強い手です。",
    "count.rough": "相手になりうる約{of}通りのうち、約{stronger}通りが確実にこれより強い手です。",
    "count.none": "相手になりうる{of}通りの中に、これより強い手はありません。",
    "only_suit": "同じ数字で、スートがより強い手だけです。",
    "by_suit": "同じ数字でも、スートがより強ければ勝てます。",
    "same_kind": "より強い{kind}です。{how}",
    "no_kind_above": "ほかの役では勝てません。",
    "weakest": "勝てる中で一番弱い手",
    "weakest_sure": "確実に勝てる中で一番弱い手",
    "higher": "より強い役",
}
