"""Every animation frame of seeded bot games, drawn at each size without a terminal.

Random keys cannot do this: any key skips an animation, so they meet little but first frames.
"""

from collections.abc import Iterator

from textual.geometry import Size

from pokemini.core.game import Choices, player_counts
from pokemini.core.record import EVERYONE, Record, ShownEvent
from pokemini.core.table import Table
from pokemini.runtime import matches
from pokemini.runtime.players import bot_player, make_bots, play_bot
from pokemini.runtime.registry import load_game
from pokemini.ui.app import PokeminiApp
from pokemini.ui.game_ui import screens_of
from pokemini.ui.table.game_page import GamePage
from pokemini.ui.table.game_view import GameView
from pokemini.ui.toolkit.panel import Panel
from tools.soak.ways import WAYS

SIZES = ((80, 24), (120, 40), (200, 55))


def bot_game(name: str, seed: int) -> Record:
    game = load_game(WAYS[name].game)
    counts = player_counts(game)
    seats = game.seats(counts[seed % len(counts)])
    players = {seat: bot_player(("normal", "easy")[index % 2]) for index, seat in enumerate(seats)}
    options = {option.key: option.choices[seed % len(option.choices)].value for option in game.options()}
    setup = matches.draw_setup(game, Choices(options | WAYS[name].options, players=len(seats)), seed)
    table, bots = Table.begin(game, setup, players, seed), make_bots(game, players)
    while table.waiting:
        play_bot(table, bots[table.waiting])
    return table.finished_record()


def _scenes(game_view: GameView, shown_events: list[ShownEvent]) -> Iterator[object]:
    for shown_event in shown_events:
        yield from (frame.scene for frame in game_view.frames(shown_event))
    if shown_events:
        yield game_view.still(shown_events[-1].after, shown_events)


async def draw(record: Record, size: tuple[int, int], seat: str | None, commands: int | None = None) -> int:
    """As a seat sees it, or a spectator (None), or the replay (EVERYONE). Returns how many were drawn."""
    drawn, app = 0, PokeminiApp()
    async with app.run_test(size=Size(*size)) as pilot:
        if seat == EVERYONE:
            app.show_game(record)
        else:
            game_page = screens_of(record.game.name).game_page(matches.Match(Table(record), {}, resumed=True))
            game_page._result_shown = True
            app.push_screen(game_page)
        await pilot.pause()
        page = app.screen
        page.game_view.event_log = event_log = page.game_view.new_event_log()
        for index in range(len(record.entries))[:commands]:
            shown_events = list(record.shown_events(index, seat))
            for shown_event in shown_events:
                event_log.add(shown_event)
            page.at, event_log.shown = index, len(event_log)
            if not index:  # few games animate their opening
                shown_events = [
                    shown_event
                    for shown_event in shown_events
                    if isinstance(page, GamePage) and page.heard(shown_event, index)
                ]
            for scene in _scenes(page.game_view, shown_events):
                page.game_view.scene = scene
                panels = [panel for panel in page.query(Panel) if panel.region.area]
                assert panels
                for panel in panels:
                    panel.repaint()
                drawn += 1
    return drawn


async def soak(name: str, count: int) -> str:
    drawn = 0
    for seed in range(count):
        record = bot_game(name, seed)
        for size in SIZES:
            for seat in (next(iter(record.players)), None, EVERYONE):
                drawn += await draw(record, size, seat)
    return f"{drawn} frames"
