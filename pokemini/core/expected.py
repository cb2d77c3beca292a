"""How a position, as JSON, differs from the part of it that a file expects."""

import json
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from pokemini.core import schema
from pokemini.core.errors import BadInput
from pokemini.core.text import normalise


def _comparable(value: Any) -> Any:
    if isinstance(value, list):
        return sorted(map(_comparable, value), key=repr)
    return normalise(value) if isinstance(value, str) else (type(value), value)


def _counts(value: Any, known: Collection[str]) -> Any:
    return (
        {normalise(key): _comparable(count) for key, count in value.items() if count != 0 or key not in known}
        if isinstance(value, dict)
        else None
    )


def differences(
    expected: Any, actual: Any, path: str, source: str, counts: Mapping[str, Collection[str]] = {}
) -> Iterator[str]:
    """A list of tables is compared in order, and any other list in any order.

    `counts` has the keys of tables that are compared whole, each with the entries for which 0 is the same as none.
    """
    known = counts.get(path.rpartition(".")[2])
    if isinstance(actual, dict) and not known:
        try:
            if not isinstance(expected, dict):
                raise ValueError("expected a table")
            schema.check_keys(expected, actual)
        except ValueError as error:
            raise BadInput(f"{source}, {path}: {error}") from None
        for key, part in expected.items():
            yield from differences(part, actual[key], f"{path}.{key}", source, counts)
    elif isinstance(expected, list) and isinstance(actual, list) and any(isinstance(part, dict) for part in actual):
        if len(expected) > len(actual):
            yield f"{path}: expected {len(expected)} Pokémon, but there are {len(actual)}"
        for slot, (part, member) in enumerate(zip(expected, actual, strict=False), 1):
            yield from differences(part, member, f"{path}[{slot}]", source, counts)
    elif (
        (_counts(expected, known) != _counts(actual, known))
        if known
        else (_comparable(expected) != _comparable(actual))
    ):
        wanted, found = (json.dumps(value, ensure_ascii=False, default=str) for value in (expected, actual))
        yield f"{path}: expected {wanted}, but it is {found}"
