"""The three roll-offs and the reveal, shown before the first turn."""

from collections.abc import Sequence

from pokemini.arena import events as ev
from pokemini.arena.events import Contest
from pokemini.arena.state import State
from pokemini.arena.terms import BLUE, FOE, RED, Seat
from pokemini.arena.wording import rules_text
from pokemini.core.record import Beat
from pokemini.core.text import Line, Span, counted, joined, line
from pokemini.ui.arena.cards import type_names
from pokemini.ui.lines import beside, fit, framed, quiet, strong, wrap
from pokemini.ui.parts import badge, cover

_WIDTH = 78
_LABELS = {Contest.TERRAIN: "Terrain", Contest.WEATHER: "Weather", Contest.FIRST: "First turn"}


def _contest(contest: Contest, rolls: Sequence[ev.RolledOff], state: State) -> list[Line]:
    last = rolls[-1]
    winner = RED if last.red > last.blue else BLUE
    dice = joined(
        " ",
        (
            Span(f"[{face}]", f"fill-{seat}" if seat is winner else seat)
            for seat, face in ((RED, last.red), (BLUE, last.blue))
        ),
    )
    card = {Contest.TERRAIN: state.terrain, Contest.WEATHER: state.weather}.get(contest)
    result = line(" plays ", strong(card.name)) if card else line(" begins" * (contest is Contest.FIRST))
    ties = quiet(f"  after a tie at {', '.join(str(tie.red) for tie in rolls[:-1])}" if rolls[1:] else "")
    head = line(fit(strong(_LABELS[contest]), 12), dice, "  ", Span(winner.title(), winner), result, ties)
    return [head, *(wrap(line(" " * 21, quiet(rules_text(card))), _WIDTH - 4, 21)[:2] if card else [])]


def _team(state: State, seat: Seat, player: str) -> list[Line]:
    side = state.side(seat)
    rows = [
        line(
            fit(strong(pokemon.name) if not slot else pokemon.name, 12),
            fit(type_names(pokemon.card.types), 17),
            quiet(f"HP {pokemon.hp}"),
        )
        for slot, pokemon in enumerate(side.team)
    ]
    items = quiet(f"{counted(side.item_count, 'item')}, face down" if side.item_count else "no items")
    title = line(badge(seat), " ", Span(player, seat))
    return framed(rows, (_WIDTH // 2, len(rows) + 2), title, strong(side.name), items, f"edge-{seat}")


def reveal(beats: Sequence[Beat], players: dict[str, str], room: int, height: int) -> list[Line]:
    state: State = beats[-1].after.state
    rolls = [beat.event for beat in beats if isinstance(beat.event, ev.RolledOff)]

    def box(contests: Sequence[Contest], title: str) -> list[Line]:
        by_contest = ((contest, [roll for roll in rolls if roll.contest is contest]) for contest in contests)
        rows = [row for contest, thrown in by_contest for row in _contest(contest, thrown, state)]
        return framed(rows, (_WIDTH, len(rows) + 2), strong(title))

    rows = [
        line(strong(state.arena.name), quiet(f"  {state.arena.text}")),
        *box([Contest.TERRAIN, Contest.WEATHER], "Roll-offs: one die each, and the higher wins"),
        *beside((_team(state, seat, players[seat]), _WIDTH // 2) for seat in FOE),
        *box([Contest.FIRST], ""),
        line(quiet("Knock out all of the other side's Pokémon. "), Span("Enter", "key"), quiet(" starts.")),
    ]
    return cover(rows, room, height)
