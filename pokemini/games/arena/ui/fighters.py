"""The two sides in battle: each active Pokémon's panel, and the benches."""

from collections.abc import Sequence
from functools import lru_cache

from pokemini.core.art import PORTRAIT, Pixels
from pokemini.core.seats import RED
from pokemini.core.text import Line, Span, counted, joined, line, percent
from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.content.enums import STAT_INDEX, Seat, Stat
from pokemini.games.arena.rules import attack_plan
from pokemini.games.arena.rules.previews import AttackPreview, shown_attacks
from pokemini.games.arena.rules.state import Pokemon, Side, State, must_send
from pokemini.games.arena.rules.stats import HALVED_BY, ability_bonus, stat
from pokemini.games.arena.text.card_text import CONDITION_NOTES, CONDITION_TAGS, brief_text
from pokemini.games.arena.text.tokens import token
from pokemini.games.arena.ui import miniatures
from pokemini.games.arena.ui.cards import type_names, type_row
from pokemini.games.arena.ui.flag_marks import roster
from pokemini.games.arena.ui.scene import Scene
from pokemini.ui.table.game_view import CARDS
from pokemini.ui.toolkit import pictures
from pokemini.ui.toolkit.layout import (
    bar,
    beside,
    cell_width,
    first_that_fits,
    fit,
    quiet,
    right,
    spread,
    strong,
    toned,
    warn,
)
from pokemini.ui.toolkit.list_view import ListView, Row


@lru_cache(maxsize=256)
def gauge(left: int, most: int, width: int, tone: str, at_stake: int = 0) -> Line:
    numbers = line(strong(f"{left:>3}"), quiet(f"/{most:<2}"))
    return line(bar(left, most, width - len(f"{left:>3}/{most:<2}"), tone, at_stake), numbers)


def health(pokemon: Pokemon, width: int, at_stake: int = 0) -> Line:
    return gauge(pokemon.hp, pokemon.card.hp, width, "bad" if 4 * pokemon.hp <= pokemon.card.hp else "good", at_stake)


def tags(pokemon: Pokemon) -> Line:
    names = [CONDITION_TAGS[condition] for condition in sorted(pokemon.conditions)]
    if pokemon.trapped:
        names.append("TRAP")
    return joined(" ", (Span(name, "key") for name in names))


def _conditions(pokemon: Pokemon) -> Line:
    if len(pokemon.conditions) == 1 and not pokemon.trapped:
        return line(tags(pokemon), warn(f" {CONDITION_NOTES[next(iter(pokemon.conditions))]}"))
    return line(tags(pokemon), warn(" cannot switch")) if pokemon.trapped and not pokemon.conditions else tags(pokemon)


def _status(side: Side) -> Line:
    """The conditions of the figure in focus, and the side's momentum."""
    momentum = Span(f"momentum +{side.momentum * attack_plan.MOMENTUM_BONUS}", "good")
    return joined(" ", filter(None, ([momentum] if side.momentum else [], _conditions(side.pokemon))))


def _stat(state: State, seat: Seat, which: Stat, width: int) -> Line:
    """As on the table: the printed value, then counters and ability, then any halving."""
    pokemon = state.side(seat).pokemon
    change = pokemon.counters[STAT_INDEX[which]] + ability_bonus(state, seat, which)
    halved = HALVED_BY.get(which) in pokemon.conditions
    return _stat_text(pokemon.card.stats[STAT_INDEX[which]], change, halved, stat(state, seat, which), width)


@lru_cache(maxsize=256)
def _stat_text(printed: int, change: int, halved: bool, now: int, width: int) -> Line:
    tone = "good" if change > 0 else "warn"
    text = line(strong(printed), [Span(f"{change:+}", tone)] if change else [], [warn("/2")] if halved else [])
    return fit(first_that_fits(width, text, Span(str(now), tone)), width)


def damage_text(preview: AttackPreview) -> Line:
    plan = preview.plan
    if not plan.attack.damage and not preview.slam:
        return line(quiet("-"), " ")
    boosted = preview.slam or sum(by for _, by in plan.bonuses) > 0
    sign = Span("▴", "good") if plan.weak else quiet("▾") if plan.resisted or plan.negated else Span(" ")
    return line(Span(str(preview.damage), "strong" if boosted else ""), sign)


