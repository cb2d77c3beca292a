"""Beside the map: the standings, a team and a hand."""

import re
from collections.abc import Mapping

from pokemini.core.text import Line, Span, counted, joined, line
from pokemini.games.journey.content.cards import Use
from pokemini.games.journey.rules.state import GOAL, HIDDEN, ITEM_LIMIT, State, Trainer
from pokemini.games.journey.text import card_text
from pokemini.games.journey.ui import miniatures
from pokemini.games.journey.ui.controls import ITEMS, TEAMS
from pokemini.ui.toolkit.fragments import badge
from pokemini.ui.toolkit.layout import bar, beside, fit, framed, quiet, right, spread, strong, toned, wrap
from pokemini.ui.toolkit.picture_rows import centred_in

_USUAL_TEAM, _PICTURED_FROM = 8, 30
_TONES = {Use.BONUS: "bad", Use.BALL: "chip-blue", Use.POTION: "good", Use.DOLL: "pp"}


def heading(left: Line, far: Line, width: int, action: object = None) -> Line:
    return toned(spread(line(" ", left), line(far, " "), width), "on-bar", action)


def standings(state: State, names: Mapping[str, str], width: int) -> list[Line]:
    rows = [heading(line(strong("Race")), line(quiet("PP Cards")), width, TEAMS.click)]
    name_room = (width - 13) // 2 if names else 0
    for trainer in state.trainers.values():
        seat, pp, bar_room = trainer.seat, state.pp(trainer), width - 13 - name_room
        name = fit(re.sub(r" bot$|^Player \d$", "", names.get(seat, "")), name_room)
        note = quiet("left") if trainer.conceded else Span("Indigo", "key") if trainer.qualified else None
        progress = fit(note, bar_room) if note else bar(min(pp, GOAL), GOAL, bar_room, f"edge-{seat}")
        marker = Span("►" if seat == (state.winner or state.turn) and state.number else " ", "key")
        numbers = line(right(strong(pp), 3), right(quiet(len(trainer.hand)), 4))
        rows.append(
            toned(line(marker, Span(seat.upper(), seat), " ", name, " ", progress, numbers), action=TEAMS.click)
        )
    return rows


def in_order(state: State, trainer: Trainer) -> list[str]:
    """By number, which puts a group together."""
    return sorted(trainer.team, key=lambda name: state.kit.chip[name].number or 0)


def _group_note(state: State, trainer: Trainer, name: str) -> Span:
    groups = state.kit.groups_with[name]
    if bonus := state.kit.bonus(name, trainer.team):
        return Span(f"+{bonus}", "good")
    owned, size = max(((sum(member in trainer.team for member in g), len(g)) for g in groups), default=(0, 0))
    return Span(f"{owned}/{size}" if size else "", "good" if owned == size else "" if owned > 1 else "quiet")


def chip_row(state: State, trainer: Trainer, name: str, width: int) -> Line:
    """Name, PP, strength, and where there is room how its group stands."""
    down, chip = name in trainer.down, state.kit.chip[name]
    shown, strength = (
        quiet(name) if down else card_text.chip_name(state.kit, name),
        state.kit.strength(name, trainer.team),
    )
    pp = Span("KO", "warn") if down else strong(chip.pp)
    power = right(Span(str(strength), "good" if strength > chip.strength else ""), 3 if width < 16 else 4)
    note = right(_group_note(state, trainer, name), 6) if width >= 20 else []
    return line(fit(shown, width - (5 if width < 16 else 6 if width < 20 else 12)), right(pp, 2), power, note)


def team(state: State, trainer: Trainer, width: int, height: int) -> list[Line]:
    names, title = in_order(state, trainer), line(Span(trainer.seat.upper(), trainer.seat), strong(" team"))
    if len(names) < height:
        rows = [line(" ", chip_row(state, trainer, name, width - 2)) for name in names]
        return [heading(title, line(quiet("PP Str Group")), width, TEAMS.click), *rows]
    half, deep = (width - 1) // 2, max(1, height - 1)
    rows = [line(" ", chip_row(state, trainer, name, half - 1)) for name in names]
    if len(rows) > 2 * deep:
        rows[2 * deep - 1 :] = [line(quiet(f" {len(rows) - 2 * deep + 1} more: c"))]
    return [
        heading(title, line(quiet("PP Str")), width, TEAMS.click),
        *beside([(rows[:deep], half), (rows[deep:], half)], 1),
    ]


def item_word(state: State, card: str) -> Span:
    return Span(card_text.short_name(state.kit.item[card]), _TONES[state.kit.item[card].use])


