"""`choices`: the few distinct things worth doing, in the order of the cards and the team."""

from collections.abc import Iterator, Sequence
from functools import reduce

from pokemini.core.errors import Refused
from pokemini.core.fast_copy import evolve
from pokemini.core.game import Alternative
from pokemini.core.text import listed, normalise
from pokemini.games.arena.content.cards import Attack, Cure, Faint, Heal, Push, RestorePp, Teach
from pokemini.games.arena.content.enums import Seat
from pokemini.games.arena.rules import commands, previews, range_masks, turn
from pokemini.games.arena.rules.commands import END, Choose, Command, Move, PlayItem, Switch
from pokemini.games.arena.rules.flags import facing
from pokemini.games.arena.rules.items import item_effects
from pokemini.games.arena.rules.odds import outcomes
from pokemini.games.arena.rules.previews import ArrivalPreview, AttackPreview
from pokemini.games.arena.rules.reducer import apply_event
from pokemini.games.arena.rules.shots import Shot
from pokemini.games.arena.rules.state import Pokemon, State, actor_stands, must_choose, must_send
from pokemini.games.arena.rules.views import View
from pokemini.games.arena.text import facts, pruning
from pokemini.games.arena.text.card_text import rules_text
from pokemini.games.arena.text.description import health
from pokemini.games.arena.text.spots import Spots
from pokemini.grid.cells import Cell, Mask, gap_squared

HELP = (("choices all", "also the weaker attacks, switches and items; in Flags, choices N tries a ready figure"),)


def _line(plan: Sequence[Command], *told: str) -> Alternative:
    return Alternative([str(command) for command in plan], "; ".join(filter(None, told)))


def _does_something(state: State, attack: Attack) -> bool:
    """Of an attack on its user, which may have nothing to heal or to raise."""
    after = outcomes(state, turn.aimed(state, attack))[-1].state.side(state.turn)
    before = state.side(state.turn).pokemon
    return after.active is None or evolve(after.pokemon, pp=before.pp) != before


