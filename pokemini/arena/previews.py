"""What a player may want to know before committing. Every figure comes from the rules themselves."""

from functools import partial

from attrs import frozen

from pokemini.arena import plans, rules, tactics
from pokemini.arena.cards import STRUGGLE, Attack, Faint, Push
from pokemini.arena.commands import END, Command, Send, Struggle, Switch, UseAttack
from pokemini.arena.end_phase import STALLING_FROM, stallers, stalling_damage
from pokemini.arena.movement import Shove, push_direction, shove
from pokemini.arena.narration import WARN_FROM
from pokemini.arena.odds import Odds, attack_odds, outcomes, ways_to_roll
from pokemini.arena.plans import Obstacle, Plan
from pokemini.arena.state import State, must_send
from pokemini.arena.terms import FOE, Phase, Seat
from pokemini.core.frozen import evolve
from pokemini.core.text import listed
from pokemini.grid.cells import Cell, Mask

# Odds already worked out, for positions that differ only in where the figures stand.
Known = dict[object, Odds]


@frozen
class AttackPreview:
    plan: Plan
    origin: Cell
    obstacle: Obstacle | None = None
    odds: Odds | None = None
    push: Shove | None = None
    slam: int = 0

    @property
    def attack(self) -> Attack:
        return self.plan.attack

    @property
    def damage(self) -> int:
        """Of an ordinary hit, with its slam."""
        return self.plan.damage() + self.slam

    @property
    def expected(self) -> float:
        return float(self.odds.hit) * self.damage if self.odds else 0.0


def shown_attacks(state: State, seat: Seat) -> list[Attack]:
    """Its attacks, and Struggle once PP pays for none of them."""
    struggling = plans.affordable(state, seat)[0] is STRUGGLE
    return [*state.side(seat).pokemon.attacks, *[STRUGGLE] * struggling]


def preview_attack(state: State, attack: Attack, known: Known | None = None) -> AttackPreview:
    """The turn player's attack, from where its figure stands."""
    seat = state.turn
    origin, target = state.side(seat).cell, state.foe(seat).cell
    plan = plans.plan(state, seat, attack)
    if obstacle := plans.obstacle(state, seat, attack):
        return AttackPreview(plan, origin, obstacle)
    pushed, slam = None, 0
    if push := tactics.push_of(state, seat, attack):
        pushed = shove(state.arena.board.grid, target, push_direction(origin, target), push.cells)
        slam = push.slam if pushed.slams else 0
    known, terrain = {} if known is None else known, state.landscape().at
    # Cells matter to the odds only through these, unless the attack pushes more than once.
    ends = pushed.path[-1] if pushed and pushed.path else target
    key = (seat, plan, slam, terrain(origin), terrain(ends), len(attack.has.of(Push)) > 1 and (origin, target))
    if key not in known:
        command = Struggle() if attack is STRUGGLE else UseAttack(attack.name)
        known[key] = attack_odds(evolve(state, phase=Phase.ATTACK), command)
    return AttackPreview(plan, origin, None, known[key], pushed, slam)


def preview_attacks(state: State, known: Known | None = None) -> list[AttackPreview]:
    return [preview_attack(state, attack, known) for attack in shown_attacks(state, state.turn)]


def _promise(attack: Attack, slamming: Mask, state: State) -> int:
    """Orders cells by expected damage, without working out all the odds from each."""
    seat = state.turn
    plan, push = plans.plan(state, seat, attack), tactics.push_of(state, seat, attack)
    slam = push.slam if push and state.arena.board.grid.has(slamming, state.side(seat).cell) else 0
    return ways_to_roll(plan.need) * (plan.damage() + slam)


def best_cases(state: State, known: Known | None = None) -> list[AttackPreview]:
    """Each of the turn player's attacks from the cell in reach where it does the most."""
    seat = state.turn
    room, usable = tactics.standing_room(state, seat), tactics.usable(state, seat)
    previews = []
    for attack in shown_attacks(state, seat):
        cells = tactics.firing_cells(state, seat, attack, room) if attack in usable and attack.on_foe else 0
        parts = tactics.stances(state, seat, attack, cells)
        slamming = tactics.slamming_cells(state, seat, attack) if parts else 0
        parts = tactics.split(parts, slamming)
        places = [tactics.placed(state, seat, tactics.first_cell(state, part)) for part in parts]
        best = max(places, key=partial(_promise, attack, slamming), default=state)
        previews.append(preview_attack(best, attack, known))
    return previews


def replies(state: State, known: Known | None = None) -> list[AttackPreview]:
    """What the foe could do next turn to the turn player's figure where it stands."""
    return best_cases(tactics.foe_to_play(state), known)


def strongest(previews: list[AttackPreview]) -> AttackPreview | None:
    possible = [preview for preview in previews if preview.odds and preview.attack.on_foe]
    return max(possible, key=lambda p: (p.odds and p.odds.knock_out > 0.25, p.expected), default=None)


@frozen
class ArrivalPreview:
    """A switch or a replacement: where it lands, and the best attack each way after a move."""

    command: Command
    state: State
    gives: AttackPreview | None = None
    takes: AttackPreview | None = None


def _as_turn_of(state: State, seat: Seat) -> State:
    return tactics.foe_to_play(evolve(state, turn=FOE[seat]))


def preview_arrival(state: State, seat: Seat, slot: int) -> ArrivalPreview:
    command = Send(slot) if state.side(seat).active is None else Switch(slot)
    after = outcomes(state, command)[0].state
    if must_send(after):
        return ArrivalPreview(command, after)
    mine, theirs = (best_cases(_as_turn_of(after, who)) for who in (seat, FOE[seat]))
    survived = [preview for preview in mine if Faint not in preview.attack.has]
    return ArrivalPreview(command, after, strongest(survived), strongest(theirs))


def falls_in_end_phase(state: State) -> bool:
    """Whether ending the turn now would knock out the turn player's Pokémon."""
    return END in rules.legal(state) and outcomes(state, END)[0].state.side(state.turn).active is None


def stalling_warning(state: State) -> str | None:
    """A39, from the sixth quiet turn: the count, and who would be hurt."""
    if state.winner or must_send(state) or state.loud or state.quiet + 1 < WARN_FROM:
        return None
    count = state.quiet + 1
    who = listed(seat.title() for seat in stallers(state))
    if damage := stalling_damage(count):
        return f"Quiet turn {count}: stalling costs {who} {damage} HP"
    return f"Quiet turn {count} of {STALLING_FROM}: stalling hurts {who}"
