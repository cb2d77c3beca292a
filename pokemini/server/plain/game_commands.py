"""The lobby commands that start, join and list games."""

from collections.abc import Callable, Sequence
from typing import Any

import attrs
import click

from pokemini.core import files, log
from pokemini.core.errors import BadInput
from pokemini.core.text import listed, normalise, quoted
from pokemini.runtime.players import DEFAULT_BOT, HUMAN
from pokemini.runtime.registry import DEFAULT_GAME, load_game, plugin_of
from pokemini.server import slow_games
from pokemini.server.background_work import run_in_background
from pokemini.server.challenge_board import USUAL_DAYS
from pokemini.server.challenges import Challenge, Terms
from pokemini.server.club import DAILY
from pokemini.server.plain.commands import command
from pokemini.server.plain.lobby import PlainLobby
from pokemini.server.plain.table import play_a_run, play_alone, take_lessons
from pokemini.server.plain.terms_flags import TERMS_FLAGS, terms_from_flags
from pokemini.server.tournaments.words import summary
from pokemini.server.users import Person
from pokemini.ui.plugin import TeachingPlugin

_NUMBER = click.IntRange(1, 10**12)
_ITEMS = click.Option(["--default-items", "add_items"], is_flag=True)
_TEAM = (click.Option(["--team"]), _ITEMS)
_SETUP = (
    *TERMS_FLAGS,
    click.Option(["--vs", "opponents"], multiple=True),
    click.Option(["--plain"], is_flag=True, expose_value=False),
    click.Option(["--team", "teams"], multiple=True),
    _ITEMS,
)
_GAME_ID = (click.Argument(["number"], type=_NUMBER, metavar="ID"),)
_WHICH = (click.Argument(["which"], required=False, metavar="NAME"),)
_PIECE = 32 * 1024


SETUP_HELP = (
    "SET-UP is any of --game G, --format F, --arena A, --option KEY=VALUE, --team NAME (ready, or one of yours),",
    "--private, --unrated, and one clock: --clock SECONDS a turn, --bank 10:00 --increment 10, or --days N a turn.",
    "Give --vs once for each opponent; human is a person.",
    "A bot brings a team to match yours, unless a second --team names one for it.",
    "With --team, --default-items gives items to a team that has none.",
)


async def _with_bots_teams(lobby: PlainLobby, terms: Terms, names: Sequence[str]) -> Terms:
    bots = [seat for seat, who in terms.seats().items() if who]
    if len(names) > len(bots):
        raise BadInput("--team: give one for yourself, and at most one for each bot")
    teams = {seat: await lobby.loaded(terms, name) for seat, name in zip(bots, names, strict=False)}
    return attrs.evolve(terms, bot_teams=teams)


@command("play [--vs BOT] [SET-UP]", "play a bot: random, easy, normal or hard", _SETUP)
async def _play(lobby: PlainLobby, opponents: Sequence[str], **rest: Any) -> None:
    await _challenge(lobby, None, opponents or [DEFAULT_BOT], **rest)


@command(
    "challenge [--to NAME] [SET-UP]", "offer a game to anybody, or to one person", (*_SETUP, click.Option(["--to"]))
)
async def _challenge(
    lobby: PlainLobby, to: str | None, opponents: Sequence[str], teams: Sequence[str], add_items: bool, **flags: Any
) -> None:
    invited = None if to is None else lobby.club.members.named(to)
    terms = await _with_bots_teams(lobby, terms_from_flags(opponents or [HUMAN], **flags), teams[1:])
    waits = not terms.days
    # Only a slow game can begin without its challenger, and so be left for somebody who is away.
    is_for_later = invited and not invited.visits and lobby.person.account and len(terms.opponents) == 1
    if is_for_later and not (terms.clock or terms.bank or terms.days):
        terms = attrs.evolve(terms, days=USUAL_DAYS)
    await lobby.sit(lobby.visit.offer_game(terms, invited), teams[0] if teams else None, add_items, waits)


