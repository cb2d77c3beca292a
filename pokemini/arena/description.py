"""A position and its odds in lines of plain words, for screen readers and scripts."""

from pokemini.arena import previews, rules, tactics
from pokemini.arena.board import TERRAIN_SIGNS
from pokemini.arena.commands import Switch
from pokemini.arena.movement import check_move
from pokemini.arena.plans import distance
from pokemini.arena.previews import AttackPreview
from pokemini.arena.state import Pokemon, State, must_send, waiting
from pokemini.arena.stats import home_ground, stat
from pokemini.arena.terms import FOE, Phase, Seat, Stat
from pokemini.arena.wording import CONDITION_STATES, attack_summary, rules_text
from pokemini.core.errors import Refused
from pokemini.core.text import counted, listed, percent
from pokemini.grid.cells import Cell, column_name, parse_cell


def prompt(state: State) -> str:
    seat = waiting(state)
    if seat is None:
        return f"The game is over: {str(state.winner).title()} won on turn {state.number}."
    side = state.side(seat)
    if side.active is None:
        choices = listed((f"send {slot + 1} ({side.team[slot].name})" for slot in side.bench), "or")
        return f"{seat.title()} must replace its Pokémon: {choices}."
    can = {
        Phase.BEGINNING: "move, attack, switch, item or end",
        Phase.MOVE: "move, attack or end",
        Phase.ATTACK: "attack, pass or end",
    }.get(state.phase, "item or end")
    return f"{seat.title()} to act with {side.pokemon.name} at {side.at}, {state.phase.title()} Phase: {can}."


def _health(pokemon: Pokemon) -> str:
    if not pokemon.hp:
        return "knocked out"
    notes = [CONDITION_STATES[condition] for condition in sorted(pokemon.conditions)] + ["trapped"] * pokemon.trapped
    return ", ".join([f"HP {pokemon.hp}/{pokemon.card.hp}", f"PP {pokemon.pp}/{pokemon.card.pp}", *notes])


def _side(state: State, seat: Seat) -> list[str]:
    side, who = state.side(seat), seat.title()
    lines = []
    if side.active is not None:
        card, terrain = side.pokemon.card, state.landscape().at(side.cell)
        home = ", its home ground" if state.arena.board.grid.has(home_ground(state, seat), side.cell) else ""
        lines += [
            f"{who}'s {card.name} ({'/'.join(card.types)}), slot {side.active + 1}, at {side.at} "
            f"on {terrain and terrain.label}{home}: {_health(side.pokemon)}.",
            "  " + ", ".join(f"{which.label} {stat(state, seat, which)}" for which in Stat) + ".",
            f"  Weak to {listed(card.weak)}. Resists {listed(card.resist)}.",
            *([f"  Ability {card.ability.name}: {rules_text(card.ability)}"] if card.ability else []),
            *(f"  {a.name}: {attack_summary(a)}. {rules_text(a)}".rstrip() for a in side.pokemon.attacks),
        ]
    for slot, pokemon in enumerate(side.team):
        if slot != side.active:
            lines.append(f"{who}'s slot {slot + 1}: {pokemon.name}, {_health(pokemon)}.")
    items = f"{side.hidden_items} hidden" if side.hidden_items else listed(item.name for item in side.items)
    return [*lines, f"{who}'s items: {items}."]


def _map(state: State) -> list[str]:
    board, landscape = state.arena.board, state.landscape()
    signs = {terrain: sign for sign, terrain in TERRAIN_SIGNS.items()}
    figures = {state.side(seat).at: seat[0].upper() for seat in FOE}

    def sign(cell: Cell) -> str:
        terrain = landscape.at(cell)
        return figures.get(cell) or (signs.get(terrain, ".") if terrain else board.rows[cell.y][cell.x])

    columns = range(board.grid.width)
    names = [column_name(x).rjust(2) for x in columns]
    heads = ["".join(name[part] for name in names) for part in (0, 1)]
    return [
        "Map: R red, B blue, ~ Water, comma Tall Grass, = Ice, ^ Magma, : Sand, # wall, T tree.",
        *(f"    {head}" for head in heads if head.strip()),
        *(f"{y + 1:>3} " + "".join(sign(Cell(x, y)) for x in columns) for y in range(board.grid.height)),
    ]


def describe(state: State) -> list[str]:
    weather = state.weather_now()
    lines = [
        f"Turn {state.number} on {state.arena.name}. Terrain Card: {state.terrain.name if state.terrain else 'none'}.",
        f"Weather: {weather.name}. {rules_text(weather)}" if weather else "Weather: none.",
        *_map(state),
        *(text for seat in FOE for text in _side(state, seat)),
    ]
    if state.red.at and state.blue.at:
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
    return ", ".join([*parts, f"knock-out {percent(odds.knock_out, 1)}."])


def _arrivals(state: State, seat: Seat) -> list[str]:
    lines = []
    for slot in state.side(seat).bench:
        arrival = previews.preview_arrival(state, seat, slot)
        ways = [
            f"{label}: {f'{best.attack.name}, {_chances(best)}' if best else 'nothing in reach.'}"
            for label, best in (("Its best", arrival.gives), ("The foe's", arrival.takes))
        ]
        side = arrival.state.side(seat)
        lines.append(f"{arrival.command}: {side.pokemon.name} lands on {side.at}. {' '.join(ways)}")
    return lines


def odds(state: State, about: str) -> list[str]:
    """`about` is a cell to work them out from, or nothing for where the figure stands."""
    seat = waiting(state)
    if seat is None:
        return [prompt(state)]
    if must_send(state):
        return _arrivals(state, seat)
    here, can_move = state, state.phase in rules.MOVE_PHASES
    if about:
        try:
            cell = parse_cell(about)
        except ValueError as error:
            raise Refused(str(error)) from None
        if cell != state.side(seat).at:
            if not can_move:
                raise Refused("The Move Phase is over for this turn", "A12")
            check_move(state, seat, cell)
        here = tactics.placed(state, seat, cell)
    lines = []
    if state.phase in rules.ATTACK_PHASES:
        lines.append(f"From {here.side(seat).at}:")
        lines += [f"  {preview.attack.name}: {_chances(preview)}" for preview in previews.preview_attacks(here)]
    threats = [reply for reply in previews.replies(here) if reply.odds and reply.attack.on_foe]
    lines.append(f"Next turn the foe could reach {here.side(seat).at} with {counted(len(threats), 'attack')}.")
    lines += [f"  {reply.attack.name} from {reply.origin}: {_chances(reply)}" for reply in threats]
    if can_move and not about:
        better = [best for best in previews.best_cases(state) if best.odds and best.origin != state.side(seat).at]
        lines += [f"After move {best.origin}, {best.attack.name}: {_chances(best)}" for best in better]
        if any(isinstance(command, Switch) for command in rules.legal(state)):
            lines += _arrivals(state, seat)
    return lines