def hand(state: State, trainer: Trainer, width: int, height: int) -> list[Line]:
    """A card a row, with what it does, if there is room."""
    count = Span(f"{len(trainer.hand)}/{ITEM_LIMIT}", "warn" if len(trainer.hand) > ITEM_LIMIT else "quiet")
    if HIDDEN in trainer.hand or not trainer.hand:
        cards = line(quiet(f"{counted(len(trainer.hand), 'card')}, hidden" if trainer.hand else "no cards"))
    else:
        cards = joined(" ", (item_word(state, card) for card in trainer.hand))
    rows = wrap(cards, width - 2)
    if trainer.hand and HIDDEN not in trainer.hand and height > max(ITEM_LIMIT, len(trainer.hand)):
        rows = [line(fit(item_word(state, c), 7), quiet(card_text.item_gist(state.kit.item[c]))) for c in trainer.hand]
    rows = [toned(line(" ", row), action=ITEMS.click) for row in rows]
    return [heading(line(strong("Hand")), line(count), width, ITEMS.click), *rows]


def side(
    state: State, trainer: Trainer, names: Mapping[str, str], width: int, height: int, pictures: bool = False
) -> list[Line]:
    top = standings(state, names, width)
    bottom = hand(state, trainer, width, height - len(top) - max(_USUAL_TEAM, len(trainer.team)) - 2)
    bottom += [[]] * (3 - len(bottom))
    spare = height - len(top) - len(bottom)
    gap: list[Line] = [[]] if spare > len(trainer.team) + 2 else []
    middle = [*gap, *team(state, trainer, width, spare - len(gap))]
    if pictures and width >= _PICTURED_FROM:
        middle += miniatures.line_up(state, in_order(state, trainer), width, spare - len(middle), trainer.down)
    return [*top, *middle, *[[]] * (spare - len(middle)), *bottom]


def chip_in_sight(state: State, trainer: Trainer, width: int, height: int) -> list[Line]:
    """The wild one that is being met, or that lies where the trainer stands; or else the team's newest."""
    wild = state.quarry.chip if state.quarry else state.faceup.get(trainer.at)
    name = wild or next(reversed(trainer.team), None)
    if name is None or name not in state.kit.chip:
        return framed([], (width, height))
    chip = state.kit.chip[name]
    rows = centred_in(miniatures.picture(chip, width - 2, height - 2), width - 2, height - 2)
    title, foot = card_text.chip_name(state.kit, name), quiet("wild" if wild else "newest")
    return framed(rows, (width, height), title, foot=foot, tone=f"chip-{chip.colour}", margin=0)


def groups(state: State, trainer: Trainer, width: int, whereabouts: bool = False) -> list[Line]:
    rows: list[Line] = []
    for group in card_text.groups_begun(state, trainer.team):
        places = ((name, card_text.whereabouts(state, name)) for name in group if name not in trainer.team)
        known = "".join(f"  {name} is {place}" for name, place in places if whereabouts and place != card_text.UNSEEN)
        rows += wrap(line(card_text.group_line(state, group, trainer.team), Span(known, "warn")), width, 2)
    return rows


def all_teams(state: State, names: Mapping[str, str], first: str, width: int) -> list[Line]:
    rows: list[Line] = []
    for trainer in sorted(state.trainers.values(), key=lambda trainer: trainer.seat != first):
        place = state.kit.board.at[trainer.at].name
        facts = f"  {state.pp(trainer)} of {GOAL} PP, {counted(len(trainer.hand), 'card')}, on {place}"
        facts += f", {counted(trainer.defeats, 'final')} lost" if trainer.defeats else ""
        rows.append(line(badge(trainer.seat), " ", strong(names.get(trainer.seat, "")), facts))
        chips = [chip_row(state, trainer, name, 24) for name in in_order(state, trainer)]
        left = [line(quiet(f"{'PP Str Group':>24}")), *chips]
        rows += [*beside([(left, 24), ([[], *groups(state, trainer, width - 27, True)], width - 27)], 3), []]
    return rows[:-1]


def items(state: State, trainer: Trainer, width: int) -> list[Line]:
    """Every kind of card, since a newcomer wants to know what others may hold too."""
    rows = [line(quiet(f"{'Card':<12} Held Used   of"))]
    for item in state.kit.items:
        held = "?" if HIDDEN in trainer.hand else trainer.hand.count(item.word) or "-"
        counts = line(right(strong(held), 5), quiet(f"{state.used_items.count(item.word):>5}{item.count:>5}  "))
        rows += wrap(line(fit(Span(item.name, _TONES[item.use]), 12), counts, card_text.item_text(item)), width, 29)
    return rows
