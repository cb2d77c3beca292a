"""What summoning and attacks cost (D23 to D26, D29), and paying."""

from functools import lru_cache

from pokemini.core.errors import Refused
from pokemini.games.duel.content import mana
from pokemini.games.duel.content.cards import Attack, Do, Pokemon


def _counting(paid: str, attack: Attack) -> str:
    """D25: the permanent mana that counts."""
    return "" if Do.DISCARD in attack.amounts else paid


def use_cost(card: Pokemon, paid: str, attack: Attack) -> str:
    """What must be tapped at each use."""
    return mana.missing(attack.cost + card.type * attack.amounts.get(Do.DISCARD, 0), _counting(paid, attack))


def extra_count(card: Pokemon, paid: str, attack: Attack, tapped: str) -> int:
    """D26."""
    if Do.EXTRA not in attack.amounts:
        return 0
    held, cost = _counting(paid, attack) + tapped, attack.cost + card.type * attack.amounts.get(Do.DISCARD, 0)
    spare = len(held) - len(cost)
    typed = spare if card.type == mana.ANY else held.count(card.type) - cost.count(card.type)
    return max(0, min(attack.amounts[Do.EXTRA], typed, spare))


def direct_cost(card: Pokemon) -> str:
    """D29."""
    dearest = max(reversed(card.attacks), key=lambda attack: len(attack.cost))
    return mana.tidy(dearest.cost + "".join(attack.cost for attack in card.attacks))


@lru_cache(maxsize=1024)
def summoning_costs(card: Pokemon) -> tuple[str, ...]:
    """The payments worth making, the cheapest first: for either attack, for both, and for extra energy."""
    cheapest = min((attack.cost for attack in card.attacks), key=len)
    lasting = [attack for attack in card.attacks if Do.DISCARD not in attack.amounts]
    both = mana.covering(lasting[0].cost, lasting[-1].cost) if lasting else cheapest
    extras = [
        mana.covering(both, attack.cost + card.type * count)
        for attack in lasting
        for count in range(1, attack.amounts.get(Do.EXTRA, 0) + 1)
    ]
    return tuple(sorted(dict.fromkeys([cheapest, *(attack.cost for attack in lasting), both, *extras]), key=len))


def _untapped(ready: str) -> str:
    return f"you have {ready} untapped" if ready else "you have no untapped energy"


def pay_for(what: str, cost: str, ready: str, named: str | None, rule: str, or_more: bool = False) -> str:
    """The mana to tap: that which was named, or else by D4."""
    if named is None:
        paid = mana.payment(cost, ready)
        if paid is None:
            raise Refused(f"{what} costs {cost}, and {_untapped(ready)}", rule)
        return paid
    if mana.without(named, ready):
        raise Refused(f"You cannot tap {named}: {_untapped(ready)}", "D4")
    if mana.missing(cost, named) or (len(named) > len(cost) and not or_more):
        raise Refused(f"{what} costs {cost or 'nothing'}, not {named}", rule)
    return mana.tidy(named)


def pay_for_pokemon(card: Pokemon, ready: str, named: str | None, rule: str) -> str:
    """D23. Unasked it pays for the first attack, or for the second if only that can be paid."""
    costs = [attack.cost for attack in card.attacks]
    cost = next((cost for cost in costs if not mana.missing(cost, named or ready)), costs[0])
    return pay_for(card.name, cost, ready, named, rule, or_more=True)
