"""The two sides in battle: each active Pokémon's panel, and the benches."""

from collections.abc import Sequence

from pokemini.arena import plans
from pokemini.arena.previews import AttackPreview, shown_attacks
from pokemini.arena.state import Pokemon, Side, State, must_send, waiting
from pokemini.arena.stats import HALVED_BY, ability_bonus, stat
from pokemini.arena.terms import STAT_INDEX, Seat, Stat
from pokemini.arena.wording import CONDITION_NOTES, CONDITION_TAGS, brief_text
from pokemini.core.text import Line, Span, counted, joined, line, percent
from pokemini.ui.arena.board import figure
from pokemini.ui.arena.cards import titled, type_names, type_row
from pokemini.ui.arena.scene import Scene
from pokemini.ui.lines import bar, first_that_fits, fit, framed, quiet, right, spread, strong, toned, warn, window, wrap


def gauge(left: int, most: int, room: int, tone: str, at_stake: int = 0) -> Line:
    numbers = line(strong(f"{left:>3}"), quiet(f"/{most:<2}"))
    return line(bar(left, most, room - len(f"{left:>3}/{most:<2}"), tone, at_stake), numbers)


def health(pokemon: Pokemon, room: int, at_stake: int = 0) -> Line:
    return gauge(pokemon.hp, pokemon.card.hp, room, "bad" if 4 * pokemon.hp <= pokemon.card.hp else "good", at_stake)


def tags(pokemon: Pokemon) -> Line:
    names = [CONDITION_TAGS[condition] for condition in sorted(pokemon.conditions)] + ["TRAP"] * pokemon.trapped
    return joined(" ", (Span(name, "key") for name in names))


def _conditions(pokemon: Pokemon) -> Line:
    if len(pokemon.conditions) == 1 and not pokemon.trapped:
        return line(tags(pokemon), warn(f" {CONDITION_NOTES[next(iter(pokemon.conditions))]}"))
    return line(tags(pokemon), warn(" cannot switch")) if pokemon.trapped and not pokemon.conditions else tags(pokemon)


def _stat(state: State, seat: Seat, which: Stat, room: int) -> Line:
    """As on the table: the printed value, then counters and ability, then any halving."""
    pokemon = state.side(seat).pokemon
    change = pokemon.counters[STAT_INDEX[which]] + ability_bonus(state, seat, which)
    text = line(strong(pokemon.card.stats[STAT_INDEX[which]]))
    text += [Span(f"{change:+}", "good" if change > 0 else "warn")] if change else []
    text += [warn("/2")] if HALVED_BY.get(which) in pokemon.conditions else []
    return fit(first_that_fits(room, text, warn(stat(state, seat, which))), room)


def damage_text(preview: AttackPreview) -> Line:
    plan = preview.plan
    if not plan.attack.damage and not preview.slam:
        return line(quiet("-"), " ")
    boosted = preview.slam or sum(by for _, by in plan.bonuses) > 0
    sign = Span("▴", "good") if plan.weak else quiet("▾") if plan.resisted or plan.negated else Span(" ")
    return line(Span(str(preview.damage), "strong" if boosted else ""), sign)


def _attack_rows(scene: Scene, seat: Seat, room: int, height: int) -> list[Line]:
    state = scene.state
    mine = seat is state.turn
    previews: Sequence[AttackPreview] = scene.attacks if mine else scene.replies
    attacks = state.side(seat).pokemon.attacks if must_send(state) else shown_attacks(state, seat)
    numbered = mine and bool(previews)
    rows = []
    usable_ones = (index for index, preview in enumerate(previews) if preview.odds)
    in_view = scene.selected if mine and scene.selected is not None else next(usable_ones, 0)
    for index in window(len(attacks), in_view, height - 1):
        attack = attacks[index]
        preview = previews[index] if index < len(previews) else None
        damage, hit = line(str(attack.damage or "-"), " "), line("")
        if preview:
            damage = damage_text(preview)
            hit = line(strong(percent(preview.odds.hit))) if preview.odds else line("")
            hit = line(Span(preview.obstacle.short, "bad" if mine else "quiet")) if preview.obstacle else hit
        usable = preview is None or preview.odds is not None
        number = Span(f"{index + 1}", "key" if usable else "quiet") if numbered and index < 9 else Span(" ")
        reach = plans.open_range(state, seat, attack) if attack.on_foe else "-"
        cost = attack.pp if preview is None else preview.plan.cost
        chosen = numbered and index == scene.selected
        name = line(number, Span("►" if chosen else " ", "key")) if numbered else []
        name.append(Span(attack.name, attack.type if usable else "quiet"))
        row = line(fit(name, room - 14), right(damage, 4), f"{reach:>2}{cost:>3}", right(hit, 5))
        rows.append(toned(row, "on-row" if chosen else "", f"attack({index})" if numbered else ""))
    more = f"{len(rows)} of {len(attacks)}" if len(attacks) > len(rows) else "Attack"
    return [toned(spread(quiet(more), quiet(f"Dmg Rg PP {'Hit' * bool(previews):>4}"), room), "on-bar"), *rows]


