import pytest

from lexio_rules import LexioError


def refusal(action, *args, **kwargs):
    """The error that a call raises, once it has been seen to read in both languages."""
    with pytest.raises(LexioError) as caught:
        action(*args, **kwargs)
    assert caught.value.message("ko") != caught.value.message("en") == str(caught.value)
    return caught.value
