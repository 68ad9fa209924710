"""Reading hands and questions as people write them: a small grammar over the lists in `words`.

`tokens` cuts the text up, `asides` marks what is only talk, and `mentions` finds the hands between
it. `questions` chooses two and orders them. For one hand, `copies`, `suits` and `numbers` each give
every way to read their part, `kinds` holds the tiles to any names, and `parse` keeps the ways that
make sense.
"""
