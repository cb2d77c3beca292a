"""What a player may want to know before committing. Every figure comes from the rules themselves."""

from collections.abc import Iterator, Sequence
from functools import partial

from attrs import frozen

from pokemini.core.fast_copy import evolve
from pokemini.core.text import listed
from pokemini.games.arena.content.cards import STRUGGLE, Attack, Faint, Push, Trigger
from pokemini.games.arena.content.enums import FOE, Phase, Seat
from pokemini.games.arena.rules import attack_plan, range_masks, turn
from pokemini.games.arena.rules.attack_plan import CRITICAL_ROLL, Obstacle, Plan
from pokemini.games.arena.rules.commands import END, Command, Send, Switch
from pokemini.games.arena.rules.end_phase import STALLING_FROM, stalling_damage, who_stalls
from pokemini.games.arena.rules.events import Rolled
from pokemini.games.arena.rules.flags import each_target, facing, next_actors
from pokemini.games.arena.rules.movement import PushPath, push_direction, pushed
from pokemini.games.arena.rules.odds import Odds, attack_odds, outcomes, ways_to_roll
from pokemini.games.arena.rules.state import WARN_FROM, Pokemon, State, actor_stands, must_send
from pokemini.grid.cells import Cell, Mask

# Odds already worked out, for positions that differ only in where the figures stand.
Known = dict[object, Odds]
KnownReplies = dict[tuple[Pokemon, Pokemon], Known]  # by who replies, and to whom


@frozen
class AttackPreview:
    plan: Plan
    origin: Cell
    obstacle: Obstacle | None = None
    odds: Odds | None = None
    push: PushPath | None = None
    slam: int = 0
    target_hp: int = 0
    actor: int = 0  # slots
    target: int = 0

    @property
    def attack(self) -> Attack:
        return self.plan.attack

    @property
    def damage(self) -> int:
        """Of an ordinary hit, with its slam."""
        return self.plan.damage() + self.slam

    @property
    def expected(self) -> float:
        """The HP that it takes, on average. Damage beyond the last HP counts for nothing."""
        return float(self.odds.hit) * min(self.damage, self.target_hp) if self.odds else 0.0


def shown_attacks(state: State, seat: Seat) -> list[Attack]:
    """Its attacks, and Struggle once PP pays for none of them."""
    attacks = list(state.side(seat).pokemon.attacks)
    return [*attacks, STRUGGLE] if attack_plan.affordable(state, seat)[0] is STRUGGLE else attacks


def preview_attack(state: State, attack: Attack, known: Known | None = None) -> AttackPreview:
    """The turn player's attack, from where its figure stands."""
    seat = state.turn
    origin, target = state.side(seat).cell, state.foe(seat).cell
    plan = attack_plan.plan(state, seat, attack)
    slots = state.side(seat).active or 0, state.foe(seat).active or 0
    if obstacle := attack_plan.obstacle(state, seat, attack):
        return AttackPreview(plan, origin, obstacle, actor=slots[0], target=slots[1])
    way, slam = None, 0
    if push := range_masks.push_of(state, seat, attack):
        way = pushed(state, FOE[seat], push_direction(origin, target), push.cells)
        slam = push.slam if way.slams else 0
    known, terrain = {} if known is None else known, state.landscape().at
    # Cells matter to the odds only through these, unless the attack pushes more than once.
    ends = way.path[-1] if way and way.path else target
    cells = len(attack.has.of(Push)) > 1 and (origin, target)
    reacts = any(trigger.terrain for side in (state.red, state.blue) for trigger in side.pokemon.card.has.of(Trigger))
    key = (seat, slots, plan, slam, way and way.into, reacts and (terrain(origin), terrain(ends)), cells)
    if key not in known:
        known[key] = attack_odds(evolve(facing(state), phase=Phase.ATTACK), turn.aimed(state, attack))
    return AttackPreview(plan, origin, None, known[key], way, slam, state.foe(seat).pokemon.hp, *slots)


def preview_attacks(state: State, known: Known | None = None) -> list[AttackPreview]:
    return [preview_attack(state, attack, known) for attack in shown_attacks(state, state.turn)]


def _rough_damage(attack: Attack, slamming: Mask, state: State) -> int:
    """Orders cells by expected damage, without working out all the odds from each."""
    seat = state.turn
    plan, push = attack_plan.plan(state, seat, attack), range_masks.push_of(state, seat, attack)
    slam = push.slam if push and state.arena.board.grid.has(slamming, state.side(seat).cell) else 0
    return ways_to_roll(plan.need) * (plan.damage() + slam)


def best_cases(state: State, known: Known | None = None) -> list[AttackPreview]:
    """Each of the turn player's attacks from the cell in reach where it does the most."""
    seat = state.turn
    reachable, usable = range_masks.standing_room(state, seat), range_masks.usable(state, seat)
    previews = []
    for attack in shown_attacks(state, seat):
        cells = range_masks.firing_cells(state, seat, attack, reachable) if attack in usable and attack.on_foe else 0
        parts = range_masks.cells_by_plan(state, seat, attack, cells)
        slamming = range_masks.slamming_cells(state, seat, attack) if parts else 0
        parts = range_masks.split(parts, slamming)
        places = [range_masks.placed(state, seat, range_masks.first_cell(state, part)) for part in parts]
        best = max(places, key=partial(_rough_damage, attack, slamming), default=state)
        previews.append(preview_attack(best, attack, known))
    return previews


