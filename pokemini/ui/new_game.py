"""Setting up a game: which, against whom, its own options, then each person's team in secret."""

from collections.abc import Sequence
from typing import Any

import attrs
from textual.app import ComposeResult

from pokemini.box import matches
from pokemini.box.players import DEFAULT_BOT, HUMAN
from pokemini.box.registry import DEFAULT_GAME, GAMES, load_game
from pokemini.core.dice import rng_from
from pokemini.core.game import AnyGame, Choice, Choices, Option, player_counts
from pokemini.core.text import Line, Words, line
from pokemini.ui import launch
from pokemini.ui.curtain import CurtainPage
from pokemini.ui.form import FormPage
from pokemini.ui.games import ui_of
from pokemini.ui.lines import centre, quiet
from pokemini.ui.panel import Panel
from pokemini.ui.parts import page_title
from pokemini.ui.screen import Hint, key

_ANY = Choice("any", "drawn at random")
_OWN, _DRAFT = "own", "draft"
_TEAMS = Option(
    " teams",
    "Teams",
    (Choice(_OWN, "Each brings one, in secret."), Choice(_DRAFT, "Picked in turn from twelve face-up cards.")),
)
FRIEND = Choice(HUMAN, "A friend at this keyboard.")


def bot_choices(game: AnyGame) -> list[Choice]:
    return [Choice(name, (make.__doc__ or "").split("\n")[0]) for name, make in game.bots().items()]


class NewGamePage(FormPage):
    """The form's own keys begin with a space, so that no game's option can have the same."""

    BINDINGS = [key("enter", "go_on", "go on")]
    person = FRIEND
    usual_opponent = DEFAULT_BOT

    def __init__(self, draft: bool = False) -> None:
        super().__init__([], {" game": DEFAULT_GAME, " teams": _DRAFT if draft else _OWN})
        self.values |= ui_of(DEFAULT_GAME).quick_options if draft else {}
        self._lay_out()

    @property
    def game(self) -> AnyGame:
        return load_game(self.values[" game"])

    @property
    def opponents(self) -> list[str]:
        return [self.values[option.key] for option in self.options if option.key.startswith(" vs")]

    @property
    def chosen(self) -> dict[str, str]:
        values = ((option.key, self.values[option.key]) for option in self.options if option.key[0] != " ")
        return {name: value for name, value in values if value != _ANY.value}

    @property
    def drafts(self) -> bool:
        return _TEAMS in self.options and self.values[_TEAMS.key] == _DRAFT

    def more_options(self) -> Sequence[Option]:
        return ()

    def _offer(self, *options: Option) -> None:
        for option in options:
            if self.values.get(option.key) not in [choice.value for choice in option.choices]:
                self.values[option.key] = option.default or option.choices[0].value
        self.options = [*self.options, *options]

    def _lay_out(self) -> None:
        game, self.options = self.game, []
        self._offer(Option(" game", "Game", tuple(Choice(name, ui_of(name).about) for name in GAMES)))
        counts = player_counts(game)
        if counts[1:]:
            self._offer(Option(" players", "Players", tuple(Choice(str(count)) for count in counts)))
        count = int(self.values[" players"]) if counts[1:] else counts[0]
        for seat in range(2, count + 1):
            label = "Opponent" if count == 2 else f"Player {seat}"
            self._offer(Option(f" vs {seat}", label, (*bot_choices(game), self.person), self.usual_opponent))
        self._offer(*(o if o.default else attrs.evolve(o, choices=(*o.choices, _ANY)) for o in game.options()))
        self._offer(*[_TEAMS] * (game.name == DEFAULT_GAME), *self.more_options())

    def on_mount(self) -> None:
        self.pokemini.show_once(self.game.notices())

    def changed(self) -> None:
        self._lay_out()
        self.pokemini.show_once(self.game.notices())

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def heading(self, room: int) -> tuple[Words, Words]:
        team = ui_of(self.game.name).team
        steps = f" › {team.title()} › Battle" if team else ""
        return line(page_title("NEW GAME"), quiet(steps)), ""

    def next_step(self) -> str:
        team = ui_of(self.game.name).team
        return "draft" if self.drafts else f"choose your {team}" if team else "start"

    def hints(self) -> Sequence[Hint]:
        return [
            Hint("Enter", self.next_step(), "enter"),
            Hint("Up/Down", "choose"),
            Hint("Left/Right", "change", "right"),
            Hint("Esc", "back", "escape"),
        ]

    def _paint(self, room: int, height: int) -> list[Line]:
        form = [[], *(centre(row, room) for row in self.form(min(room, 100))), []]
        return [*form, *ui_of(self.game.name).preview(self.chosen, room, height - len(form))]

    def action_go_on(self) -> None:
        if self.drafts:
            self._draft()
        else:
            self._ask_for_teams({})

    def _draft(self) -> None:
        from pokemini.league.draft import Draft
        from pokemini.ui.league.draft import DraftPage

        players = matches.seat_players(self.game, self.opponents, self.pokemini.settings.name)
        people = [seat for seat, player in players.items() if not player.bot]
        draft = Draft(self.chosen, list(players), people, rng_from(matches.new_seed()))

        def start() -> None:
            launch.start(self.pokemini, self.game, Choices(draft.options, draft.teams()), players)

        self.app.push_screen(DraftPage(draft, people, {seat: player.name for seat, player in players.items()}, start))

    def _ask_for_teams(self, teams: dict[str, Any]) -> None:
        ui = ui_of(self.game.name)
        players = matches.seat_players(self.game, self.opponents, self.pokemini.settings.name)
        people = [seat for seat, player in players.items() if not player.bot]
        seat = next((seat for seat in people if seat not in teams), None)
        if seat is None or not ui.team:
            launch.start(self.pokemini, self.game, Choices(self.chosen, teams, players=len(players)), players)
            return

        def chosen(team: Any) -> None:
            self.pokemini.back_to(self)  # the next player must find no way back to this choice
            self._ask_for_teams({**teams, seat: team})

        def ask() -> None:
            self.app.push_screen(ui.team_page(self.chosen, seat, chosen))

        if len(people) > 1:
            self.app.push_screen(CurtainPage(seat, f"choose your {ui.team}", ask))
        else:
            ask()