def _vitals(scene: Scene, seat: Seat, room: int) -> list[Line]:
    state = scene.state
    pokemon = state.side(seat).pokemon
    chosen = scene.chosen
    hp_at_stake = pp_at_stake = 0
    if chosen and chosen.odds:
        hp_at_stake, pp_at_stake = (0, chosen.plan.cost) if seat is state.turn else (chosen.damage, 0)
    step = (room + 2) // len(Stat)
    return [
        line(quiet("HP "), health(pokemon, room - 3, hp_at_stake)),
        line(quiet("PP "), gauge(pokemon.pp, pokemon.card.pp, room - 3, "pp", pp_at_stake)),
        line(quiet("".join(which.short.ljust(step) for which in Stat).rstrip())),
        [span for which in Stat for span in _stat(state, seat, which, min(step, room - step * STAT_INDEX[which]))],
    ]


def _name(side: Side, seat: Seat) -> Line:
    if side.active is None:
        return line(Span(seat.title(), seat))
    mark = figure(side.pokemon.name, seat)
    return line(Span(f" {mark.text} ", mark.tone), Span(f" {side.pokemon.name}", seat))


def _absent(state: State, seat: Seat) -> list[Line]:
    return [[], line(quiet(" Sending in the next one" if state.side(seat).left else " No Pokémon left"))]


def compact_card(scene: Scene, seat: Seat, room: int, height: int) -> list[Line]:
    side, inside = scene.state.side(seat), room - 1
    if side.active is None:
        return [line(" ", toned(fit(line(" ", _name(side, seat)), inside), f"on-{seat}")), *_absent(scene.state, seat)]
    card = side.pokemon.card
    types = first_that_fits(inside - len(card.name) - 6, type_names(card.types), type_names(card.types, letters=3))
    rows = [toned(spread(_name(side, seat), types, inside), f"on-{seat}"), *_vitals(scene, seat, inside)]
    ability: Line = []
    if card.ability:
        phrases = brief_text(card.ability).split(", ")
        shorter = (line(card.ability.name, quiet(f" {', '.join(phrases[:n])}")) for n in range(len(phrases), -1, -1))
        ability = first_that_fits(inside, *shorter)
    if height >= 14:
        rows += [_conditions(side.pokemon), ability, *type_row("Weak", card.weak, inside)[:1]]
    else:
        rows.append(_conditions(side.pokemon) or ability)
    return [line(" ", row) for row in (*rows, *_attack_rows(scene, seat, inside, height - len(rows)))]


def full_card(scene: Scene, seat: Seat, room: int, height: int) -> list[Line]:
    state, inside = scene.state, room - 4
    side, acting = state.side(seat), waiting(state) is seat
    rows = _absent(state, seat)
    if side.active is not None:
        card = side.pokemon.card
        attacks = _attack_rows(scene, seat, inside, 6)
        rows = [type_names(card.types, " / "), *_vitals(scene, seat, inside), _conditions(side.pokemon)]
        rows += titled(card.ability, inside, brief=True) if card.ability else []
        rows += [*type_row("Weak", card.weak, inside), *type_row("Res", card.resist, inside)]
        above = height - 2 - max(5, len(attacks))
        rows = [*rows[:above], *[[]] * (above - len(rows)), *attacks]
    note = Span("to act" if acting else seat.title(), f"edge-{seat}")
    return framed(rows, (room, height), _name(side, seat), note, tone=f"edge-{seat}" if acting else "frame")


def _shortened(name: str, side: Side, room: int) -> str:
    """Its first letters; or, where a team-mate's are the same, its initial and the letters that differ."""
    for other in (member.name for member in side.team):
        if other != name and len(name) > room and other[:room] == name[:room]:
            shared = next((at for at, pair in enumerate(zip(name, other, strict=False)) if len(set(pair)) > 1), room)
            return f"{name[0]}.{name[shared:]}"[:room]
    return name[:room]


def bench_line(state: State, seat: Seat, room: int) -> Line:
    side = state.side(seat)
    others = [pokemon for slot, pokemon in enumerate(side.team) if slot != side.active]
    items = quiet(counted(side.item_count, "item") if room >= 13 + 10 * len(others) else "")
    each = min(16, (room - 6 - len(items.text)) // max(1, len(others)))
    row = line(" ", Span(seat.title().ljust(5), seat))
    for pokemon in others:
        hp = line(Span(str(pokemon.hp), "good"), Span("*" * bool(pokemon.conditions), "key"))
        name = _shortened(pokemon.name, side, each - 4 - bool(pokemon.conditions and pokemon.hp > 9))
        row += fit(line(name, " ", hp) if pokemon.hp else quiet(f"{name} KO"), each)
    return toned(line(fit(row, room - len(items.text)), items), "on-bar", "cards")


def bench_box(state: State, seat: Seat, room: int, height: int) -> list[Line]:
    side, inside = state.side(seat), room - 4
    rows = []
    for slot, pokemon in enumerate(side.team):
        if slot != side.active:
            name = line(quiet(f"{slot + 1} "), Span(pokemon.name, "" if pokemon.hp else "quiet"))
            name = spread(name, tags(pokemon)[:1], 16)
            rows.append(line(name, " ", health(pokemon, inside - 17) if pokemon.hp else quiet("knocked out")))
    held = f"{counted(side.hidden_items, 'card')} in hand" if side.hidden_items else "none"
    items = wrap(line(quiet("Items "), ", ".join(item.name for item in side.items) or held), inside, 6)
    rows += [[]] * (len(rows) + len(items) < height - 2) + items
    title, left = Span(f"{seat.title()} bench", seat), quiet(f"{side.left} of {len(side.team)} left")
    return framed(rows, (room, height), title, left)
