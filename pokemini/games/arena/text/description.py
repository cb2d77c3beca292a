"""A position and its odds in lines of plain words, for screen readers and scripts."""

from pokemini.core.errors import Refused
from pokemini.core.text import counted, listed, percent
from pokemini.games.arena.content.board import TERRAIN_SIGNS
from pokemini.games.arena.content.enums import FOE, Luck, Phase, Seat, Stat
from pokemini.games.arena.rules import previews, range_masks, turn
from pokemini.games.arena.rules.attack_plan import MOMENTUM_BONUS, distance
from pokemini.games.arena.rules.commands import Switch
from pokemini.games.arena.rules.flags import facing
from pokemini.games.arena.rules.movement import check_move
from pokemini.games.arena.rules.previews import AttackPreview
from pokemini.games.arena.rules.state import GOAL, Pokemon, State, actor_stands, must_choose, must_send, waiting
from pokemini.games.arena.rules.stats import home_ground, stat
from pokemini.games.arena.rules.views import View
from pokemini.games.arena.text.card_text import CONDITION_STATES, attack_summary, rules_text
from pokemini.games.arena.text.terms_text import countdown, terms_lines
from pokemini.grid.cells import Cell, column_name, parse_cell


def _score(state: State) -> str:
    return f"Red {state.red.score}, Blue {state.blue.score}."


def prompt(view: View) -> str:
    state = view.state
    seat = waiting(state)
    if seat is None:
        score = f" {_score(state)}" if state.flags else ""
        return f"The game is over: {str(state.winner).title()} won on turn {state.number}.{score}"
    side = state.side(seat)
    if side.active is None:
        choices = listed((f"send {slot + 1} ({side.team[slot].name})" for slot in side.bench), "or")
        return f"{seat.title()} must replace its Pokémon: {choices}."
    if must_choose(state):
        ready = (f"choose {slot + 1} ({side.team[slot].name} at {side.cell_of(slot)})" for slot in side.ready)
        return f"{_score(state)} {seat.title()} to choose a figure: {listed(ready, 'or')}."
    if not actor_stands(state):
        return f"{seat.title()} to act, End Phase: item or end."
    can = {
        Phase.BEGINNING: "move, attack, switch, item or end",
        Phase.MOVE: "move, attack or end",
        Phase.ATTACK: "attack, pass or end",
    }.get(state.phase, "item or end")
    return f"{seat.title()} to act with {side.pokemon.name} at {side.at}, {state.phase.title()} Phase: {can}."


def health(pokemon: Pokemon, pp: bool = True) -> str:
    if not pokemon.hp:
        return "knocked out"
    notes = [CONDITION_STATES[condition] for condition in sorted(pokemon.conditions)]
    notes += [f"{condition} has spoiled one attack" for condition in sorted(pokemon.spoiled)]
    if pokemon.trapped:
        notes.append("trapped")
    return ", ".join(
        [f"HP {pokemon.hp}/{pokemon.card.hp}", *([f"PP {pokemon.pp}/{pokemon.card.pp}"] if pp else []), *notes]
    )


def _readiness(state: State, seat: Seat, slot: int) -> str:
    if slot not in state.side(seat).spent:
        return "ready"
    return "acting" if (seat, slot) == (state.turn, state.actor) else "spent"


def card_lines(pokemon: Pokemon) -> list[str]:
    card = pokemon.card
    return [
        f"  Weak to {listed(card.weak)}. Resists {listed(card.resist)}.",
        *([f"  Ability {card.ability.name}: {rules_text(card.ability)}"] if card.ability else []),
        *(f"  {a.name}: {attack_summary(a)}. {rules_text(a)}".rstrip() for a in pokemon.attacks),
    ]


def printed_lines(pokemon: Pokemon) -> list[str]:
    """The card of one that is not in the arena."""
    stats = ", ".join(f"{which.label} {value}" for which, value in zip(Stat, pokemon.card.stats, strict=True))
    return [f"  {stats}.", *card_lines(pokemon)]


def figure_lines(state: State, seat: Seat, slot: int) -> list[str]:
    state = state.focused(seat, slot)
    side = state.side(seat)
    card, terrain = side.pokemon.card, state.landscape().at(side.cell)
    home = ", its home ground" if state.arena.board.grid.has(home_ground(state, seat), side.cell) else ""
    ready = f", {_readiness(state, seat, slot)}" if state.flags else ""
    return [
        f"{seat.title()}'s {card.name} ({'/'.join(card.types)}), slot {slot + 1}{ready}, at {side.at} "
        f"on {terrain and terrain.label}{home}: {health(side.pokemon)}.",
        "  " + ", ".join(f"{which.label} {stat(state, seat, which)}" for which in Stat) + ".",
        *card_lines(side.pokemon),
    ]


