"""The lobby commands for tournaments. None needs its player to stay connected."""

import json
from collections.abc import Sequence
from typing import Any

import click

from pokemini.core.errors import BadInput
from pokemini.core.text import listed, normalise, quoted
from pokemini.runtime.players import HUMAN
from pokemini.server.plain.commands import command
from pokemini.server.plain.lobby import PlainLobby
from pokemini.server.plain.terms_flags import TERMS_FLAGS, terms_from_flags
from pokemini.server.tournaments import words
from pokemini.server.tournaments.desk import MOST_ROUNDS
from pokemini.server.tournaments.model import Kind

_NAME = click.Argument(["name"])
_TEAM = (click.Option(["--team"]), click.Option(["--default-items", "add_items"], is_flag=True))
_NEW = (
    _NAME,
    click.Option(["--kind"], default=""),
    click.Option(["--rounds"], type=click.IntRange(1, MOST_ROUNDS)),
    click.Option(["--vs", "opponents"], multiple=True),
    click.Option(["--plain"], is_flag=True, expose_value=False),
    *TERMS_FLAGS,
    *_TEAM,
)
HELP = (f"A tournament's KIND is {listed(Kind, 'or')}. A Swiss also takes --rounds N.",)


def _kind(text: str) -> Kind:
    try:
        return Kind(normalise(text).replace(" ", "-"))
    except ValueError:
        wrong = f"there is no kind called {quoted(text)}; " if text else ""
        raise BadInput(f"{wrong}after the name, give --kind {listed(Kind, 'or')}") from None


def _find(lobby: PlainLobby, name: str) -> int:
    return lobby.visit.tournaments.find(name, lobby.person)


@command("tournament list", "those to join or watch, and the latest finished")
async def _list(lobby: PlainLobby) -> None:
    headings = lobby.visit.tournaments.listed(lobby.person)
    await lobby.tell(list(map(words.summary, headings)) or ["There is no tournament yet; tournament new makes one."])


@command("tournament new NAME --kind KIND [SET-UP]", "make one; --team joins it too", _NEW)
async def _new(
    lobby: PlainLobby,
    name: str,
    kind: str,
    rounds: int | None,
    opponents: Sequence[str],
    team: str | None,
    add_items: bool,
    **flags: Any,
) -> None:
    if list(map(normalise, opponents)) not in ([], [HUMAN]):
        raise BadInput("each game of a tournament is between two people, so leave --vs out")
    desk, terms = lobby.visit.tournaments, terms_from_flags(**flags)
    chosen = await lobby.team(terms, team, add_items)
    number = desk.new(lobby.person, name, _kind(kind), terms, rounds or 0)
    joined = [] if chosen is None else [desk.join(number, lobby.person, chosen)]
    made, who = desk.records.get(number), "Each other player" if joined else "Each player, you too,"
    next_steps = (f"{who} joins with: tournament join", "Then you start it with: tournament start")
    await lobby.tell([words.summary(made), *joined, *(f"{step} {made.name}" for step in next_steps)])


@command("tournament join NAME [--team NAME]", "enter it; with no team, one is dealt for each game", (_NAME, *_TEAM))
async def _join(lobby: PlainLobby, name: str, team: str | None, add_items: bool) -> None:
    desk = lobby.visit.tournaments
    tournament = desk.check_may_join(_find(lobby, name), lobby.person)
    lobby.io.say(desk.join(tournament.id, lobby.person, await lobby.team(tournament.terms, team, add_items)))


@command("tournament start NAME", "begin yours; resume then goes to each of your games", (_NAME,))
async def _start(lobby: PlainLobby, name: str) -> None:
    lobby.io.say(lobby.visit.tournaments.start(_find(lobby, name), lobby.person))
    await lobby.visit.tournaments.director.caught_up()


@command(
    "tournament show NAME [--json]",
    "its games, standings and winner",
    (_NAME, click.Option(["--json", "as_json"], is_flag=True)),
)
async def _show(lobby: PlainLobby, name: str, as_json: bool) -> None:
    desk = lobby.visit.tournaments
    await desk.director.caught_up()
    tournament = desk.records.get(_find(lobby, name))
    if problem := desk.director.problems.get(tournament.id):
        lobby.io.say(f"It is held up: {lobby.visit.without_paths(problem)}", error=True)
    await lobby.tell(
        [json.dumps(words.as_json(tournament))] if as_json else words.report(tournament, lobby.person.account)
    )


@command("tournament leave NAME", "withdraw, and concede any game that you have in it", (_NAME,))
async def _leave(lobby: PlainLobby, name: str) -> None:
    lobby.io.say(lobby.visit.tournaments.leave(_find(lobby, name), lobby.person))
    await lobby.visit.tournaments.director.caught_up()


@command("tournament cancel NAME", "call yours off", (_NAME,))
async def _cancel(lobby: PlainLobby, name: str) -> None:
    lobby.io.say(lobby.visit.tournaments.cancel(_find(lobby, name), lobby.person))
    await lobby.visit.tournaments.director.caught_up()
