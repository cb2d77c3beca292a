"""What `choices` leaves out, and `choices all` does not. Each test compares facts that the lines themselves give."""

from pokemini.games.arena.content.cards import Deed, Faint, Heal, Push, Recoil, RestorePp
from pokemini.games.arena.rules import previews
from pokemini.games.arena.rules.commands import PlayItem
from pokemini.games.arena.rules.events import Healed, PpChanged
from pokemini.games.arena.rules.items import item_effects
from pokemini.games.arena.rules.previews import ArrivalPreview, AttackPreview
from pokemini.games.arena.rules.state import State
from pokemini.games.arena.rules.stats import is_low
from pokemini.games.arena.text.spots import Spots

_USES_LEFT = 3  # with PP for fewer uses of the stronger attack, a cheaper one is a real choice


def _does_more_than_damage(preview: AttackPreview) -> bool:
    deeds = (effect for effect in preview.attack.effects if isinstance(effect, Deed))
    return any(not deed.roll and not isinstance(deed, Push | Recoil | Faint) for deed in deeds)


def outdoes(spots: Spots, one: AttackPreview, other: AttackPreview) -> bool:
    """Flags has three targets, so there an attack must be the strongest on one, or have to do with a flag."""
    state = spots.state
    if one.target != other.target or Faint in one.attack.has or previews.force(one) <= previews.force(other):
        return False
    if state.flags:
        frees_a_flag = state.foe(state.turn).cell_of(other.target) in state.flags and other.push and other.push.path
        return not frees_a_flag and (other.origin not in state.flags or one.origin == other.origin)
    if _does_more_than_damage(other) or spots.harm_at(one.origin) > spots.harm_at(other.origin):
        return False
    has_pp_to_spare = state.side(state.turn).pokemon.pp >= _USES_LEFT * one.plan.cost
    return one.plan.cost <= other.plan.cost or (has_pp_to_spare and one.expected >= 1.5 * other.expected)


def gains_nothing(state: State, arrival: ArrivalPreview, best: float) -> bool:
    """A switch from a healthy Pokémon, whose attack takes `best` HP on average, to one that would take no more."""
    pokemon = state.side(state.turn).pokemon
    if not best or is_low(pokemon) or pokemon.conditions:
        return False
    return not arrival.gives or arrival.gives.expected <= best


def is_wasteful(state: State, play: PlayItem) -> bool:
    """It would restore less than half of what it can, and do nothing else."""
    side = state.side(state.turn)
    item, pokemon = side.held(play.name), side.team[play.slot]
    most = {type(effect): effect.amount for effect in item.effects if isinstance(effect, Heal | RestorePp)}
    return all(
        (isinstance(event, Healed) and 2 * (event.hp - pokemon.hp) < min(most.get(Heal, 0), pokemon.card.hp))
        or (isinstance(event, PpChanged) and 2 * (event.pp - pokemon.pp) < min(most.get(RestorePp, 0), pokemon.card.pp))
        for event in item_effects(state, state.turn, item, play.slot)
    )
