"""Setting up a game: which, against whom, its own options, then each person's team in secret."""

from collections.abc import Sequence
from typing import Any

import attrs
from textual.app import ComposeResult

from pokemini.core.dice import rng_from
from pokemini.core.game import AnyGame, Choice, Choices, Option, player_counts
from pokemini.core.text import Line, Span, Words, joined, line
from pokemini.runtime import matches
from pokemini.runtime.players import DEFAULT_BOT, HUMAN
from pokemini.runtime.registry import DEFAULT_GAME, GAMES, load_game, plugin_of
from pokemini.runtime.settings import save_settings
from pokemini.ui.learning.course_page import CoursePage
from pokemini.ui.plugin import ScreenPlugin, TeachingPlugin
from pokemini.ui.table.privacy_screen import PrivacyPage
from pokemini.ui.toolkit.form import GO_ON, FormPage
from pokemini.ui.toolkit.fragments import page_title
from pokemini.ui.toolkit.keys import (
    Key,
    key,
    on,
)
from pokemini.ui.toolkit.layout import centre, fit, quiet, strong
from pokemini.ui.toolkit.panel import Panel

_ANY = Choice("any", "drawn at random")
_PREVIEW_ROWS = 16  # the tallest arena, with its heads and key
_TEAMS = " teams"
_OWN = Choice("own", "Each player brings a team, in secret.")
_MATCHED = Choice(_OWN.value, "You bring a team, and the bot one to match it.")
_DRAFT = Choice("draft", "Picked in turn from twelve face-up cards.")
_DEALT = Choice("dealt", "Both are dealt, for an even fight.")
_BOTH = Choice("pick both", "You choose the bot's team, and then yours.")
_LESSONS = key("l", "lessons", "this game's lessons")
FRIEND = Choice(HUMAN, "A friend at this keyboard.")


def bot_choices(game: AnyGame) -> list[Choice]:
    return [Choice(name, (make.__doc__ or "").split("\n")[0]) for name, make in game.bots().items()]