def flag_lines(state: State) -> list[str]:
    lines = [f"Score: {_score(state)} The first to {GOAL} wins."] if state.flags else []
    for flag in state.flags:
        held = state.figure_at(flag)
        holder = f"held by {held[0].title()}'s {state.side(held[0]).team[held[1]].name}" if held else "free"
        lines.append(f"The flag at {flag} is {holder}.")
    return lines


def _side(state: State, seat: Seat) -> list[str]:
    side, who = state.side(seat), seat.title()
    lines = [text for slot, _ in side.figures for text in figure_lines(state, seat, slot)]
    for slot, pokemon in enumerate(side.team):
        if side.cell_of(slot) is None:
            lines.append(f"{who}'s slot {slot + 1}: {pokemon.name}, {health(pokemon)}.")
    if state.luck is Luck.STEADY:
        lines.append(f"{who}'s momentum: {side.momentum}, for {MOMENTUM_BONUS * side.momentum:+} on attack rolls.")
    items = f"{side.hidden_items} hidden" if side.hidden_items else listed(item.name for item in side.items)
    return [*lines, f"{who}'s items: {items}."]


def _map(state: State) -> list[str]:
    board, landscape = state.arena.board, state.landscape()
    signs = {terrain: sign for sign, terrain in TERRAIN_SIGNS.items()}
    figures = dict.fromkeys(state.flags, "F")
    figures |= {at: seat[0].upper() for seat in FOE for _, at in state.side(seat).figures}

    def sign(cell: Cell) -> str:
        terrain = landscape.at(cell)
        return figures.get(cell) or (signs.get(terrain, ".") if terrain else board.rows[cell.y][cell.x])

    columns = range(board.grid.width)
    names = [column_name(x).rjust(2) for x in columns]
    heads = ["".join(name[part] for name in names) for part in (0, 1)]
    return [
        f"Map: R red, B blue, {'F free flag, ' if state.flags else ''}"
        "~ Water, comma Tall Grass, = Ice, ^ Magma, : Sand, # wall, T tree.",
        *(f"    {head}" for head in heads if head.strip()),
        *(f"{y + 1:>3} " + "".join(sign(Cell(x, y)) for x in columns) for y in range(board.grid.height)),
    ]


def describe(view: View) -> list[str]:
    state = view.state
    weather = state.weather_now()
    lines = [
        f"Turn {state.number} on {state.arena.name}. Terrain Card: {state.terrain.name if state.terrain else 'none'}.",
        f"Weather: {weather.name}. {rules_text(weather)}" if weather else "Weather: none.",
        *(f"{title}: {text}" for title, text in terms_lines(state.terms)),
        *([f"{due}."] if (due := countdown(state)) else []),
        *flag_lines(state),
        *_map(state),
        *(text for seat in FOE for text in _side(state, seat)),
    ]
    if state.red.at and state.blue.at and not state.flags:
        sight = "in sight" if state.arena.board.sight.clear(state.red.at, state.blue.at) else "out of sight"
        lines.append(f"The figures are {distance(state.red.at, state.blue.at)} in apart, {sight} of each other.")
    if warning := previews.stalling_warning(state):
        lines.append(f"{warning}.")
    return lines


def _chances(preview: AttackPreview) -> str:
    plan, odds = preview.plan, preview.odds
    if odds is None:
        return f"no. {preview.obstacle and preview.obstacle.reason}."
    if not plan.attack.on_foe:
        return f"works {percent(odds.hit, 1)}. {rules_text(plan.attack)}"
    parts = [f"hit {percent(odds.hit, 1)} (roll {plan.need} or more)", f"{plan.damage()} damage"]
    if preview.push and preview.push.path:
        parts.append(f"pushes to {preview.push.path[-1]}")
    if preview.slam:
        parts.append(f"slams for {preview.slam} more")
        if preview.push and preview.push.into:
            parts.append(f"deals {preview.slam} to the figure at {preview.push.into}")
    return ", ".join([*parts, f"knock-out {percent(odds.knock_out, 1)}."])


