"""The three roll-offs and the reveal, shown before the first turn."""

from collections.abc import Sequence

from pokemini.core.record import ShownEvent
from pokemini.core.text import Line, Span, counted, joined, line
from pokemini.games.arena.content.cards import Perk
from pokemini.games.arena.content.enums import BLUE, FOE, RED, Seat
from pokemini.games.arena.content.terms import Terms
from pokemini.games.arena.rules import events as ev
from pokemini.games.arena.rules.events import Contest, Reason
from pokemini.games.arena.rules.flags import KNOCK_OUT_POINTS
from pokemini.games.arena.rules.state import GOAL, Pokemon, State
from pokemini.games.arena.text.card_text import rules_text
from pokemini.games.arena.text.terms_text import countdown, perks_of, rule_text
from pokemini.games.arena.ui.cards import type_names
from pokemini.games.arena.ui.line_up import Standing, filling, line_up
from pokemini.games.arena.ui.terms_panel import perk_names
from pokemini.ui.toolkit.fragments import badge, cover
from pokemini.ui.toolkit.layout import beside, fit, framed, quiet, strong, warn, wrap
from pokemini.ui.toolkit.styles import Look

_WIDTH = 78
_TWO_RANKS = 10  # rows, for the smallest figures with their captions
_ROLL_OFFS = "Roll-offs: one die each, and the higher wins"
_LABELS = {Contest.TERRAIN: "Terrain", Contest.WEATHER: "Weather", Contest.FIRST: "First turn"}


def _is_overruled(contest: Contest, state: State) -> bool:
    if contest is Contest.WEATHER:
        return state.weather_now() != state.weather
    return contest is Contest.TERRAIN and state.terrain_ability() is not None


def _contest(contest: Contest, rolls: Sequence[ev.RolledOff], state: State, tight: bool) -> list[Line]:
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
    result = line(" plays ", strong(card.name)) if card else line(" begins" if contest is Contest.FIRST else "")
    ties = quiet(f"  after a tie at {', '.join(str(tie.red) for tie in rolls[:-1])}" if rolls[1:] else "")
    head = line(fit(strong(_LABELS[contest]), 12), dice, "  ", Span(winner.title(), winner), result, ties)
    does = rules_text(card) if card else ""
    if _is_overruled(contest, state):
        does = f"But while a Pokémon that has its own {contest} is out, its ability counts instead."
    if tight:
        rows = wrap(line(head, quiet(f": {does}" if card else "")), _WIDTH - 4, 2)
        return rows[:3]
    return [head, *(wrap(line(" " * 21, quiet(does)), _WIDTH - 4, 21)[:2] if card else [])]


def _caption(pokemon: Pokemon, starts: bool, brief: bool) -> list[Line]:
    name, types = line(strong(pokemon.name) if starts else pokemon.name), pokemon.printed.types
    if brief:
        return [name, line(type_names(types, letters=3 if types[1:] else 8), quiet(f" {pokemon.hp}"))]
    return [line(name, " ", _health(pokemon)), type_names(types)]


def _team(state: State, seat: Seat, player: str, width: int, room: int) -> list[Line]:
    """`room` is the rows that its list and its miniatures may take."""
    side = state.side(seat)
    starting = len(state.arena.starts(seat))
    rows = [
        line(
            fit(strong(pokemon.name) if slot < starting else pokemon.name, 10 if width < 41 else 12),
            " ",
            fit(type_names(pokemon.printed.types), 15),
            " ",
            _health(pokemon),
        )
        for slot, pokemon in enumerate(side.team)
    ]

    def standing(brief: bool) -> list[Standing]:
        return [
            Standing(pokemon.printed, _caption(pokemon, slot < starting, brief), seat is BLUE)
            for slot, pokemon in enumerate(side.team)
        ]

    facing, bare = len(state.foe(seat).team), [one._replace(caption=()) for one in standing(False)]
    fitting = (team for team in map(standing, (False, True)) if line_up(team, width - 4, room, facing))
    if room >= _TWO_RANKS and (captioned := next(fitting, None)):
        rows = filling(captioned, width - 4, room, facing)
    elif line_up(bare, width - 4, spare := room - max(len(rows), facing), facing):
        rows = [*filling(bare, width - 4, spare, facing), *rows, *[[]] * (facing - len(rows))]
    items = counted(side.item_count, "item") if side.item_count else "no items"
    if state.flags:
        note = line(strong(f"the first {starting} start"), quiet(f"; {items}"))
    else:
        note = line(quiet(f"{items}, face down" if side.item_count else items))
    title = line(badge(seat), " ", Span(player, seat))
    return framed(rows, (width, len(rows) + 2), title, strong(side.name), note, f"edge-{seat}")


