"""Arena's side of the shared screens."""

from collections import Counter
from collections.abc import Mapping, Sequence

from pokemini.core.errors import BadInput
from pokemini.core.record import Record
from pokemini.core.text import Line, Span, joined, line, sentence
from pokemini.games.arena.content.enums import BLUE, FOE, Seat
from pokemini.games.arena.content.teams import FLAGS, format_of
from pokemini.games.arena.game import arenas_for
from pokemini.games.arena.rules import events as ev
from pokemini.games.arena.rules.events import Cause, Reason
from pokemini.games.arena.rules.state import GOAL, State
from pokemini.games.arena.ui.board import arena_picture
from pokemini.games.arena.ui.flag_marks import FLAG
from pokemini.games.arena.ui.how_to_play import how_to_play
from pokemini.games.arena.ui.line_up import Standing, line_up
from pokemini.games.arena.ui.page import BattlePage
from pokemini.games.arena.ui.study_views import ReviewView
from pokemini.runtime.matches import Match
from pokemini.ui.toolkit.layout import beside, centre, fit, quiet, right, spread, warn, wrap
from pokemini.ui.toolkit.page import Page
from pokemini.ui.toolkit.styles import Look

_SCORED_FOR = {Reason.RULE: "the rule", Reason.FLAGS: "flags", Reason.KNOCK_OUT: "KOs", Reason.SECOND: "head start"}


class _Tally:
    def __init__(self, record: Record) -> None:
        self.dealt = Counter[tuple[Seat, int]]()  # the HP that each Pokémon's attacks took from foes
        self.knock_outs = Counter[tuple[Seat, int]]()
        self.points = Counter[tuple[Seat, Reason]]()
        attacker = (BLUE, 0)
        for index in range(len(record.entries)):
            for shown_event in record.shown_events(index, None):
                before = shown_event.before.state
                match event := shown_event.event:
                    case ev.Declared():
                        attacker = (event.seat, before.side(event.seat).active)
                    case ev.Damaged(cause=Cause.HIT | Cause.SLAM) if event.seat is not attacker[0]:
                        self.dealt[attacker] += before.side(event.seat).pokemon.hp - event.hp
                        self.knock_outs[attacker] += not event.hp
                    case ev.Scored():
                        self.points[event.seat, event.reason] += event.points

    def points_rows(self, seat: Seat, width: int) -> list[Line]:
        parts = [f"{words} {points}" for why, words in _SCORED_FOR.items() if (points := self.points[seat, why])]
        return wrap(quiet(f"Points: {', '.join(parts) or 'none'}"), width, 2)


def _ending(record: Record) -> Line:
    """The score if there is one, and how the game was won unless that is plain to see."""
    state: State = record.state
    if not (winner := state.winner):
        return []
    if record.commands in record.reasons:  # the result's own heading tells it, such as a clock that ran out
        how = ""
    elif state.conceded:
        how = f"{FOE[winner].title()} conceded."
    elif any(isinstance(event, ev.HeldOut) for event in record.entries[-1].events):
        how = f"{winner.title()} lasted to the end of turn {state.number}."
    elif not state.flags:
        return []
    elif state.side(winner).score >= GOAL:
        how = f"{winner.title()} was first to {GOAL} points."
    else:
        how = f"{FOE[winner].title()} has no Pokémon left."
    scores = joined(" - ", (Span(f" {seat.title()} {state.side(seat).score} ", f"fill-{seat}") for seat in FOE))
    if not how:
        return scores if state.flags else []
    return line(scores, f"  {how}") if state.flags else line(quiet(how))


class ArenaUi:
    game_view = ReviewView
    how_to_play = staticmethod(how_to_play)

    def game_page(self, match: Match) -> Page:
        return BattlePage(match)

    def preview(self, options: Mapping[str, str], width: int, height: int, look: Look) -> list[Line]:
        if "arena" not in options:
            return []
        try:
            (arena,) = arenas_for(options)
        except BadInput as error:
            return [centre(row, width) for row in wrap(warn(sentence(str(error))), min(width - 4, 76))]
        flags = format_of(options) is FLAGS
        key = f"R and B are the starts. {f'{FLAG.text} is a flag. ' if flags else ''}A Terrain Card fills the ? zones."
        rows = arena.board.grid.height
        if height in (rows, rows + 1):  # the whole arena matters more than the key and the columns' letters
            return arena_picture(arena, width, rows + 1, look, flags)[-height:]
        return [*arena_picture(arena, width, height - 1, look, flags), centre(quiet(key), width)]

    def result(self, record: Record, width: int, look: Look) -> Sequence[Line]:
        state: State = record.state
        tally, half = _Tally(record), (width - 4) // 2
        columns = []
        for seat in FOE:
            rows = [spread(Span(record.players[seat].name, seat), quiet("HP Dealt KOs"), half)]
            for slot, pokemon in enumerate(state.side(seat).team):
                hp = Span(str(pokemon.hp), "good") if pokemon.hp else quiet("KO")
                name = fit(Span(pokemon.name, "" if pokemon.hp else "quiet"), half - 13)
                rows.append(line(name, right(hp, 3), f"{tally.dealt[seat, slot]:>6}{tally.knock_outs[seat, slot]:>4}"))
            rows += tally.points_rows(seat, half) if state.flags else []
            if look.pictures and (half >= 48 or not state.flags):  # a small box has room for the score or for these
                team = [Standing(one.card, mirror=seat is BLUE, faded=not one.hp) for one in state.side(seat).team]
                rows = [*line_up(team, half, 14 if half >= 48 else 3), *rows]
            columns.append((rows, half))
        ending = _ending(record)
        return [*beside(columns, gap=4), *([centre(ending, width)] if ending else [])]


UI = ArenaUi()
