"""Journey's side of the shared screens."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pokemini.box.matches import Match
from pokemini.core.record import Record
from pokemini.core.text import Line, line
from pokemini.journey import events as ev
from pokemini.journey import odds, wording
from pokemini.journey.board import HEIGHT, WIDTH
from pokemini.journey.state import State
from pokemini.ui.journey.board import picture
from pokemini.ui.journey.page import JourneyPage
from pokemini.ui.journey.primer import primer
from pokemini.ui.journey.stage import JourneyStage
from pokemini.ui.lines import centre, fit, quiet
from pokemini.ui.screen import Page


class JourneyUi:
    about = "a race across Kanto, for two to six"
    team = ""
    quick_options: Mapping[str, str] = {}
    stage = JourneyStage
    primer = staticmethod(primer)

    def table_page(self, match: Match) -> Page:
        return JourneyPage(match)

    def team_page(self, options: Mapping[str, str], seat: str | None, chosen: Callable[[Any], None] | None) -> Page:
        raise NotImplementedError("nobody brings a team to Journey")

    def preview(self, options: Mapping[str, str], room: int, height: int) -> list[Line]:
        if height < HEIGHT:
            return [centre(fit(row, 76), room) for row in primer(76)]
        return [centre(row, room) for row in picture(options.get("board"), WIDTH, HEIGHT)]

    def result(self, record: Record, room: int) -> Sequence[Line]:
        state: State = record.state
        winners = [event.seat for entry in record.entries for event in entry.events if isinstance(event, ev.BattleWon)]
        rows = [line(quiet(f"{'':<22}PP Chips  Battles won  Strongest"))]
        for trainer in sorted(
            state.trainers.values(), key=lambda t: (t.seat != state.winner, t.conceded, -state.pp(t))
        ):
            name = fit(line(wording.who(trainer.seat), " ", record.players[trainer.seat].name), 21)
            numbers = f"{state.pp(trainer):>3}{len(trainer.team):>6}{winners.count(trainer.seat):>13}  "
            best = odds.strongest(state, trainer) if trainer.standing else None
            fighter = (
                line(wording.chip_name(state.kit, best), f" {state.kit.strength(best, trainer.team)}") if best else []
            )
            rows.append(line(name, numbers, fighter, quiet(" (conceded)" * trainer.conceded)))
        last = [beat.told.text for beat in record.beats(record.commands, None) if beat.told][-2:]
        return [*rows, [], centre(line(*(line(words, " ") for words in last), quiet(f"Round {state.round}.")), room)]


UI = JourneyUi()
