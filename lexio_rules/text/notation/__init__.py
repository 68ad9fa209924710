"""Reading hands and questions as people write them: a small grammar over the tables in `words`.

`tokens` cuts the text up and `asides` finds what is only talk. `questions` divides a line into two
hands. For one hand, `copies`, `suits` and `numbers` each give every way to read their part,
`kinds` holds the tiles to any names, and `parse` keeps the ways that make sense.
"""
