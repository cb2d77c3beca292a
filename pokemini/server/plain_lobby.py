"""The lobby in lines of text: `ssh -T`, and the commands that can follow the host's name."""

import shlex
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple

import click

from pokemini.box import matches
from pokemini.box.players import DEFAULT_BOT, HUMAN
from pokemini.box.registry import DEFAULT_GAME, GAMES, load_game
from pokemini.core import files, log
from pokemini.core.errors import BadInput
from pokemini.core.text import did_you_mean, fold, listed, quoted
from pokemini.league import daily
from pokemini.server import reports
from pokemini.server.gatherings import Gathering, Terms
from pokemini.server.plain_table import PlainTable, play_alone, wait_and_play
from pokemini.server.rooms import Place
from pokemini.server.talk import Talk
from pokemini.server.visit import Visit

_NUMBER = click.IntRange(1, 10**12)
_TEAM = click.Option(["--team"])
_SETUP = (
    click.Option(["--game"], default=DEFAULT_GAME),
    click.Option(["--vs", "opponents"], multiple=True),
    click.Option(["--format", "form"]),
    click.Option(["--arena"]),
    click.Option(["--option", "options"], multiple=True),
    click.Option(["--clock"], type=click.IntRange(5, 3600)),
    click.Option(["--private"], is_flag=True),
    click.Option(["--plain"], is_flag=True, expose_value=False),
    _TEAM,
)
_GAME_ID = (click.Argument(["number"], type=_NUMBER, metavar="ID"),)
_PIECE = 32 * 1024


class _Command(NamedTuple):
    usage: str
    about: str
    parameters: Sequence[click.Parameter] = ()


_COMMANDS = {
    "play": _Command("play [--vs BOT] [SET-UP]", "play a bot: random, easy, normal or hard", _SETUP),
    "challenge": _Command("challenge [SET-UP]", "offer a game to people, and wait for them", _SETUP),
    "quick": _Command("quick [--team NAME]", "take the oldest open challenge, or offer one", (_TEAM,)),
    "join": _Command(
        "join CODE [--team NAME]", "take a seat; or watch, if it has begun", (click.Argument(["code"]), _TEAM)
    ),
    "watch": _Command("watch ID", "watch a game in play", _GAME_ID),
    "resume": _Command(
        "resume [ID]", "go on with your game", (click.Argument(["number"], type=_NUMBER, required=False),)
    ),
    "rematch": _Command(
        "rematch [--swap]", "play your last game here again", (click.Option(["--swap"], is_flag=True),)
    ),
    "daily": _Command("daily", "play the daily battle"),
    "results": _Command("results", "everyone's results in it"),
    "who": _Command("who", "who is here, the challenges and the games in play"),
    "games": _Command(
        "games [--most N]",
        "finished games, the latest first",
        (click.Option(["--most"], type=click.IntRange(1, 5000), default=1000),),
    ),
    "log": _Command("log ID", "a finished game's log, for pokemini replay", _GAME_ID),
    "ladder": _Command("ladder", "the ratings"),
    "account": _Command("account", "your name and keys"),
    "name": _Command("name NAME", "change your name", (click.Argument(["name"]),)),
    "link": _Command(
        "link [CODE]", "get a code to add a key; or give it, from that key", (click.Argument(["code"], required=False),)
    ),
    "help": _Command("help", "this list"),
    "quit": _Command("quit", "leave"),
}
_SETUP_HELP = (
    "SET-UP is any of --game G, --format F, --arena A, --option KEY=VALUE, --team NAME (ready, or one of yours),",
    "--clock SECONDS and --private. Give --vs once for each opponent; human is a person.",
)


def _parse(text: str) -> tuple[str, dict[str, Any]]:
    try:
        word, *arguments = shlex.split(text[:2000].strip("\ufeff"), comments=True) or [""]
    except ValueError:
        raise BadInput("a quotation mark is not closed") from None
    word = {"?": "help", "--help": "help", "-h": "help", "exit": "quit"}.get(fold(word), fold(word))
    if not word:
        return "", {}
    if word not in _COMMANDS:
        raise BadInput(f"there is no command {quoted(word)}{did_you_mean(word, _COMMANDS) or '; help lists them'}")
    if "--help" in arguments:
        return "help", {}
    parser = click.Command(word, params=list(_COMMANDS[word].parameters), add_help_option=False)
    try:
        return word, parser.make_context(word, arguments).params
    except click.ClickException as error:
        raise BadInput(f"{error.format_message()[:200].rstrip('.')}. Use: {_COMMANDS[word].usage}") from None