def replies(state: State, known: Known | None = None) -> list[AttackPreview]:
    """What the foe could do next turn to the turn player's figure where it stands."""
    return best_cases(range_masks.foe_to_play(state), known)


def attacks_on_any(state: State, known: Known | None = None, moving: bool = False) -> list[AttackPreview]:
    """Each attack on each of the foe's figures, from where the figure stands or, `moving`, from the best cell."""
    targets = each_target(state, state.turn)
    found = [(best_cases if moving else preview_attacks)(there, known) for there in targets]
    return [*found[0], *(preview for previews in found[1:] for preview in previews if preview.attack.on_foe)]


def _replies_in(states: Sequence[State], known: KnownReplies | None) -> Iterator[AttackPreview]:
    """Of every figure that the foe could choose next, and only once for one that stands the same in several."""
    known, seen = {} if known is None else known, set()
    for state in states:
        foe = FOE[state.turn]
        victim = evolve(state.side(state.turn).pokemon, pp=0)  # whichever attack it has paid for
        table = state.red.figures, state.blue.figures, state.side(foe).momentum, state.weather_now(), state.landscape()
        for slot in next_actors(state, foe):
            pair = state.side(foe).team[slot], victim
            if (key := (slot, pair, table)) not in seen:
                seen.add(key)
                yield from replies(state.focused(foe, slot), known.setdefault(pair, {}))


def replies_of_any(state: State, known: KnownReplies | None = None) -> list[AttackPreview]:
    """`replies`, of every figure that the foe could choose next."""
    return list(_replies_in([state], known))


def replies_after(state: State, attack: Attack, known: KnownReplies | None = None) -> list[AttackPreview]:
    """Each of the foe's attacks at its worst, whether this one hits or misses.

    So a push counts, and so do conditions, counters and lost HP. A critical hit counts only if no other can hit.
    In Flags they are the attacks of every figure that the foe could choose next.
    """
    results = outcomes(evolve(facing(state), phase=Phase.ATTACK), turn.aimed(state, attack))
    if attack.on_foe and attack_plan.plan(state, state.turn, attack).need < CRITICAL_ROLL:
        results = [r for r in results if not any(isinstance(event, Rolled) and event.critical for event in r.events)]
    standing = [r.state for r in results if not must_send(r.state) and not r.state.winner and actor_stands(r.state)]
    worst: dict[tuple[int, str], AttackPreview] = {}
    for reply in _replies_in(standing or [state], known):
        key = (reply.actor, reply.attack.name)
        worst[key] = max(worst[key], reply, key=force) if key in worst else reply
    return list(worst.values())


def force(preview: AttackPreview) -> tuple[float, float, int]:
    """Orders attacks: by a fair chance of a knock-out, and then by the HP that they take."""
    if preview.odds is None:
        return -1, 0, 0
    knock_out = float(preview.odds.knock_out)
    return knock_out if knock_out > 0.25 else 0, preview.expected, preview.damage


def strongest(previews: list[AttackPreview]) -> AttackPreview | None:
    return max((preview for preview in previews if preview.odds and preview.attack.on_foe), key=force, default=None)


def surest(ranked: list[AttackPreview]) -> AttackPreview:
    """The first of these, unless a later one is likelier to knock the foe out and gives up only PP or side effects."""
    best = ranked[0]
    for other in ranked[1:]:
        if (
            best.odds
            and other.odds
            and other.odds.hp_after == 0
            and other.odds.knock_out > best.odds.knock_out
            and other.odds.own_knock_out <= best.odds.own_knock_out
            and other.expected >= best.expected
        ):
            best = other
    return best


@frozen
class ArrivalPreview:
    """A switch or a replacement: where it lands, and the best attack each way after a move."""

    command: Command
    state: State
    gives: AttackPreview | None = None
    takes: AttackPreview | None = None


def _as_turn_of(state: State, seat: Seat) -> State:
    return range_masks.foe_to_play(evolve(state, turn=FOE[seat]))


def preview_arrival(state: State, seat: Seat, slot: int) -> ArrivalPreview:
    command = Send(slot) if state.side(seat).active is None else Switch(slot)
    after = outcomes(facing(state), command)[0].state
    if must_send(after):
        return ArrivalPreview(command, after)
    after = after.focused(seat, slot)
    own_turn = _as_turn_of(after, seat)
    mine, theirs = attacks_on_any(own_turn, moving=True), replies_of_any(own_turn)
    survived = [preview for preview in mine if Faint not in preview.attack.has]
    return ArrivalPreview(command, after, strongest(survived), strongest(theirs))


def falls_in_end_phase(state: State) -> bool:
    """Whether ending the turn now would knock out the turn player's Pokémon."""
    slot = state.side(state.turn).active or 0
    return END in turn.legal(state) and not outcomes(state, END)[0].state.side(state.turn).team[slot].hp


def stalling_warning(state: State) -> str | None:
    """A39, from the sixth quiet turn: the count, and who would be hurt."""
    if not state.stalling or state.winner or must_send(state) or state.loud or state.quiet + 1 < WARN_FROM:
        return None
    count = state.quiet + 1
    who = listed(seat.title() for seat in who_stalls(state))
    if damage := stalling_damage(count):
        return f"Quiet turn {count}: stalling costs {who} {damage} HP"
    return f"Quiet turn {count} of {STALLING_FROM}: stalling hurts {who}"
