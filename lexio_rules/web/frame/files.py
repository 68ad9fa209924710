"""The site's own files as people pass them around, and text packed into a link."""

from __future__ import annotations

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from ...rules.errors import LexioError, is_whole
from .stored import MALFORMED, Data, parse_json


def parse_file(text: str, not_ours: LexioError, not_json: LexioError) -> Data:
    """An object with a `format` of ours and a `version`. A chat may have put words around it."""

    def number(written: str) -> float:
        """Some programs write 3 as 3.0."""
        return int(value) if (value := float(written)).is_integer() else value

    start = max(text.find("{"), 0)
    try:
        data = parse_json(text[start : text.rfind("}") + 1 or None], parse_float=number)
    except MALFORMED as error:
        if isinstance(error, json.JSONDecodeError) and "lexio-" in text:
            not_json.details["line"] = text.count("\n", 0, start) + error.lineno
            raise not_json from error
        raise not_ours from error
    if not isinstance(data, dict) or not str(data.get("format")).startswith("lexio-"):
        raise not_ours
    if not is_whole(data.get("version")):
        raise LexioError("backup_bad_field", part="version")
    return data


def pack(text: str) -> str:
    packed = zlib.compress(text.encode(errors="replace"), 9)
    # With zeros at its end a link ends in a letter, never in a sign that a chat would cut off.
    return urlsafe_b64encode(packed + bytes(3 - len(packed) % 3)).decode()


def unpack(packed: str, most_bytes: int) -> str:
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(urlsafe_b64decode(packed + "A" * (-len(packed) % 4)), most_bytes)
        # The stream ends in a checksum, so only a whole, unaltered link reaches its end.
        if unpacker.eof:
            return text.decode()
    except (zlib.error, ValueError) as error:
        raise LexioError("scores_broken_link") from error
    raise LexioError("scores_link_too_big" if len(text) == most_bytes else "scores_broken_link")