def _picked(
    challenges: Sequence[Challenge], which: str | None, other: Callable[[Challenge], Person | None], none: str
) -> Challenge:
    """By its code or the other person's name, or else the only one."""
    if not challenges:
        raise BadInput(none)
    names = {each.code: person.name if (person := other(each)) else "" for each in challenges}
    wanted = normalise(which or "")
    found = [
        each
        for each in challenges
        if not wanted or wanted in (each.code, normalise(names[each.code]), normalise(names[each.code].split(" ")[0]))
    ]
    if len(found) != 1:
        choices = listed((f"{code} ({name})" if name else code for code, name in names.items()), "or")
        raise BadInput(f"{quoted(which)} is none of them; use {choices}" if which else f"say which: {choices}")
    return found[0]


def _present_name(lobby: PlainLobby, which: str | None) -> str | None:
    accounts = lobby.club.accounts
    former = accounts.once_named(which) if which and accounts.named(which) is None else ()
    return lobby.club.members.of_account(former[0][0]).name if former else which


def _invitation(lobby: PlainLobby, which: str | None) -> Challenge:
    challenges, which = lobby.club.board.to_person(lobby.person), _present_name(lobby, which)
    return _picked(challenges, which, lambda each: each.owner, "nobody has challenged you; who lists open challenges")


@command("accept [NAME] [--team NAME]", "take up a challenge to you", (*_WHICH, *_TEAM))
async def _accept(lobby: PlainLobby, which: str | None, team: str | None, add_items: bool) -> None:
    await _join(lobby, _invitation(lobby, which).code, team, add_items)


@command("decline [NAME]", "turn it down", _WHICH)
async def _decline(lobby: PlainLobby, which: str | None) -> None:
    challenge = _invitation(lobby, which)
    lobby.club.board.decline(challenge, lobby.person)
    lobby.io.say(f"You have declined the challenge from {challenge.owner.name}.")


@command("withdraw [NAME|CODE]", "take back a challenge of yours", _WHICH)
async def _withdraw(lobby: PlainLobby, which: str | None) -> None:
    own = lobby.club.board.by_person(lobby.person)
    challenge = _picked(own, _present_name(lobby, which), lambda each: each.invited, "you have no open challenge")
    lobby.club.board.withdraw(challenge, lobby.person)
    lobby.io.say(f"Withdrawn: {challenge.about}.")


@command("quick [--team NAME]", "take the oldest open challenge, or offer one", _TEAM)
async def _quick(lobby: PlainLobby, team: str | None, add_items: bool) -> None:
    await lobby.sit(lobby.visit.quick_match(), team, add_items)


@command("join CODE [--team NAME]", "take a seat; or watch, if it has begun", (click.Argument(["code"]), *_TEAM))
async def _join(lobby: PlainLobby, code: str, team: str | None, add_items: bool) -> None:
    found = lobby.club.board.find(code)
    if isinstance(found, Challenge) and found.terms.draft:
        raise BadInput("a draft needs the screen; connect with a terminal")
    if isinstance(found, Challenge):
        await lobby.sit(lobby.visit.join(found), team, add_items)
    else:
        await lobby.enter(found.id)


@command("watch ID", "watch a game in play", _GAME_ID)
async def _watch(lobby: PlainLobby, number: int) -> None:
    game = lobby.club.games.get(number)
    if game is None or not game.is_shown_to(lobby.person):
        raise BadInput(f"there is no game {number}; who lists those in play")
    await lobby.enter(number)


@command("resume [ID]", "go on with your game", (click.Argument(["number"], type=_NUMBER, required=False),))
async def _resume(lobby: PlainLobby, number: int | None) -> None:
    await lobby.visit.tournaments.director.caught_up()
    own = [each.game.id for each in slow_games.own_games(lobby.club, lobby.person)]
    if not own and lobby.visit.tournaments.director.expects(lobby.person):
        raise BadInput("you have no game until your tournament's next round; tournament show NAME has its games")
    if not own:
        raise BadInput("you have no unfinished game; play or quick begins one")
    if number not in (None, *own):
        raise BadInput(f"your unfinished games are: {listed(map(str, own))}")
    await lobby.enter(number or own[0])


@command("next", "go to a slow game in which it is your turn")
async def _next(lobby: PlainLobby) -> None:
    if (number := slow_games.next_turn(lobby.club, lobby.person)) is None:
        raise BadInput("it is not your turn in any slow game; who lists your games")
    await lobby.enter(number)


