"""Values as Go prints them, in JSON and in messages."""

from __future__ import annotations

import json
from typing import Any

HTML_ESCAPES = str.maketrans({character: f"\\u{ord(character):04x}" for character in "<>&\u2028\u2029"})
GO_TYPES: dict[type, str] = {
    bool: "bool",
    int: "int64",
    float: "float64",
    str: "string",
    list: "[]interface {}",
    dict: "map[string]interface {}",
}
# As the errors of Go's decoder call them.
JSON_TYPES: dict[type, str] = {
    bool: "bool",
    int: "number",
    float: "number",
    str: "string",
    list: "array",
    dict: "object",
}


def to_json(value: Any) -> str:
    return json.dumps(value, indent=4, sort_keys=True, ensure_ascii=False).translate(HTML_ESCAPES) + "\n"


def compact_json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"), sort_keys=True, ensure_ascii=False).translate(HTML_ESCAPES)


def json_complaint(error: json.JSONDecodeError) -> str:
    if error.pos >= len(error.doc.rstrip()) or "Unterminated" in error.msg:
        return "unexpected end of JSON input"
    places = {
        "Extra data": "after top-level value",
        "Expecting value": "looking for beginning of value",
        "Expecting ',' delimiter": "after object key:value pair",
        "Expecting ':' delimiter": "after object key",
    }
    character = error.doc[error.pos].replace("'", "\\'")
    return f"invalid character '{character}' {places.get(error.msg, 'looking for beginning of object key string')}"


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def go_text(value: Any) -> str:
    """As Go prints an untyped value: map[a:[1 2]]."""
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        return f"map[{' '.join(f'{key}:{go_text(item)}' for key, item in sorted(value.items()))}]"
    if isinstance(value, list):
        return f"[{' '.join(map(go_text, value))}]"
    if isinstance(value, int):
        return str(value).lower()
    return "<nil>" if value is None else json.dumps(value)
