"""Who is connected: an account, which a key proves, or a guest."""

import re
import secrets
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from pathlib import Path

from attrs import Factory, define

from pokemini.core.errors import BadInput
from pokemini.core.text import quoted
from pokemini.server.limits import Allowance
from pokemini.server.lookalikes import looks, mixes_scripts

LONGEST_NAME = 16
BANNED = "this key is banned from this server"
BOT_MARK = " (bot)"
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
    blocked: set[str] = Factory(set)  # people's keys
    listeners: list[Callable[[str], object]] = Factory(list)  # one for each connection
    is_bot: bool = False  # a program on somebody's own machine plays for the account
    end_bot_session: Callable[[], None] | None = None  # while that program is connected

    @property
    def shown(self) -> str:
        """Its name, with a bot's mark."""
        return self.name + BOT_MARK * self.is_bot

    def tell(self, news: str) -> None:
        """Wherever they are, on each of their connections. Somebody who is away misses it."""
        for listener in tuple(self.listeners):
            listener(news)

    def mute(self, muted: bool) -> str:
        """Returns what to answer."""
        self.muted = muted
        return "Chat is muted; unmute brings it back." if muted else "Chat is on."

    def avoids(self, other: "Person") -> bool:
        """Whether either has blocked the other."""
        return other.key in self.blocked or self.key in other.blocked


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
        raise BadInput(f"{quoted(text)} cannot be a name: use 1 to {LONGEST_NAME} letters, digits, dots, - and _")
    if mixes_scripts(name):
        raise BadInput(f"{quoted(text)} mixes alphabets, so it could pass for another name; use one alphabet")
    return name


def free_name(user: str, taken: Iterable[str]) -> str:
    """The nearest thing to an SSH user name that is allowed, and looks like none that is taken."""
    stem = _name_letters(user[:200])[:LONGEST_NAME]
    if not stem or mixes_scripts(stem):
        stem = "trainer"
    seen = {look for name in taken for look in looks(name)}

    def tries() -> Iterator[str]:
        yield stem
        yield from (stem[: LONGEST_NAME - len(str(number))] + str(number) for number in count(2))

    return next(name for name in tries() if seen.isdisjoint(looks(name)))


def guest_ticket(user: str) -> tuple[str, str]:
    """The name in a guest's user name, and the secret after its `+`, which is new if it has none."""
    name, _, secret = user.partition("+")
    known = re.fullmatch(f"[{_CODE_LETTERS}]{{{_TICKET_LENGTH}}}", secret)
    return name, secret if known else new_code(_TICKET_LENGTH)
