"""Japanese."""


def inflect(written: str, forms: str) -> str:
    """Nothing agrees with a value, so a form is only its counter: `{count:枚}` is `{count}枚`."""
    return forms