def _attack_rows(scene: Scene, seat: Seat, width: int, height: int) -> list[Line]:
    state = scene.state
    mine = seat is state.turn
    previews: Sequence[AttackPreview] = scene.attacks if mine else scene.replies
    attacks = state.side(seat).pokemon.attacks if must_send(state) else shown_attacks(state, seat)
    numbered = mine and bool(previews)
    rows = []
    first_usable = next((index for index, preview in enumerate(previews) if preview.odds), 0)
    view = scene.attack_list if numbered and scene.attack_list else ListView(attacks.__len__, selected=first_usable)
    for index in view.in_view(height - 1):
        attack = attacks[index]
        preview = previews[index] if index < len(previews) else None
        damage, hit = line(str(attack.damage or "-"), " "), line("")
        if preview:
            damage = damage_text(preview)
            hit = line(strong(percent(preview.odds.hit))) if preview.odds else line("")
            hit = line(Span(preview.obstacle.short, "bad" if mine else "quiet")) if preview.obstacle else hit
        usable = preview is None or preview.odds is not None
        number = Span(f"{index + 1}", "key" if usable else "quiet") if numbered and index < 9 else Span(" ")
        reach = attack_plan.open_range(state, seat, attack) if attack.on_foe else "-"
        cost = attack.pp if preview is None else preview.plan.cost
        chosen = numbered and index == scene.selected
        name = line(number, Span("►" if chosen else " ", "key")) if numbered else []
        name.append(Span(attack.name, attack.type if usable else "quiet"))
        row = line(fit(name, width - 14), right(damage, 4), f"{reach:>2}{cost:>3}", right(hit, 5))
        rows.append(toned(row, "on-row" if chosen else "", Row(view, index) if numbered else None))
    more = f"{len(rows)} of {len(attacks)}" if len(attacks) > len(rows) else "Attack"
    return [toned(spread(quiet(more), quiet(f"Dmg Rg PP {'Hit' if previews else '':>4}"), width), "on-bar"), *rows]


def _gauges(scene: Scene, seat: Seat, hp_width: int, pp_width: int) -> list[Line]:
    pokemon, chosen = scene.state.side(seat).pokemon, scene.chosen
    hp_at_stake = pp_at_stake = 0
    if chosen and chosen.odds:
        hp_at_stake, pp_at_stake = (0, chosen.plan.cost) if seat is scene.state.turn else (chosen.damage, 0)
    return [
        line(quiet("HP "), health(pokemon, hp_width - 3, hp_at_stake)),
        line(quiet("PP "), gauge(pokemon.pp, pokemon.card.pp, pp_width - 3, "pp", pp_at_stake)),
    ]


def _vitals(scene: Scene, seat: Seat, width: int) -> list[Line]:
    step = (width + 2) // len(Stat)
    return [
        *_gauges(scene, seat, width, width),
        line(quiet("".join(which.short.ljust(step) for which in Stat).rstrip())),
        [
            span
            for which in Stat
            for span in _stat(scene.state, seat, which, min(step, width - step * STAT_INDEX[which]))
        ],
    ]


def _name(state: State, seat: Seat) -> Line:
    if (side := state.side(seat)).active is None:
        return line(Span(seat.title(), seat))
    return line(Span(f" {token(state, seat)} ", f"fill-{seat}"), Span(f" {side.pokemon.name}", seat))


def _absent(state: State, seat: Seat) -> list[Line]:
    coming = " Knocked out" if state.winner else " Sending in the next one"
    return [[], line(quiet(coming if state.side(seat).left else " No Pokémon left"))]


def _ability(card: PokemonCard, width: int) -> Line:
    """With as many of its effects as fit whole."""
    if not card.ability:
        return []
    phrases = brief_text(card.ability).split(", ")
    fewer = (", ".join(phrases[:count]) + more for count in range(len(phrases) - 1, 0, -1) for more in (", ...", ""))
    texts = (brief_text(card.ability), *fewer, "")
    return first_that_fits(width, *(line(card.ability.name, quiet(f" {text}")) for text in texts))


def compact_card(scene: Scene, seat: Seat, width: int, height: int) -> list[Line]:
    side, inside = scene.state.side(seat), width - 1
    if side.active is None:
        return [
            line(" ", toned(fit(line(" ", _name(scene.state, seat)), inside), f"on-{seat}")),
            *_absent(scene.state, seat),
        ]
    card = side.pokemon.card
    types = first_that_fits(inside - len(card.name) - 6, type_names(card.types), type_names(card.types, letters=3))
    rows = [toned(spread(_name(scene.state, seat), types, inside), f"on-{seat}"), *_vitals(scene, seat, inside)]
    ability = _ability(card, inside)
    if height >= 14:
        rows += [_status(side), ability, *type_row("Weak", card.weak, inside)[:1]]
    else:
        rows.append(_status(side) or ability)
    return [line(" ", row) for row in (*rows, *_attack_rows(scene, seat, inside, height - len(rows)))]


