"""English."""


def inflect(written: str, forms: str) -> str:
    """What follows a count: `{count:tile|tiles}` gives `1 tile` or `3 tiles`."""
    one, many = forms.split("|")
    return f" {one if written == '1' else many}"
