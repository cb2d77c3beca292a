"""Who is connected: an account, which a key proves, or a guest."""

import re
import secrets
import unicodedata
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

from attrs import Factory, define

from pokemini.core.errors import BadInput
from pokemini.core.text import quoted
from pokemini.server.limits import Allowance

LONGEST_NAME = 16
_NAME_SIGNS = "-_."
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is taken for another
_TICKET_LENGTH = 12


@define(eq=False)
class Person:
    """One for all of somebody's connections."""

    key: str  # never changes, and is never shown to another
    name: str
    folder: Path
    account: int | None = None
    ticket: str = ""  # the user name that brings a guest back
    visits: int = 0
    muted: bool = False
    chatter: Allowance = Factory(lambda: Allowance(rate=0.3, most=5))


def account_key(account: int) -> str:
    return f"account {account}"


def new_code(length: int) -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(length))


def _name_letters(text: str) -> str:
    # Fillers count as letters, but show nothing.
    letters = (char for char in unicodedata.normalize("NFKC", text) if "FILLER" not in unicodedata.name(char, ""))
    return "".join(char for char in letters if char.isalnum() or char in _NAME_SIGNS)


def checked_name(text: str) -> str:
    name = unicodedata.normalize("NFKC", text.strip())
    if name != _name_letters(name) or not 0 < len(name) <= LONGEST_NAME:
        raise BadInput(f"{quoted(text)} is no name: use 1 to {LONGEST_NAME} letters, digits, dots, - and _")
    return name


def free_name(user: str, is_taken: Callable[[str], bool]) -> str:
    """The nearest thing to an SSH user name that is allowed and free."""

    def tries() -> Iterator[str]:
        stem = _name_letters(user[:200])[:LONGEST_NAME] or "trainer"
        yield stem
        yield from (stem[: LONGEST_NAME - len(str(number))] + str(number) for number in count(2))

    return next(name for name in tries() if not is_taken(name))


def guest_ticket(user: str) -> tuple[str, str]:
    """The name in a guest's user name, and the secret after its `+`, which is new if it has none."""
    name, _, secret = user.partition("+")
    known = re.fullmatch(f"[{_CODE_LETTERS}]{{{_TICKET_LENGTH}}}", secret)
    return name, secret if known else new_code(_TICKET_LENGTH)
