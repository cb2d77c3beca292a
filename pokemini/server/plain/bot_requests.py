"""What a bot may send: one JSON object a line. They are only ever read as data."""

import json

from attrs import frozen

from pokemini.core import schema
from pokemini.core.errors import BadInput
from pokemini.server.ssh.line_io import LONGEST_LINE


@frozen
class Play:
    game: int
    ask: int
    command: str


@frozen
class Concede:
    game: int


@frozen
class Claim:
    game: int


@frozen
class Accept:
    code: str
    team: str | None = None


@frozen
class Decline:
    code: str


@frozen
class Challenge:
    flags: tuple[str, ...] = ()
    team: str | None = None


@frozen
class Withdraw:
    pass


Request = Play | Concede | Claim | Accept | Decline | Challenge | Withdraw
schema.tagged(Request, "type")


def read(text: str) -> Request:
    """Raises BadInput."""
    if len(text) >= LONGEST_LINE:  # the rest of it has been dropped
        raise BadInput(f"a line must be shorter than {LONGEST_LINE} characters")
    try:
        data = json.loads(text.removeprefix("\ufeff"))
        json.dumps(data, ensure_ascii=False).encode()  # half of a surrogate pair is no text
    except (ValueError, RecursionError):
        raise BadInput('this is not JSON; send one object a line, like {"type": "accept", "code": "abcde"}') from None
    request: Request = schema.structure(data, Request, "the request")  # type: ignore[arg-type]
    return request
