"""Journey's side of the shared screens."""

from collections.abc import Mapping, Sequence

from pokemini.core.record import Record
from pokemini.core.text import Line, line
from pokemini.games.journey.content.board import HEIGHT, WIDTH
from pokemini.games.journey.rules import events as ev
from pokemini.games.journey.rules import odds
from pokemini.games.journey.rules.state import State
from pokemini.games.journey.text import card_text
from pokemini.games.journey.ui import miniatures, panels
from pokemini.games.journey.ui.board import picture
from pokemini.games.journey.ui.game_view import JourneyGameView
from pokemini.games.journey.ui.how_to_play import how_to_play
from pokemini.games.journey.ui.page import JourneyPage
from pokemini.runtime.matches import Match
from pokemini.ui.toolkit.layout import centre, fit, quiet
from pokemini.ui.toolkit.page import Page
from pokemini.ui.toolkit.picture_rows import PICTURED_RESULT
from pokemini.ui.toolkit.styles import Look


class JourneyUi:
    game_view = JourneyGameView
    how_to_play = staticmethod(how_to_play)

    def game_page(self, match: Match) -> Page:
        return JourneyPage(match)

    def preview(self, options: Mapping[str, str], width: int, height: int, look: Look) -> list[Line]:
        if height < HEIGHT:
            return [centre(fit(row, 76), width) for row in how_to_play(76)]
        return [centre(row, width) for row in picture(options.get("board"), WIDTH, HEIGHT)]

    def result(self, record: Record, width: int, look: Look) -> Sequence[Line]:
        state: State = record.state
        winners = [event.seat for entry in record.entries for event in entry.events if isinstance(event, ev.BattleWon)]
        rows = [line(quiet(f"{'':<22}PP Chips  Battles won  Strongest"))]
        for trainer in sorted(
            state.trainers.values(), key=lambda t: (t.seat != state.winner, t.conceded, -state.pp(t))
        ):
            name = fit(line(card_text.who(trainer.seat), " ", record.players[trainer.seat].name), 21)
            numbers = f"{state.pp(trainer):>3}{len(trainer.team):>6}{winners.count(trainer.seat):>13}  "
            best = odds.strongest(state, trainer) if trainer.standing else None
            fighter = (
                line(card_text.chip_name(state.kit, best), f" {state.kit.strength(best, trainer.team)}") if best else []
            )
            rows.append(line(name, numbers, fighter, quiet(" (conceded)" if trainer.conceded else "")))
        if state.winner and state.winner in state.trainers and look.pictures and width >= PICTURED_RESULT:
            team = miniatures.line_up(state, panels.in_order(state, state.trainers[state.winner]), width, 14)
            rows = [*team, [], *(centre(fit(row, 72), width) for row in rows)]
        last = [
            shown_event.narration.text
            for shown_event in record.shown_events(record.commands, None)
            if shown_event.narration
        ][-2:]
        return [*rows, [], centre(line(*(line(words, " ") for words in last), quiet(f"Round {state.round}.")), width)]


UI = JourneyUi()