@command("rematch [--swap]", "play your last game here again", (click.Option(["--swap"], is_flag=True),))
async def _rematch(lobby: PlainLobby, swap: bool) -> None:
    if lobby.last is None or not lobby.last.seat or lobby.last.table.waiting:
        raise BadInput("finish a game first")
    await lobby.sit(lobby.visit.rematch(lobby.last, swap))


@command("learn [--game G]", "a game's lessons and puzzles", (click.Option(["--game"], default=DEFAULT_GAME),))
async def _learn(lobby: PlainLobby, game: str) -> None:
    await take_lessons(lobby.io, plugin_of(load_game(game).name, TeachingPlugin, "lessons"))
    lobby.back_in_lobby()


@command("run", "go on with your gym run, or begin one")
async def _run(lobby: PlainLobby) -> None:
    await play_a_run(lobby.visit, lobby.io)
    lobby.back_in_lobby()


@command("daily", "play the daily battle")
async def _daily(lobby: PlainLobby) -> None:
    match = await run_in_background(lambda: DAILY.begin_daily(lobby.person.name))
    await play_alone(lobby.visit, lobby.io, match)
    if match.table.progress.over:
        lobby.io.say(DAILY.daily_result(match.table.finished_record()))
    lobby.back_in_lobby()


@command("results", "everyone's results in it")
async def _results(lobby: PlainLobby) -> None:
    await lobby.tell(lobby.club.daily_table())


def _own_game(own: slow_games.OwnGame) -> str:
    left = own.deadline and slow_games.time_until(own.deadline.due)
    whose = f": {'your' if own.is_my_turn else 'their'} turn, {left} left" if left else ""
    return f"Your game: resume {own.game.id}: {own.game.players}: {own.game.about}{whose}"


def _open_challenge(challenge: Challenge) -> str:
    answer = ": to you, so accept or decline" if challenge.invited else ""
    return f"Challenge: join {challenge.code}: {challenge.owner.shown}: {challenge.about}{answer}"


def _own_challenge(challenge: Challenge) -> str:
    to = challenge.invited.name if challenge.invited else "anybody"
    kept = f": kept for {slow_games.time_until(challenge.expires)}" if challenge.is_kept else ""
    return f"Your challenge: withdraw {challenge.code}: to {to}: {challenge.about}{kept}"


@command("who", "who is here, the challenges and the games in play")
async def _who(lobby: PlainLobby) -> None:
    club, person = lobby.club, lobby.person
    names = [person.shown for person in club.members.here.values()]
    own = slow_games.own_games(club, person)
    turns = sum(each.is_my_turn for each in own)
    await lobby.tell(
        [
            f"Here: {', '.join(names[:40])}" + (f" and {len(names) - 40} more" if len(names) > 40 else ""),
            *([f"It is {slow_games.your_turn_in(turns)}. Type next."] if turns else []),
            *map(_own_game, own),
            *map(_open_challenge, sorted(club.board.for_person(person), key=lambda each: not each.invited)),
            *map(_own_challenge, club.board.by_person(person)),
            *(f"Tournament: {summary(each)}" for each in lobby.visit.tournaments.listed(person, finished=False)),
            *(f"In play: watch {r.entry.id}: {r.entry.players}: {r.entry.about}" for r in club.in_play(person)),
        ]
    )


@command(
    "games [--most N]",
    "finished games, the latest first",
    (click.Option(["--most"], type=click.IntRange(1, 5000), default=1000),),
)
async def _games(lobby: PlainLobby, most: int) -> None:
    await lobby.tell(lobby.club.games.finished(lobby.person, most))


@command("log ID", "a finished game's log, for pokemini replay", _GAME_ID)
async def _log(lobby: PlainLobby, number: int) -> None:
    text = files.read_bytes(lobby.club.finished(number, lobby.person), log.LARGEST_LOG).decode("ascii", "replace")
    for start in range(0, len(text), _PIECE):
        lobby.io.write(text[start : start + _PIECE])
        await lobby.visit.session.drain()
