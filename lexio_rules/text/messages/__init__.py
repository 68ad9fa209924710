"""The message catalogues: one folder a language, one file a topic.

The key `judge.swap` is the entry `swap` of `MESSAGES` in `judge.py`. In a message, `{name}` stands
for a value and `{name:form}` asks the language's `inflect` for the right particle or plural.
"""
