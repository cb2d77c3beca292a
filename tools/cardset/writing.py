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


def _body(card: Table) -> str:
    return "".join(f"{key} = {_value(value)}\n" for key, value in card.items())


def tables(kind: str, cards: Iterable[Table]) -> str:
    """Each card as a `[[kind]]` table, after a blank line."""
    return "".join(f"\n[[{kind}]]\n{_body(card)}" for card in cards)


def named_tables(cards: dict[str, Table]) -> str:
    """Each card as a `["Name"]` table, after a blank line."""
    return "".join(f"\n[{_value(name)}]\n{_body(card)}" for name, card in cards.items())


def long_table(kind: str, card: Table) -> str:
    """One card whose lists are long: each of their entries gets a line."""

    def spread(value: Any) -> str:
        if not isinstance(value, list):
            return _value(value)
        return "[\n" + "".join(f"  {_value(part)},\n" for part in value) + "]"

    return f"\n[[{kind}]]\n" + "".join(f"{key} = {spread(value)}\n" for key, value in card.items())