class PlainLobby:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._club, self._person = visit, visit.club, visit.person
        self._talk = Talk(visit.wire)
        self._last: Place | None = None
        self._done = False

    async def run(self) -> int:
        """Returns the exit status."""
        talk = self._talk
        if self._visit.wire.command is not None:
            return await self._obey(self._visit.wire.command or "help")
        talk.say(f"Welcome to pokemini, {self._person.name}. {self._visit.welcome}".strip())
        await self._who()
        talk.say("Type play for a bot, quick for a person, or help.")
        while not (self._done or talk.over):
            if (text := await talk.take()) is None:
                await talk.wait()
            else:
                await self._obey(text)
        return 0

    async def _obey(self, text: str) -> int:
        try:
            word, arguments = _parse(text)
            if word:
                command: Callable[..., Awaitable[None]] = getattr(self, f"_{word}")
                await command(**arguments)
        except BadInput as error:
            named = self._visit.wire.command is not None
            self._talk.say(
                f"{'pokemini' if named else 'Refused'}: {self._visit.without_paths(str(error))}", error=named
            )
            return 2
        return 0

    async def _tell(self, lines: Sequence[object]) -> None:
        for start in range(0, len(lines), 100):
            self._talk.say("\n".join(map(str, lines[start : start + 100])))
            await self._visit.wire.drain()

    def _team(self, terms: Terms, name: str | None) -> Any:
        team, notices = terms.rules.load_team(name, terms.options) if name else (None, [])
        for notice in notices:
            self._talk.say(self._visit.without_paths(notice), error=True)
        return team

    async def _sit(self, gathering: Gathering, team: str | None) -> None:
        try:
            chosen = self._team(gathering.terms, team)
        except BadInput:
            self._visit.withdraw(gathering)
            raise
        self._last = await wait_and_play(self._visit, self._talk, gathering, chosen)
        self._back_in_lobby()

    async def _enter(self, number: int) -> None:
        self._last = self._visit.enter(number)
        await PlainTable(self._visit, self._talk, self._last).run()
        self._back_in_lobby()

    def _back_in_lobby(self) -> None:
        if self._visit.wire.command is None and not self._talk.over:
            self._talk.say("You are in the lobby. Type help for the commands.")

    async def _play(
        self,
        game: str,
        opponents: Sequence[str],
        form: str | None,
        arena: str | None,
        options: Sequence[str],
        clock: int | None,
        private: bool,
        team: str | None,
    ) -> None:
        rules = load_game(game)
        chosen = matches.options_from_flags(rules, form, arena, options)
        await self._sit(
            self._visit.gather(Terms(rules.name, opponents or [DEFAULT_BOT], chosen, clock or 0, private)), team
        )

    async def _challenge(self, opponents: Sequence[str], **rest: Any) -> None:
        await self._play(opponents=opponents or [HUMAN], **rest)

    async def _quick(self, team: str | None) -> None:
        await self._sit(self._visit.quick_match(), team)

    async def _join(self, code: str, team: str | None) -> None:
        found = self._club.find(code)
        if isinstance(found, Gathering) and found.terms.draft:
            raise BadInput("a draft needs the screen; connect with a terminal")
        await (self._sit(self._visit.join(found), team) if isinstance(found, Gathering) else self._enter(found.id))

    async def _watch(self, number: int) -> None:
        game = self._club.history.get(number)
        if game is None or not game.is_shown_to(self._person):
            raise BadInput(f"there is no game {number}; who lists those in play")
        await self._enter(number)

    async def _resume(self, number: int | None) -> None:
        own = [game.id for game in self._club.history.unfinished(self._person)]
        if not own or number not in (None, *own):
            raise BadInput(f"your unfinished games are: {listed(map(str, own))}")
        await self._enter(number or own[0])

    async def _rematch(self, swap: bool) -> None:
        if self._last is None or not self._last.seat or self._last.table.waiting:
            raise BadInput("finish a game first")
        await self._sit(self._visit.rematch(self._last, swap), None)

    async def _daily(self) -> None:
        await play_alone(self._visit, self._talk, daily.begin(daily.today(), self._person.name))
        self._back_in_lobby()

    async def _results(self) -> None:
        await self._tell(self._club.daily_table())

    async def _who(self) -> None:
        club, person = self._club, self._person
        names = [person.name for person in club.people.values()]
        await self._tell(
            [
                f"Here: {', '.join(names[:40])}" + f" and {len(names) - 40} more" * (len(names) > 40),
                *(
                    f"Your game: resume {game.id}: {game.players}: {game.about}"
                    for game in club.history.unfinished(person)
                ),
                *(f"Challenge: join {g.code}: {g.host.name}: {g.about}" for g in club.challenges(person)),
                *(f"In play: watch {r.listed.id}: {r.listed.players}: {r.listed.about}" for r in club.in_play(person)),
            ]
        )

    async def _games(self, most: int) -> None:
        await self._tell(self._club.history.finished(self._person, most))

    async def _log(self, number: int) -> None:
        text = files.read_bytes(self._club.finished(number, self._person), log.LARGEST_LOG).decode("ascii", "replace")
        for start in range(0, len(text), _PIECE):
            self._talk.write(text[start : start + _PIECE])
            await self._visit.wire.drain()

    async def _ladder(self) -> None:
        await self._tell(reports.ladder(self._club, GAMES))

    async def _account(self) -> None:
        await self._tell(reports.account(self._visit))

    async def _name(self, name: str) -> None:
        self._club.rename(self._person, name)
        self._talk.say(f"You are {self._person.name}.")

    async def _link(self, code: str | None) -> None:
        await self._tell([reports.link(self._visit, code)] if code else reports.link_code(self._visit))
        self._done = bool(code)

    async def _help(self) -> None:
        await self._tell([*(f"{command.usage:<26}{command.about}" for command in _COMMANDS.values()), *_SETUP_HELP])

    async def _quit(self) -> None:
        self._done = True
