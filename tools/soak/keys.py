"""Seeded random keys, clicks and resizes on the real app: no crash, and always a way on."""

import asyncio
import random
from collections import Counter

from textual import events
from textual.geometry import Size
from textual.keys import _character_to_key
from textual.pilot import Pilot

from pokemini.core.game import Choices, player_counts
from pokemini.core.text import line, plain
from pokemini.runtime import matches
from pokemini.runtime.registry import DEFAULT_GAME, GAMES, load_game
from pokemini.runtime.settings import Animation, Colour, Glyphs, Settings, Theme
from pokemini.ui.app import PokeminiApp
from pokemini.ui.learning.course_page import CoursePage
from pokemini.ui.table.game_page import GamePage
from pokemini.ui.toolkit.keys import bindings
from pokemini.ui.toolkit.page import Page
from tools.soak.ways import WAYS

_OFTEN = ("enter", "enter", "enter", "tab", "up", "down", "left", "right", "space", "escape")
_NAMED = ("home", "end", "pageup", "pagedown", "backspace", "delete", "shift+tab", "f1")
_TYPED = "abcdefghijklmnopqrstuvwxyzFLRTW0123456789:?/[],.+-é"
_SIZES = ((80, 24), (80, 24), (120, 40), (120, 40), (100, 30), (81, 25), (200, 60), (20, 5), (2, 2))
STRETCH = 250


class _Tireless(PokeminiApp):
    def save_and_quit(self) -> None:
        pass


def _open(app: PokeminiApp, name: str, rng: random.Random) -> None:
    """Mostly a table; sometimes its replay, its teams, a lesson, the League, or the menu."""
    game, seed, where = load_game(WAYS[name].game), rng.randrange(2**32), rng.random()
    app.use(
        Settings(
            "",
            rng.choice(list(Glyphs)),
            rng.choice(list(Colour)),
            rng.choice([Animation.OFF, Animation.FAST]),
            rng.choice(list(Theme)),
        )
    )
    if where < 0.1:
        return
    if where > 0.85:
        CoursePage(game.name).open()
        return
    if where > 0.75 and game.name == DEFAULT_GAME:
        app.post_message(events.Key("g", "g"))
        return
    if where < 0.25 and GAMES[game.name].team:
        app.push_screen(GAMES[game.name].team_page({}, None, None))
        return
    opponents = rng.choices(["easy", "normal", "human"], k=rng.choice(player_counts(game)) - 1)
    options = {option.key: rng.choice(option.choices).value for option in game.options()}
    setup = matches.draw_setup(game, Choices(options | WAYS[name].options, players=len(opponents) + 1), seed)
    match = matches.begin(game, setup, matches.seat_players(game, opponents), seed)
    for _ in range(rng.choice([0, 0, 30, 150])):  # so that the middle and the end are met too
        if seat := match.table.waiting:
            match.table.submit(seat, game.bots()["easy"]().choose(match.table.view(seat), rng))
    match.resumed = bool(match.table.commands)
    if where < 0.4 and match.table.file:
        match.close()
        app.show_game(matches.open_record(match.table.file.path))
    else:
        app.show_game(match)


async def _act(pilot: Pilot[None], rng: random.Random) -> None:
    app, chance = pilot.app, rng.random()
    x, y = rng.randrange(app.size.width), rng.randrange(app.size.height)
    if chance < 0.01 or (app.size.width < 80 and chance < 0.4):
        await pilot.resize_terminal(*rng.choice(_SIZES))
    elif chance < 0.2:
        kinds = rng.choice([(events.MouseMove,), (events.MouseDown, events.MouseUp), (events.MouseScrollDown,)])
        for kind in kinds:
            app.post_message(kind(None, x, y, 0, 0, int(len(kinds) > 1), False, False, False))
    elif chance < 0.21:
        app.post_message(events.Paste(rng.choice(["[/]", "4 Pikachu\n[b", "\x1b[31m", "Onix, Mew"])))
    elif chance < 0.7:
        app.post_message(events.Key(rng.choice(_OFTEN if chance < 0.65 else _NAMED), None))
    else:
        char = rng.choice(_TYPED)
        app.post_message(events.Key(_character_to_key(char), char))
    # Half of all input comes before the last has been painted, as when typing ahead.
    await (pilot.pause(0) if rng.random() < 0.5 else asyncio.sleep(0))


async def _way_out(pilot: Pilot[None]) -> None:
    """A table must await somebody at it, and Esc and the first ways to leave must reach the menu."""
    app = pilot.app
    await pilot.resize_terminal(80, 24)
    for page in app.screen_stack:
        if isinstance(page, GamePage) and page.table.file:
            assert not page._halted and (page.seat or not page.table.waiting), "the table is stuck"
    for _ in range(40):
        await pilot.pause(0)
        if len(app.screen_stack) == 2:
            return
        labels = [plain(line(pick.label)) for pick in getattr(app.screen, "_picks", ())]
        leaving = next((index for index, label in enumerate(labels) if label.startswith(("Leave", "Discard"))), None)
        if leaving is None:
            app.simulate_key("escape")
        else:
            app.screen.active_list.choose(leaving)
    raise AssertionError(f"no way back from {app.screen_stack}")


def _check_hints(page: Page) -> None:
    """A hint's key must be bound, unless the page takes keys in its own way."""
    if page.is_mounted and type(page).intercept is Page.intercept and not page.active_list:
        for hint in page.hints():
            assert hint.click is None or hint.click.name in bindings(type(page)), f"{page} has no key for {hint}"


async def soak(name: str, count: int, seed: int = 0) -> str:
    rng, pages = random.Random(f"{name} {seed}"), Counter[str]()
    app = _Tireless()
    async with app.run_test(size=Size(80, 24)) as pilot:
        for start in range(0, count, STRETCH):
            _open(app, name, rng)
            await pilot.pause()
            for _ in range(min(STRETCH, count - start)):
                await _act(pilot, rng)
                pages[type(app.screen).__name__] += 1
                _check_hints(app.screen)
                if not app.is_running:
                    return "crashed"  # leaving the pilot raises its error
            await _way_out(pilot)
    return ", ".join(f"{page} {seen}" for page, seen in pages.most_common())