class _Turn:
    """The lines for a figure that may still attack."""

    def __init__(self, state: State, everything: bool) -> None:
        self._everything = everything
        self._state, self._seat, self._spots = state, state.turn, Spots(state)
        self._known: previews.KnownReplies = {}
        self._last_answer = ""
        self.aims = self._aims()

    def _at(self, cell: Cell) -> State:
        return range_masks.placed(self._state, self._seat, cell)

    def _walk(self, cell: Cell) -> list[Command]:
        return [] if cell == self._spots.here else [Move(cell)]

    def _where(self, cell: Cell) -> str:
        ground = facts.ground(self._at(cell), self._seat)
        return f"stay at {cell}, {ground}" if cell == self._spots.here else ground

    def _answer(self, there: State, replies: list[AttackPreview]) -> str:
        """Lines are heard in order, so one that repeats the last is cut short."""
        before, self._last_answer = self._last_answer, facts.foes_answer(there, replies)
        return "same answer" if self._last_answer == before and previews.strongest(replies) else self._last_answer

    def _attack(self, there: State, preview: AttackPreview) -> Alternative:
        assert preview.odds
        attack, cell, foe = preview.attack, preview.origin, there.foe(self._seat)
        target = f"{foe.pokemon.name}{' on its flag' if foe.at in there.flags else ''}, "
        told = f"{target if there.flags and attack.on_foe else ''}{facts.attack_facts(preview)}"
        plan = [*self._walk(cell), turn.aimed(there, attack)]
        if preview.odds.own_knock_out == 1 or (preview.odds.knock_out == 1 and not there.flags):
            self._last_answer = ""
            return _line(plan if preview.odds.own_knock_out else [*plan, END], self._where(cell), told)
        reply = self._answer(there, previews.replies_after(there, attack, self._known))
        return _line([*plan, END], self._where(cell), told, reply)

    def _unless_as_safe_here(self, shot: Shot, cell: Cell) -> Cell:
        """The spots are ranked with the foe where it stands, but a push moves it, and may give it a run-up."""
        here, attack = self._spots.here, turn.attack_of(self._state, self._seat, shot.command)
        if cell == here or here not in shot.cells or cell in self._state.flags or Push not in attack.has:
            return cell

        def danger(at: Cell) -> tuple[float, float, int]:
            there = turn.with_target(self._at(at), self._seat, shot.command)
            reply = previews.strongest(previews.replies_after(there, attack, self._known))
            return previews.force(reply) if reply else (-1, 0, 0)

        return min((here, cell), key=danger)

    def _aims(self) -> list[tuple[State, AttackPreview]]:
        found = []
        for shot, cell in self._spots.shots():
            there = turn.with_target(self._at(self._unless_as_safe_here(shot, cell)), self._seat, shot.command)
            found.append((there, previews.preview_attack(there, turn.attack_of(there, self._seat, shot.command))))
        found = list({(p.origin, p.attack.name, p.target): (there, p) for there, p in found}.values())
        if self._everything:
            return found
        return [aim for aim in found if not any(pruning.outdoes(self._spots, other, aim[1]) for _, other in found)]

    def _wait(self, cell: Cell, why: str) -> Alternative:
        there = self._at(cell)
        reply = self._answer(there, previews.replies_of_any(there, self._known))
        return _line([*self._walk(cell), END], self._where(cell), why, reply)

    def _flag_walks(self) -> Iterator[tuple[Cell, str]]:
        state, spots = self._state, self._spots
        for flag in state.flags:
            holder = state.figure_at(flag)
            if spots.grid.has(spots.room, flag):
                yield flag, ""
            elif not holder or holder[0] is not self._seat:
                cell = spots.one(spots.towards(flag, spots.off_magma()))
                yield cell, f"{facts.away(cell, flag)} the flag at {flag}"

    def _walks(self, can_attack: bool) -> dict[Cell, str]:
        """Cells from which to attack nobody, and what each is for. An attack on the user is made from the first."""
        spots, foe = self._spots, self._state.foe(self._seat)
        goal = min((at for _, at in foe.figures), key=lambda at: gap_squared(at, spots.here))

        def nearest(cells: Mask) -> tuple[Cell, str]:
            cell = spots.one(spots.towards(goal, cells))
            return cell, "" if can_attack else f"{facts.away(cell, goal)} the foe"

        found = sorted(self._flag_walks(), key=lambda walk: walk[0] not in self._state.flags)
        found.append(nearest(spots.safest(spots.room)))
        if not (can_attack or self._state.flags):
            found += [nearest(cells) for cells in (spots.home, spots.off_magma()) if cells]
        return {cell: next(why for same, why in found if same == cell) for cell, _ in found}

    def lines(self) -> list[Alternative]:
        spots, aims = self._spots, self.aims
        walks = self._walks(bool(aims))
        there = self._at(next(iter(walks)))
        own = [a for a in range_masks.usable(there, self._seat) if not a.on_foe and _does_something(there, a)]
        found = [self._attack(*aim) for aim in aims]
        found += [self._attack(there, previews.preview_attack(there, attack)) for attack in own]
        least = min((spots.harm_at(preview.origin) for _, preview in aims), default=None)
        for cell, why in walks.items():
            if (
                least is None
                or there.flags
                or self._everything
                or spots.room == spots.grid.bit(cell)
                or spots.harm(spots.room) < least
            ):
                found.append(self._wait(cell, why))
        return found


def _arrival(state: State, seat: Seat, slot: int, arrival: ArrivalPreview) -> Alternative:
    after, pokemon = arrival.state, state.side(seat).team[slot]
    plan: list[Command] = [arrival.command, END] if isinstance(arrival.command, Switch) else [arrival.command]
    who = ", ".join([pokemon.name, f"{pokemon.hp} HP", *facts.match_up(pokemon, facts.opponents(state, seat))])
    if not (cell := after.side(seat).cell_of(slot)):
        return _line(plan, who)
    lands = f"{cell}, {facts.ground(after.focused(seat, slot), seat)}"
    if must_send(after):
        return _line(plan, who, lands)
    gives, takes = arrival.gives, arrival.takes
    return _line(
        plan,
        who,
        lands,
        f"its {gives.attack.name} {facts.chance(gives)}" if gives else "",
        f"foe's {takes.attack.name} {facts.chance(takes)}" if takes else "out of reach",
    )