class NewGamePage(FormPage):
    """The form's own keys begin with a space, so that no game's option can have the same."""

    person = FRIEND
    usual_opponent = DEFAULT_BOT

    def __init__(self, draft: bool = False) -> None:
        super().__init__([], {" game": DEFAULT_GAME, _TEAMS: (_DRAFT if draft else _OWN).value})
        self.values |= self.plugin.quick_options if draft else {}
        self._lay_out()

    @property
    def game(self) -> AnyGame:
        return load_game(self.values[" game"])

    @property
    def plugin(self) -> ScreenPlugin:
        return plugin_of(self.values[" game"], ScreenPlugin, "screens")

    @property
    def opponents(self) -> list[str]:
        return [self.values[option.key] for option in self.options if option.key.startswith(" vs")]

    @property
    def chosen(self) -> dict[str, str]:
        values = ((option.key, self.values[option.key]) for option in self.options if option.key[0] != " ")
        return {name: value for name, value in values if value != _ANY.value}

    def _teams_are(self, way: Choice) -> bool:
        return any(option.key == _TEAMS for option in self.options) and self.values[_TEAMS] == way.value

    @property
    def drafts(self) -> bool:
        return self._teams_are(_DRAFT)

    @property
    def deals(self) -> bool:
        return self._teams_are(_DEALT)

    def _ways_to_get_teams(self) -> tuple[Choice, ...]:
        draft = (_DRAFT,) if self.plugin.has_draft else ()
        if not self.plugin.deals_evenly:
            return (_OWN, *draft)
        return (_OWN, *draft, _DEALT) if HUMAN in self.opponents else (_MATCHED, *draft, _DEALT, _BOTH)

    def more_options(self) -> Sequence[Option]:
        return ()

    def _offer(self, *options: Option) -> None:
        for option in options:
            if self.values.get(option.key) not in [choice.value for choice in option.choices]:
                self.values[option.key] = option.suggested or option.default or option.choices[0].value
        self.options = [*self.options, *options]

    def _lay_out(self) -> None:
        game, self.options = self.game, []
        for name, kept_as in self._remembered_keys().items():
            self.values.setdefault(name, self.host.settings.remembered.get(kept_as, ""))
        self._offer(Option(" game", "Game", tuple(Choice(name, GAMES[name].about) for name in GAMES)))
        counts = player_counts(game)
        if counts[1:]:
            self._offer(
                Option(
                    " players", "Players", tuple(Choice(str(count), "you and the opponents below") for count in counts)
                )
            )
        count = int(self.values[" players"]) if counts[1:] else counts[0]
        for seat in range(2, count + 1):
            label = "Opponent" if count == 2 else f"Player {seat}"
            self._offer(Option(f" vs {seat}", label, (*bot_choices(game), self.person), self.usual_opponent))
        self._offer(*(o if o.default else attrs.evolve(o, choices=(*o.choices, _ANY)) for o in game.options()))
        ways = self._ways_to_get_teams()
        self._offer(*([Option(_TEAMS, "Teams", ways)] if ways[1:] else []), *self.more_options())

    def _remembered_keys(self) -> dict[str, str]:
        return {name: f"{self.plugin.name}-{name}" for name in self.plugin.remembered_options}

    def _remember(self) -> None:
        settings = self.host.settings
        now = {kept_as: self.values[name] for name, kept_as in self._remembered_keys().items()}
        self.host.use(attrs.evolve(settings, remembered=settings.remembered | now))
        with self.host.showing_errors():
            save_settings(self.host.settings)

    def on_mount(self) -> None:
        self.host.show_once(self.game.notices())

    def changed(self) -> None:
        if self.selected_option.key in self.plugin.remembered_options:
            self._remember()
        self._lay_out()
        self.host.show_once(self.game.notices())

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def heading(self, width: int) -> tuple[Words, Words]:
        team = self.plugin.team
        steps = f" › {team.title()} › Battle" if team else ""
        return line(page_title("NEW GAME"), quiet(steps)), ""

    def next_step(self) -> str:
        team = self.plugin.team
        if self._teams_are(_BOTH):
            return f"choose the bot's {team}"
        return "draft" if self.drafts else f"choose your {team}" if team and not self.deals else "start"

    def hints(self) -> Sequence[Key]:
        lessons = [_LESSONS] if self.offers(_LESSONS) else []
        return [GO_ON.says(self.next_step()), *super().hints(), *lessons]

    def offers(self, key: Key) -> bool:
        return key != _LESSONS or isinstance(self.plugin, TeachingPlugin)

    @on(_LESSONS)
    def show_lessons(self) -> None:
        if self.offers(_LESSONS):
            CoursePage(self.plugin.name).open()

    def _paint(self, width: int, height: int) -> list[Line]:
        gap: list[Line] = [[]] if height >= 26 else []  # a small window needs every row for the preview
        above = gap if height >= 44 else []  # and at 120x40 an arena in large cells only just fits
        rows, room = self.form(min(width, 100)), height - len(above) - len(gap)

        def preview() -> list[Line]:
            return self.plugin.screens().preview(self.chosen, width, room - len(rows), self.host.look)

        picture, kept = preview(), room - _PREVIEW_ROWS - 1
        if len(rows) + len(picture) >= room and self._list.selected < kept < len(rows) - 1:
            rows = [*rows[:kept], self._folded(self.options[kept:], min(width, 100))]
            picture = preview()
        return [*above, *(centre(row, width) for row in rows), *gap, *picture]

    def _folded(self, options: Sequence[Option], width: int) -> Line:
        """The last rows in one, until the cursor comes to them."""
        each = (line(f"{option.label} ", strong(self.values[option.key])) for option in options)
        return fit(line(Span("▾ ", "key"), joined("   ", each)), width)

    @on(GO_ON, "go on")
    def go_on(self) -> None:
        with self.host.showing_errors():
            self.plugin.check_options(self.chosen)
            if self._teams_are(_BOTH):
                self._ask_for_the_bots_team()
            else:
                self.begin({})

    def _ask_for_the_bots_team(self) -> None:
        seat = self.game.seats(2)[1]

        def chosen(team: Any) -> None:
            self.host.back_to(self)
            with self.host.showing_errors():
                self.begin({seat: team})

        self.host.work(lambda: self.plugin.team_page(self.chosen, seat, chosen), self.host.show)

    def begin(self, bot_teams: dict[str, Any]) -> None:
        if self.drafts:
            self._draft()
        else:
            self._ask_for_teams(bot_teams)

    def _draft(self) -> None:
        players = matches.seat_players(self.game, self.opponents, self.host.settings.name)
        people = [seat for seat, player in players.items() if not player.bot]
        draft = self.plugin.draft(self.chosen, list(players), people, rng_from(matches.new_seed()))

        def start() -> None:
            self.host.start(self.game, Choices(draft.options, draft.teams()), players)

        self.host.show(
            self.plugin.draft_page(draft, people, {seat: player.name for seat, player in players.items()}, start)
        )

    def _ask_for_teams(self, teams: dict[str, Any]) -> None:
        plugin = self.plugin
        players = matches.seat_players(self.game, self.opponents, self.host.settings.name)
        people = [seat for seat, player in players.items() if not player.bot]
        seat = next((seat for seat in people if seat not in teams), None)
        if seat is None or not plugin.team or self.deals:
            self.host.start(self.game, Choices(self.chosen, teams, players=len(players)), players)
            return

        def chosen(team: Any) -> None:
            self.host.back_to(self)  # the next player must find no way back to this choice
            self._ask_for_teams({**teams, seat: team})

        def ask() -> None:
            self.host.work(lambda: plugin.team_page(self.chosen, seat, chosen), self.host.show)

        if len(people) > 1:
            self.host.show(PrivacyPage(seat, f"choose your {plugin.team}", ask))
        else:
            ask()
