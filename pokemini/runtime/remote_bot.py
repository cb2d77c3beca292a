"""A bot's end of a club's JSON lines: what to answer to each message, whatever carries them."""

import random
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from pokemini.core.errors import BadInput
from pokemini.core.game import Bot
from pokemini.core.text import counted, quoted
from pokemini.core.version import VERSION
from pokemini.runtime.bot_protocol import PROTOCOL, as_line, sharing
from pokemini.runtime.players import ask_bot

Message = dict[str, Any]


class Wishes(NamedTuple):
    """The games that it looks for, beside the challenges to it."""

    offer: Sequence[str] | None = None  # a challenge's flags
    join: str | None = None  # a challenge's code
    team: str | None = None
    games: int | None = None  # after which it stops


class RemoteBot:
    """It outlasts a connection. `hear` raises BadInput when there is no use in going on."""

    def __init__(self, bot: Bot, label: str, wishes: Wishes, say: Callable[[str], None]) -> None:
        self._bot, self._label, self._wishes, self._say = bot, label, wishes, say
        self._rng = random.Random()
        self._join = wishes.join
        self._finished = 0
        self._version = ""  # the server's
        self._seats: dict[int, str] = {}
        self._interrupted: set[int] = set()  # its games at the last drop
        self._begin()

    def _begin(self) -> None:
        self._interrupted |= self._seats.keys()
        self._seats = {}
        self._invitations: list[str] | None = None  # None until the server has told of all that it was playing
        self._asked: str | None = None  # "accept", "challenge" or "withdraw", until that is settled
        self._code = ""  # of the challenge at which it waits

    @property
    def done(self) -> bool:
        return self._wishes.games is not None and self._finished >= self._wishes.games and not self._seats

    def hear(self, message: Message) -> list[str]:
        """The lines to send. Messages of a kind that it does not know are passed over."""
        kind = message["type"]
        if kind == "ask":
            return [as_line("play", game=message["game"], ask=message["ask"], command=self._answer(message))]
        if kind == "away":
            return [as_line("claim", game=message["game"])]
        replies = []
        if kind == "hello":
            self._greet(message)
        elif kind == "challenges":
            self._count_missed_ends()
            self._invitations = [each["code"] for each in message["challenges"] if each["to_you"]]
        elif kind == "waiting":
            self._code = message["code"]
            self._say(f"Waiting for {message['about']}. Its code is {self._code}.")
        elif kind == "called-off":
            self._called_off(message["reason"])
        elif kind == "start":
            self._start(message)
        elif kind == "end":
            self._end(message)
        elif kind == "error":
            replies = self._refused(message)
        return [*replies, *self._seek()]

    def _greet(self, hello: Message) -> None:
        self._begin()
        self._version = hello["version"]
        if hello["protocol"] != PROTOCOL:
            raise self._mismatch()
        self._say(f"Connected as {hello['name']}. People can challenge it by that name; Ctrl+C stops it.")

    def _count_missed_ends(self) -> None:
        for game in sorted(self._interrupted):
            self._finished += 1
            self._say(f"Game {game} ended while it was away.")
        self._interrupted.clear()

    def _mismatch(self) -> BadInput:
        return BadInput(f"this pokemini, {VERSION}, cannot read the club's, which is {self._version}; use that version")

    def _answer(self, ask: Message) -> str:
        try:
            view = sharing().unpack_view(ask["packed"])
        except BadInput:
            raise self._mismatch() from None
        return str(ask_bot(self._bot, self._label, view, self._rng))

    def _start(self, start: Message) -> None:
        self._seats[start["game"]] = start["seat"]
        self._interrupted.discard(start["game"])
        if start["code"] == self._code:
            self._asked, self._code = None, ""
        if start["code"] == (self._join or "").strip().lower():
            self._join = None
        self._say(f"Game {start['game']}: {' v '.join(start['players'].values())}: {start['about']}.")

    def _end(self, end: Message) -> None:
        seat = self._seats.pop(end["game"])
        self._finished += 1
        result = "no result" if end["winner"] is None else "won" if end["winner"] == seat else "lost"
        self._say(f"Game {end['game']}: {result}. {end['reason']}".strip())
        if self.done:
            self._say(f"It has played {counted(self._finished, 'game')}.")

    def _called_off(self, reason: str) -> None:
        if self._asked == "challenge" or (self._asked == "accept" and self._join):
            raise BadInput(f"the challenge is off: {reason}")
        self._asked, self._code = None, ""

    def _refused(self, error: Message) -> list[str]:
        request, reason = error.get("request", {}), error["reason"]
        if error["error"] == "illegal":
            chosen = quoted(request["command"])
            raise BadInput(
                f"the bot {self._label} chose {chosen} in game {request['game']}: {reason}. The game is kept"
            )
        if request.get("type") == "accept" and not self._join:
            self._asked = None
            self._say(f"It cannot accept a challenge: {reason}")
            return [as_line("decline", code=request["code"])]  # or the challenger would wait for nothing
        if error["error"] == "late" or request.get("type") in ("claim", "decline") or "game" in error:
            self._say(f"Refused: {reason}")
            return []
        raise BadInput(reason)

    def _seek(self) -> list[str]:
        """Ask for one more game, if it wants one and is not asking already."""
        wishes = self._wishes
        if self._invitations is None or (
            wishes.games is not None and self._finished + len(self._seats) >= wishes.games
        ):
            return []
        if self._asked == "challenge" and self._code and self._invitations:
            self._asked = "withdraw"
            return [as_line("withdraw")]
        if self._asked:
            return []
        if self._join or self._invitations:
            self._asked = "accept"
            return [as_line("accept", code=self._join or self._invitations.pop(0), team=wishes.team)]
        if wishes.offer is not None and not self._seats:
            self._asked = "challenge"
            return [as_line("challenge", flags=wishes.offer, team=wishes.team)]
        return []