def _gains(before: Pokemon, after: Pokemon) -> str:
    """What it really gets, which may be less than the card says."""
    amounts = ((before.hp, after.hp, "HP"), (before.pp, after.pp, "PP"))
    gains = [f"goes from {old} to {new} {what}" for old, new, what in amounts if old != new]
    cured = sorted(before.conditions - after.conditions)
    return listed([*gains, *([f"is cured of {listed(cured)}"] if cured else [])])


def _items(state: State, plays: Sequence[PlayItem], everything: bool) -> Iterator[Alternative]:
    """An item that suits the figure in focus is listed for that one alone."""
    side = state.side(state.turn)
    plays = [play for play in plays if everything or not pruning.is_wasteful(state, play)]
    for play in plays:
        item, pokemon = side.held(play.name), side.team[play.slot]
        teaches = any(isinstance(effect, Teach) for effect in item.effects)
        if not everything and play.slot != side.active and (teaches or PlayItem(play.name, side.active or 0) in plays):
            continue
        if all(isinstance(effect, Heal | RestorePp | Cure) for effect in item.effects):
            after = reduce(apply_event, item_effects(state, state.turn, item, play.slot), state)
            yield _line([play], f"{pokemon.name} {_gains(pokemon, after.side(state.turn).team[play.slot])}")
        else:
            does = rules_text(item).replace("The Pokémon", pokemon.name).replace("the Pokémon", pokemon.name)
            yield _line([play], does if pokemon.name in does else f"for {pokemon.name}. {does}")


def _figure(state: State, slot: int) -> Alternative:
    """F4: enough to say which figure should take the turn."""
    there, seat = facing(state, slot), state.turn
    side, room = there.side(seat), range_masks.standing_room(there, seat)
    flags = [str(flag) for flag in state.flags if flag != side.at and state.arena.board.grid.has(room, flag)]
    aims = [aim for aim in previews.attacks_on_any(there, moving=True) if Faint not in aim.attack.has]
    best = previews.strongest(aims)
    return _line(
        [Choose(slot)],
        f"{side.pokemon.name} at {side.at} on {facts.ground(there, seat)}, {health(side.pokemon, pp=False)}",
        f"reaches the flag at {listed(flags, 'or')}" if flags else "",
        f"{best.attack.name} on {there.foe(seat).team[best.target].name} {facts.chance(best)}" if best else "no attack",
    )


def _turn(state: State, everything: bool) -> list[Alternative]:
    seat, legal = state.turn, turn.legal(state)
    found, best = [_line([END], "end your turn")], 0.0
    if actor_stands(state) and state.phase in turn.ATTACK_PHASES:
        acting = _Turn(state, everything)
        found = acting.lines()
        best = max((aim.expected for _, aim in acting.aims if Faint not in aim.attack.has), default=0.0)
    for slot in (command.slot for command in legal if isinstance(command, Switch)):
        arrival = previews.preview_arrival(state, seat, slot)
        if everything or not pruning.gains_nothing(state, arrival, best):
            found.append(_arrival(state, seat, slot, arrival))
    return [*found, *_items(state, [command for command in legal if isinstance(command, PlayItem)], everything)]


def choices(view: View, about: str) -> list[Alternative]:
    """`about` is "all", or in Flags a ready figure, to hear its turn before choosing it."""
    state, everything = view.state, normalise(about) == "all"
    if about and not everything:
        if not must_choose(state):
            raise Refused("Type choices, or choices all. It takes a name only in Flags, before you choose a figure")
        choose = commands.parse(f"choose {about}", view.me)
        ((_, chosen),) = view.outcomes(choose)
        return [Alternative([str(choose), *plan], told) for plan, told in _turn(chosen.state, False)]
    if seat := must_send(state):
        slots = state.side(seat).bench
        return [_arrival(state, seat, slot, previews.preview_arrival(state, seat, slot)) for slot in slots]
    return [_figure(state, slot) for slot in view.me.ready] if must_choose(state) else _turn(state, everything)