def _head_start(shown_events: Sequence[ShownEvent]) -> str:
    for event in (shown_event.event for shown_event in shown_events):
        if isinstance(event, ev.Scored) and event.reason is Reason.SECOND:
            return f"{event.seat.title()} goes second, so starts with {counted(event.points, 'point')}"
    return ""


def _leaders_rule(state: State, terms: Terms) -> list[Line]:
    rows = wrap(rule_text(terms), _WIDTH - 4)[:5]
    ground = quiet(", ".join(card.name for card in (state.terrain, state.weather) if card))
    return framed(
        rows, (_WIDTH, len(rows) + 2), line(quiet("The leader's rule: "), strong(terms.rule)), ground, tone="warn"
    )


def _perks(terms: Terms, width: int, room: int) -> list[Line]:
    """In full if there is room, or else their names."""
    full = [row for seat in FOE for perk in perks_of(terms, seat) for row in _perk(perk, seat, width)]
    names = [row for words in perk_names(terms) for row in wrap(words, _WIDTH, 2)[:2]]
    return [fit(row, width) for row in full] if len(full) <= room else [fit(row, _WIDTH) for row in names]


def _perk(perk: Perk, seat: Seat, width: int) -> list[Line]:
    return wrap(line(Span(f"{seat.title()}'s {perk.name}", seat), " ", quiet(rules_text(perk))), width, 2)


def _health(pokemon: Pokemon) -> Span:
    return quiet(f"HP {pokemon.hp}") if pokemon.hp == pokemon.card.hp else warn(f"HP {pokemon.hp}/{pokemon.card.hp}")


def _goal(state: State) -> str:
    if state.flags:
        return f"First to {GOAL} wins. A flag scores 1 a turn; a knock-out scores {KNOCK_OUT_POINTS}."
    if due := state.terms and (state.terms.red.lasts or state.terms.blue.lasts) and countdown(state):
        return f"Knock out the whole other side, or {due}."
    return "Knock out all of the other side's Pokémon."


def reveal(
    shown_events: Sequence[ShownEvent], players: dict[str, str], note: str, look: Look, width: int, height: int
) -> list[Line]:
    state: State = shown_events[-1].after.state
    rolls = [shown_event.event for shown_event in shown_events if isinstance(shown_event.event, ev.RolledOff)]

    def box(contests: Sequence[Contest], title: str, tight: bool = False) -> list[Line]:
        by_contest = ((contest, [roll for roll in rolls if roll.contest is contest]) for contest in contests)
        rows = [row for contest, thrown in by_contest for row in _contest(contest, thrown, state, tight)]
        return framed(rows, (_WIDTH, len(rows) + 2), strong(title), foot=_head_start(shown_events) if tight else "")

    if state.terms and state.terms.rule:
        field = _leaders_rule(state, state.terms)
    else:
        field = box([Contest.TERRAIN, Contest.WEATHER], _ROLL_OFFS)
    field += (
        _perks(state.terms, min(width, 116), height - len(field) - (17 if height < 30 else 20)) if state.terms else []
    )
    first = box([Contest.FIRST], _head_start(shown_events))
    notes = [line(Span(note, "warn"))] if note else []
    heading = [line(strong(state.arena.name), quiet(f"  {state.arena.text}"))]
    half, room = (width // 2, height - len(field) - len(first) - len(notes) - 4) if look.pictures else (_WIDTH // 2, 0)
    if look.pictures and room < _TWO_RANKS and not state.terms and any(state.side(seat).team[4:] for seat in FOE):
        # Large teams in a small window: one box for all three roll-offs leaves room for their figures.
        one_box = box(list(_LABELS), _ROLL_OFFS, tight=True)
        if (more := room + len(field) + len(first) - len(one_box)) >= _TWO_RANKS - 1:
            field, first, heading, room = one_box, [], heading if more >= _TWO_RANKS else [], max(more, _TWO_RANKS)
    rows = [
        *heading,
        *field,
        *beside((_team(state, seat, players[seat], half, room), half) for seat in FOE),
        *first,
        *notes,
        line(quiet(f"{_goal(state)} "), Span("Enter", "key"), quiet(" starts.")),
    ]
    return cover(rows, width, height)