def _facts(scene: Scene, seat: Seat, width: int, height: int) -> list[Line]:
    """What matters most first."""
    pokemon = scene.state.side(seat).pokemon
    card, step = pokemon.card, (width + 1) // len(Stat)
    hp, pp = _gauges(scene, seat, width - width // 3 - 4, width // 3 + 2)
    rows = [
        line(hp, "  ", pp),
        line(*(line(quiet(f"{which.short} "), _stat(scene.state, seat, which, step - 5), " ") for which in Stat)),
    ]
    rows += filter(None, [_status(scene.state.side(seat))])
    ability = [_ability(card, width)] if card.ability else []
    for weak_in_full, rest_in_full in ((True, True), (True, False), (False, False)):
        weak, resist = (
            type_row("Weak", card.weak, width, weak_in_full),
            type_row("Res", card.resist, width, rest_in_full),
        )
        if len(rows) + len(weak) + len(ability) + len(resist) <= height:
            break
    all_show = len(rows) + len(weak) + len(ability) + len(resist) <= height
    rows += [*ability, *weak, *resist] if all_show else [*weak, *ability, *resist]
    return [*rows, line(quiet(f"Figure: {title}"))] if (title := miniatures.title(card)) else rows


def _title_bar(state: State, seat: Seat, width: int) -> Line:
    side = state.side(seat)
    name = f" {seat.title()}" if side.active is None else f" {token(state, seat)} {side.pokemon.name} "
    name += f" {' '.join(side.pokemon.card.types)} " if width >= 50 and side.active is not None else ""
    bench = _bench(state, seat, width - cell_width(name) - 2) if width >= 50 else []
    return line(
        fit(Span(name, f"fill-{seat}"), min(width, cell_width(name))), toned(line(" ", bench), "on-bar", CARDS.click)
    )


@lru_cache(maxsize=64)
def _portrait_on_card(drawing: Pixels, height: int) -> list[Line]:
    rows = [*pictures.picture(drawing), *[[]] * height][:height]
    return [toned(line(" ", fit(row, PORTRAIT[0])), "on-panel") for row in rows]


def table_card(scene: Scene, seat: Seat, width: int, height: int, has_pictures: bool) -> list[Line]:
    """Under the large board. A narrow one is only its portrait and HP, and a broad one has two columns."""
    state, side, height = scene.state, scene.state.side(seat), height - 1
    left: list[Line] = [[]] * height
    if has_pictures and side.active is not None:
        left = _portrait_on_card(miniatures.portrait_pixels(side.pokemon.card, seat is not RED), height)
    inside = width - cell_width(left[0]) - 2
    if side.active is None:
        rows = _absent(state, seat)
    elif width < 50:
        left = [*left[:-1], toned(fit(line(" ", health(side.pokemon, width - 2)), width), "on-panel")]
        rows = [] if has_pictures else _vitals(scene, seat, inside)
    elif inside >= 76:
        rows = beside(
            [(_facts(scene, seat, inside - 34, height), inside - 33), (_attack_rows(scene, seat, 32, height), 32)], 1
        )
    else:
        attacks = _attack_rows(scene, seat, inside, height - 3)
        rows = [
            *[*_facts(scene, seat, inside, height - len(attacks)), *[[]] * height][: height - len(attacks)],
            *attacks,
        ]
    body = (
        [*picture, *toned(fit(line(" ", row), max(0, width - cell_width(picture))), "on-panel")]
        for picture, row in zip(left, [*rows, *[[]] * height], strict=False)
    )
    return [toned(fit(_title_bar(state, seat, width), width), "on-bar"), *body]


def _shortened(name: str, side: Side, width: int) -> str:
    """Its first letters; or, where a team-mate's are the same, its initial and the letters that differ."""
    for other in (member.name for member in side.team):
        if other != name and len(name) > width and other[:width] == name[:width]:
            shared = next((at for at, pair in enumerate(zip(name, other, strict=False)) if len(set(pair)) > 1), width)
            return f"{name[0]}{'.' if width > 2 else ''}{name[shared:]}"[:width]
    return name[:width]


def _waiting(pokemon: Pokemon, name: str) -> Line:
    hp = line(Span(str(pokemon.hp), "good"), Span("*" if pokemon.conditions else "", "key"))
    return line(name, " ", hp) if pokemon.hp else line(quiet(f"{name} KO"))


def _bench(state: State, seat: Seat, width: int) -> Line:
    side = state.side(seat)
    if state.flags:
        count = len(side.bench)
        waiting = quiet("" if not count else f"+{count}" if width < 44 else f"{count} on the bench")
        items = quiet(counted(side.item_count, "item") if width >= 31 else "")
        return spread(line(roster(state, seat), " ", waiting), items, width)
    others = [pokemon for slot, pokemon in enumerate(side.team) if slot != side.active]
    items = quiet(counted(side.item_count, "item") if width >= 7 + 10 * len(others) else "")
    each = min(16, (width - len(items.text)) // max(1, len(others)))
    in_full = [_waiting(pokemon, pokemon.name) for pokemon in others]
    row: Line = []
    for pokemon in others:
        name = _shortened(pokemon.name, side, each - (5 if pokemon.conditions and pokemon.hp > 9 else 4))
        row += fit(_waiting(pokemon, name), each)
    row = first_that_fits(width - len(items.text) - 1, joined("  ", in_full), joined(" ", in_full), row)
    return line(fit(row, width - len(items.text)), items)


def bench_line(state: State, seat: Seat, width: int) -> Line:
    return toned(line(" ", Span(seat.title().ljust(5), seat), _bench(state, seat, width - 6)), "on-bar", CARDS.click)
