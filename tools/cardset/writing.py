"""Cards as TOML, with one line a key."""

import json
from collections.abc import Iterable
from typing import Any

Table = dict[str, Any]


def _value(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_value(part)}" for key, part in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(_value, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def tables(kind: str, cards: Iterable[Table]) -> str:
    """Each card as a `[[kind]]` table, after a blank line."""
    bodies = ("".join(f"{key} = {_value(value)}\n" for key, value in card.items()) for card in cards)
    return "".join(f"\n[[{kind}]]\n{body}" for body in bodies)


def long_table(kind: str, card: Table) -> str:
    """One card whose lists are long: each of their entries gets a line."""

    def spread(value: Any) -> str:
        if not isinstance(value, list):
            return _value(value)
        return "[\n" + "".join(f"  {_value(part)},\n" for part in value) + "]"

    return f"\n[[{kind}]]\n" + "".join(f"{key} = {spread(value)}\n" for key, value in card.items())
