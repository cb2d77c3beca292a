"""A bot's stay, in JSON lines: it is told of challenges, and asked for a command in each game that awaits it."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import click
from attrs import define

from pokemini.core import schema
from pokemini.core.errors import BadInput, Refused
from pokemini.core.text import quoted
from pokemini.core.version import VERSION
from pokemini.runtime.bot_protocol import BOTS_GAME, PROTOCOL, as_line, sharing
from pokemini.runtime.players import HUMAN
from pokemini.server.background_work import run_in_background
from pokemini.server.challenges import ONLY_FOR_PEOPLE, Challenge, Terms
from pokemini.server.plain import bot_requests as requests
from pokemini.server.plain.commands import command
from pokemini.server.plain.lobby import PlainLobby
from pokemini.server.plain.terms_flags import TERMS_FLAGS, terms_from_flags
from pokemini.server.rooms import Place

_LOOK_SECONDS = 5.0
_CHALLENGE_FLAGS = [*TERMS_FLAGS, click.Option(["--to"]), click.Option(["--vs", "opponents"], multiple=True)]


class _Late(Refused):
    """An answer to a question that is no longer open."""


@define
class _Seat:
    place: Place
    stop_watching: Callable[[], None]
    asked: int = -1  # the count of commands at the last question
    told_of_absence: bool = False

    def close(self) -> None:
        self.stop_watching()
        self.place.close()


@command(
    "bot [--register]",
    "let a program play, in JSON lines",
    (click.Option(["--register"], is_flag=True), click.Option(["--packed"], is_flag=True)),
)
async def _bot(lobby: PlainLobby, register: bool, packed: bool) -> None:
    session, person = lobby.visit.session, lobby.person
    if session.command is None or session.has_terminal:
        raise BadInput("this is for a program: run pokemini connect, or ssh -T HOST bot")
    if person.account is None:
        raise BadInput("a bot needs a key of its own, and ssh offered none; ssh-keygen makes one, and -i gives it")
    if not person.is_bot and not register:
        raise BadInput(
            f"this key's account, {person.name}, is not a bot's. If the key is only for the bot, add --register, "
            "which marks it for good; if it is yours, make another with ssh-keygen"
        )
    if not person.is_bot:
        lobby.club.members.make_bot(person)
    await BotSession(lobby, packed).run()


class BotSession:
    def __init__(self, lobby: PlainLobby, packed: bool) -> None:
        self._lobby, self._packed = lobby, packed
        self._io, self._visit, self._club, self._person = lobby.io, lobby.visit, lobby.club, lobby.person
        self._seats: dict[int, _Seat] = {}
        self._waiting_at: Challenge | None = None
        self._listed: list[dict[str, Any]] | None = None
        self._failed: set[int] = set()  # games that could not be opened
        self._ended: set[int] = set()  # which the index still lists, if the disk is full
        self._lobby_changed = True
        self._replaced = False

    def _send(self, kind: str, **fields: Any) -> None:
        self._io.write(as_line(kind, **fields))

    async def run(self) -> None:
        io, session, person = self._io, self._visit.session, self._person
        # After a drop the old connection can seem alive for a while, and must not keep its seat at a challenge.
        if person.end_bot_session:
            person.end_bot_session()
        person.end_bot_session = self._make_way
        self._club.updates.follow(self._look_again)
        self._send("hello", protocol=PROTOCOL, version=VERSION, name=person.name)
        try:
            while not (io.over or self._replaced):
                await self._catch_up()
                if (text := await io.take()) is None:
                    if not any(self._is_awaited(seat) for seat in self._seats.values()):
                        session.last_heard = time.monotonic()  # waiting for others is not idling
                    await io.wait(min(_LOOK_SECONDS, session.limits.idle_seconds / 4))
                elif text.strip() and not self._replaced:
                    await self._obey(text)
        finally:
            if not self._replaced:
                person.end_bot_session = None
            self._club.updates.forget(self._look_again)
            self._stop_waiting()
            for seat in self._seats.values():
                seat.close()

    def _make_way(self) -> None:
        self._replaced = True
        self._stop_waiting()
        self._send("error", error="replaced", reason="another connection now plays for this bot")
        self._visit.session.dismiss("another connection now plays for this bot")

    def _look_again(self) -> None:
        self._lobby_changed = True
        self._io.wake()

    # Telling.

    async def _catch_up(self) -> None:
        challenge = self._waiting_at
        has_ended = challenge is not None and challenge not in self._club.board.by_person(self._person)
        if self._lobby_changed or has_ended:
            self._lobby_changed = False
            await self._sit_down()
            if challenge and has_ended:
                self._stop_waiting()
                if not (challenge.room and challenge.room.entry.id in self._seats):
                    self._send("called-off", code=challenge.code, reason=challenge.called_off or "It is off.")
            self._list_challenges()
        for number, seat in tuple(self._seats.items()):
            self._follow(number, seat)

    async def _sit_down(self) -> None:
        """At each of its unfinished games, however it began: so it resumes, and plays in tournaments."""
        for game in self._club.games.unfinished(self._person):
            if game.game != BOTS_GAME or game.id in self._seats or game.id in self._ended:
                continue
            try:
                ahead = await run_in_background(partial(self._club.read_ahead, game.id))
                place = self._visit.enter(game.id, ahead=ahead)
            except BadInput as error:
                if game.id not in self._failed:
                    self._send("error", error="refused", reason=self._visit.without_paths(str(error)), game=game.id)
                self._failed.add(game.id)
                continue
            place.listener = self._io.wake
            self._seats[game.id] = _Seat(place, place.table.watch(self._io.wake))
            players = {seat: player.name for seat, player in place.table.players.items()}
            self._send("start", game=game.id, code=game.code, seat=place.seat, about=game.about, players=players)

    def _list_challenges(self) -> None:
        listed = [
            {"code": each.code, "from": each.owner.name, "about": each.about, "to_you": bool(each.reserved)}
            for each in self._club.board.for_person(self._person)
        ]
        if listed != self._listed:
            self._listed = listed
            self._send("challenges", challenges=listed)

    @staticmethod
    def _is_awaited(seat: _Seat) -> bool:
        return seat.place.table.waiting == seat.place.seat

    def _follow(self, number: int, seat: _Seat) -> None:
        table, room = seat.place.table, seat.place.room
        if table.waiting is None or room.called_off:
            reason = room.called_off or table.reason(table.commands)
            self._send("end", game=number, winner=table.progress.winner, reason=reason)
            self._ended.add(number)
            self._seats.pop(number).close()
            return
        if self._is_awaited(seat) and seat.asked != table.commands:
            seat.asked, view = table.commands, table.view(seat.place.seat)
            shown = {"packed": sharing().pack_view(view)} if self._packed else {"view": sharing().view_as_json(view)}
            legal = list(map(str, view.legal))
            self._send("ask", game=number, ask=seat.asked, seconds_left=room.seconds_left, legal=legal, **shown)
        may_claim = 0 in room.away().values()
        if may_claim and not seat.told_of_absence:
            self._send("away", game=number)
        seat.told_of_absence = may_claim

    # Obeying.

    async def _obey(self, text: str) -> None:
        try:
            request = requests.read(text)
        except BadInput as error:
            self._send("error", error="malformed", reason=str(error))
            return
        try:
            await self._do(request)
        except (BadInput, Refused) as error:
            is_illegal = isinstance(error, Refused) and isinstance(request, requests.Play)
            kind = "late" if isinstance(error, _Late) else "illegal" if is_illegal else "refused"
            reason = self._visit.without_paths(str(error))
            self._send("error", error=kind, reason=reason, request=schema.unstructure(request))

    async def _do(self, request: requests.Request) -> None:
        board = self._club.board
        match request:
            case requests.Play(number, ask, text):
                place = self._place_at(number)
                if ask != place.table.commands or ask != self._seats[number].asked:
                    raise _Late(f"question {ask} of game {number} is not open; answer only the latest ask, once")
                place.table.submit(place.own_seat(), text)
            case requests.Concede(number):
                place = self._place_at(number)
                place.table.submit(place.own_seat(), "concede")
            case requests.Claim(number):
                place = self._place_at(number)
                place.room.claim(place)
            case requests.Accept(code, team):
                chosen = await self._team(self._open(code).terms, team)
                self._wait_at(self._visit.join(self._open(code)), chosen)
            case requests.Decline(code):
                board.decline(self._open(code), self._person)
            case requests.Challenge(flags, team):
                terms, to = _terms(flags)
                chosen = await self._team(terms, team)
                self._wait_at(self._visit.offer_game(terms, self._club.members.named(to) if to else None), chosen)
            case requests.Withdraw() if self._waiting_at:
                board.withdraw(self._waiting_at, self._person)

    def _place_at(self, number: int) -> Place:
        if (seat := self._seats.get(number)) and seat.place.table.waiting and not seat.place.room.called_off:
            return seat.place
        game = self._club.games.get(number) if 0 < number < 2**63 else None
        if game and game.ended and game.seat_of(self._person):
            raise _Late(f"it is too late: game {number} is over")
        raise BadInput(f"you are not playing a game {quoted(number)}")

    def _open(self, code: str) -> Challenge:
        found = self._club.board.find(code)
        if not isinstance(found, Challenge):
            raise BadInput("that game has begun already")
        return found

    async def _team(self, terms: Terms, name: str | None) -> Any:
        if self._waiting_at:
            raise BadInput(f"you are waiting at the challenge {self._waiting_at.code}; withdraw from it first")
        if not terms.suits_bots:
            raise BadInput(ONLY_FOR_PEOPLE)
        return await self._lobby.team(terms, name, add_items=False)

    def _wait_at(self, challenge: Challenge, team: Any) -> None:
        self._waiting_at = challenge
        challenge.listeners.append(self._io.wake)
        self._send("waiting", code=challenge.code, about=challenge.about)
        self._visit.ready(team)

    def _stop_waiting(self) -> None:
        if challenge := self._waiting_at:
            self._waiting_at = None
            challenge.listeners.remove(self._io.wake)
            self._visit.leave(challenge)


def _terms(flags: Sequence[str]) -> tuple[Terms, str | None]:
    """And whom they are for."""
    parser = click.Command("challenge", params=list(_CHALLENGE_FLAGS), add_help_option=False)
    try:
        given = parser.make_context("challenge", list(flags)).params
    except click.ClickException as error:
        raise BadInput(error.format_message()[:200]) from None
    to, opponents = given.pop("to"), given.pop("opponents")
    return terms_from_flags(opponents or [HUMAN], **given), to