def _aim(state: State, seat: Seat, preview: AttackPreview) -> str:
    """An attack's name, and in Flags its target."""
    if not (state.flags and preview.attack.on_foe):
        return preview.attack.name
    return f"{preview.attack.name} on {preview.target + 1} ({state.foe(seat).team[preview.target].name})"


def _reply(state: State, reply: AttackPreview) -> str:
    whose = f"{state.foe(state.turn).team[reply.actor].name}'s " if state.flags else ""
    return f"{whose}{reply.attack.name} from {reply.origin}: {_chances(reply)}"


def _arrivals(state: State, seat: Seat) -> list[str]:
    lines = []
    for slot in state.side(seat).bench:
        arrival = previews.preview_arrival(state, seat, slot)
        ways = [
            f"{label}: {f'{best.attack.name}, {_chances(best)}' if best else 'nothing in reach.'}"
            for label, best in (("Its best", arrival.gives), ("The foe's", arrival.takes))
        ]
        side = arrival.state.side(seat)
        lines.append(f"{arrival.command}: {side.team[slot].name} lands on {side.cell_of(slot)}. {' '.join(ways)}")
    return lines


def _worse_replies(state: State) -> list[str]:
    """Those that an attack would open or strengthen, as a push may."""
    usual = {(reply.actor, reply.attack.name): previews.force(reply) for reply in previews.replies_of_any(state)}
    return [
        f"  After your {_aim(state, state.turn, mine)}, {_reply(state, reply)}"
        for mine in previews.attacks_on_any(state)
        if mine.odds
        for reply in previews.replies_after(facing(state, target=mine.target), mine.attack)
        if reply.odds and reply.attack.on_foe
        if (key := (reply.actor, reply.attack.name)) not in usual or previews.force(reply) > usual[key]
    ]


def _after_moving(state: State) -> list[str]:
    here = state.side(state.turn).at
    better = [best for best in previews.attacks_on_any(state, moving=True) if best.odds and best.origin != here]
    return [f"After move {best.origin}, {_aim(state, state.turn, best)}: {_chances(best)}" for best in better]


def _choices(state: State) -> list[str]:
    """F4: what each ready figure could do."""
    seat, lines = state.turn, []
    for slot in state.side(seat).ready:
        there = facing(state, slot)
        room = range_masks.standing_room(there, seat)
        flags = [str(flag) for flag in state.flags if state.arena.board.grid.has(room, flag)]
        lines.append(f"choose {slot + 1} ({there.side(seat).pokemon.name}). Flags in reach: {listed(flags)}.")
        for best in previews.attacks_on_any(there, moving=True):
            if best.odds and best.attack.on_foe:
                lines.append(f"  From {best.origin}, {_aim(there, seat, best)}: {_chances(best)}")
    return lines


def odds(view: View, about: str) -> list[str]:
    """`about` is a cell to work them out from, or nothing for where the figure stands."""
    state = view.state
    seat = waiting(state)
    if seat is None:
        return [prompt(view)]
    if must_send(state):
        return _arrivals(state, seat)
    if must_choose(state):
        if about:
            raise Refused("First choose a figure; then odds CELL tells its chances from that cell", "F4")
        return _choices(state)
    if not actor_stands(state):
        return [prompt(view)]
    here, can_move = state, state.phase in turn.MOVE_PHASES
    if about:
        try:
            cell = parse_cell(about)
        except ValueError as error:
            raise Refused(str(error)) from None
        if cell != state.side(seat).at:
            if not can_move:
                raise Refused("The Move Phase is over for this turn", "A12")
            check_move(state, seat, cell)
        here = range_masks.placed(state, seat, cell)
    lines = []
    if state.phase in turn.ATTACK_PHASES:
        lines.append(f"From {here.side(seat).at}:")
        lines += [f"  {_aim(here, seat, preview)}: {_chances(preview)}" for preview in previews.attacks_on_any(here)]
    threats = [reply for reply in previews.replies_of_any(here) if reply.odds and reply.attack.on_foe]
    lines.append(f"Next turn the foe could reach {here.side(seat).at} with {counted(len(threats), 'attack')}.")
    lines += [f"  {_reply(here, reply)}" for reply in threats]
    if state.phase in turn.ATTACK_PHASES:
        lines += _worse_replies(here)
    if can_move and not about:
        lines += _after_moving(state)
        if any(isinstance(command, Switch) for command in turn.legal(state)):
            lines += _arrivals(state, seat)
    return lines
