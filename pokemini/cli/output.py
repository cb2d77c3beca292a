"""Printing. Users' text passes through here, so it cannot carry an escape sequence."""

import sys
from collections.abc import Iterable

from pokemini.core.text import printable


def say(text: object = "") -> None:
    print(printable(str(text)))


def say_json(data: object) -> None:
    import json

    print(json.dumps(data))


def complain(text: object) -> None:
    sys.stdout.flush()
    print(f"pokemini: {printable(str(text))}", file=sys.stderr)


def give_notices(notices: Iterable[str]) -> None:
    for notice in notices:
        complain(notice)
