"""Going from one screen to another: what the menu's entries and the command line open."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pokemini.box import matches, saves
from pokemini.box.matches import Match
from pokemini.box.players import DEFAULT_BOT, FIRST_BOT
from pokemini.box.registry import DEFAULT_GAME, GAMES, load_game
from pokemini.core.errors import BadInput
from pokemini.core.game import AnyGame, Choices
from pokemini.core.log import Player
from pokemini.core.record import Record
from pokemini.core.text import Span, line
from pokemini.ui.games import ui_of
from pokemini.ui.lines import fit, quiet
from pokemini.ui.screen import FullPage, Page

if TYPE_CHECKING:
    from pokemini.arena.exercises import Exercise
    from pokemini.ui.app import PokeminiApp


@contextmanager
def telling_faults(app: "PokeminiApp") -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        app.show_notices([str(error)], "That did not work")


def open_any(app: "PokeminiApp", opening: Match | Record) -> None:
    if isinstance(opening, Match):
        app.back_to_menu()
        app.push_screen(ui_of(opening.table.game.name).table_page(opening))
        return
    from pokemini.box.analysis import analyst_of
    from pokemini.ui.analysed_replay import AnalysedReplayPage
    from pokemini.ui.replay import ReplayPage

    page = AnalysedReplayPage if analyst_of(opening.game.name) else ReplayPage
    app.push_screen(page(opening, ui_of(opening.game.name).stage()))
    if opening.damage:
        app.show_notices([f"{opening.damage}", "The part before that line replays."])


def open_with_notices(app: "PokeminiApp", load: Callable[[], Match | Record]) -> None:
    with telling_faults(app):
        opening = load()
        open_any(app, opening)
        app.show_notices(opening.notices)


def start(app: "PokeminiApp", game: AnyGame, choices: Choices, players: Mapping[str, Player]) -> None:
    seed = matches.new_seed()
    open_with_notices(app, lambda: matches.begin(game, matches.draw_setup(game, choices, seed), players, seed))
    app.show_once(game.notices())


def rematch(app: "PokeminiApp", record: Record, swapped: bool) -> None:
    setup = matches.rematch_setup(record, swapped)
    open_with_notices(app, lambda: matches.begin(record.game, setup, record.players, matches.new_seed()))


def resume(app: "PokeminiApp", path: Path) -> None:
    open_with_notices(app, lambda: app.resume(path))


def quick_battle(app: "PokeminiApp") -> None:
    app.quick_battle()


def quick_opponent(app: "PokeminiApp") -> str:
    return DEFAULT_BOT if saves.has_won(app.own_games()) else FIRST_BOT


def start_quick_battle(app: "PokeminiApp") -> None:
    game = load_game(DEFAULT_GAME)
    players = matches.seat_players(game, [quick_opponent(app)], app.settings.name)
    start(app, game, Choices(ui_of(game.name).quick_options), players)


def new_game(app: "PokeminiApp") -> None:
    app.push_screen(app.new_game_page())


def league(app: "PokeminiApp") -> None:
    from pokemini.ui.league.hub import LeaguePage

    app.push_screen(LeaguePage())


def continue_game(app: "PokeminiApp") -> None:
    """The latest unfinished game. Older ones are under Replays."""
    summaries = (saves.summarise(*entry) for entry in app.own_games())
    if latest := next((saved for saved in summaries if saved.unfinished), None):
        resume(app, latest.path)
    elif isinstance(app.page, FullPage):
        app.page.tell("There is no unfinished game. Press b for a quick battle.")


def replays(app: "PokeminiApp") -> None:
    from pokemini.ui.saved_games import SavedGamesPage

    app.push_screen(SavedGamesPage())


def _for_a_game(app: "PokeminiApp", title: str, names: Sequence[str], page: Callable[[str], Page]) -> None:
    from pokemini.ui.dialogs import Pick, Picker

    def show(name: str) -> None:
        app.push_screen(page(name))

    if len(names) == 1:
        show(names[0])
        return
    picks = [
        Pick(
            line(Span(name[0], "key"), "  ", fit(name.title(), 11), quiet(ui_of(name).about)),
            partial(show, name),
            key=name[0],
        )
        for name in names
    ]
    app.push_screen(Picker(title, picks))


def teams(app: "PokeminiApp") -> None:
    names = [name for name in GAMES if ui_of(name).team]
    _for_a_game(app, "Teams for which game?", names, lambda name: ui_of(name).team_page({}, None, None))


def rules(app: "PokeminiApp") -> None:
    from pokemini.ui.rulebook import Rulebook

    _for_a_game(app, "The rules of which game?", list(GAMES), Rulebook)


def learn(app: "PokeminiApp", exercise: "Exercise | None" = None) -> None:
    from pokemini.ui.arena.exercise import ExercisePage
    from pokemini.ui.arena.learning import LearningPage
    from pokemini.ui.dialogs import Pick

    if exercise is None:
        LearningPage().open()
    else:
        app.push_screen(ExercisePage(exercise, "", Pick("To the menu", lambda: None)))


def settings(app: "PokeminiApp") -> None:
    from pokemini.ui.settings import SettingsPage

    app.push_screen(SettingsPage(app.settings))
