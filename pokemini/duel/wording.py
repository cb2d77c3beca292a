"""Cards and creatures in words, written from their effects. Numbers are as played: printed ones divided by 10."""

from pokemini.core.text import counted, listed
from pokemini.duel import mana
from pokemini.duel.cards import SCALE, Attack, Card, Condition, Creature, Do, Effect, Energy, Pokemon, Trainer
from pokemini.duel.conditions import CONFUSION_DAMAGE, TURNS
from pokemini.duel.costs import extra_count, use_cost
from pokemini.duel.decks import Rules
from pokemini.duel.state import State, Unit

ADJECTIVES = dict(zip(Condition, ("poisoned", "burned", "confused", "paralysed", "asleep"), strict=True))
TAGS = dict(zip(Condition, ("PSN", "BRN", "CNF", "PAR", "SLP"), strict=True))
WALKS = dict(zip(mana.TYPES, ("Forest", "Mountain", "Island", "Plains", "Swamp", "Fighting"), strict=True))
_UNDER_COINS = {
    Condition.POISON: "1 damage as each of its turns begins",
    Condition.BURN: "1 damage as each of its turns begins",
    Condition.CONFUSION: f"tails in combat: it drops out and takes {CONFUSION_DAMAGE}",
    Condition.PARALYSIS: "tails in combat: it drops out; no landwalk",
    Condition.SLEEP: "tapped until heads, as its turn begins",
}
_UNDER_COUNTERS = {
    Condition.POISON: "1 less toughness for each counter",
    Condition.BURN: "its player loses 1 life a counter each turn",
    Condition.CONFUSION: "tails when it attacks: it hits itself",
    Condition.PARALYSIS: "tails in combat: it drops out",
    Condition.SLEEP: "it cannot attack, and blocks for no damage",
}
_TRAINING = {
    Do.HEAL: "Heal {} damage from one of your creatures.",
    Do.CURE: "End all conditions of one of your creatures.",
    Do.BOOST: "One of your creatures hits for {} more this turn.",
    Do.DRAW: "Draw {}.",
    Do.SEARCH: "Take a Pokémon from your library into your hand.",
    Do.SWITCH: "Swap a free Pokémon with a waiting one, at no retreat cost.",
    Do.SKIP_STAGE: "Evolve straight to a stage 2 card from your hand, paying for it as usual.",
    Do.FOSSIL: "It stays in play, for a Pokémon that evolves from a Fossil.",
}


def condition_text(condition: Condition, rules: Rules) -> str:
    return (_UNDER_COUNTERS if rules.counters else _UNDER_COINS)[condition]


def _effect_text(effect: Effect, kind: str, levels: bool) -> str:
    amount = effect.amount
    return {
        Do.INFLICT: f"{'heads: ' * effect.coin}{effect.condition}{f' {amount}' * levels}",
        Do.COINS: f"per heads of {amount}",
        Do.DISCARD: f"all + {kind * amount} each use",
        Do.EXTRA: f"+1 a spare {kind}, max {amount}",
        Do.HEAL: f"heals itself {amount}",
        Do.RECOIL: f"{amount} to itself",
        Do.BENCH: f"{amount} to all benched",
    }[effect.do]


def effects_text(card: Pokemon, attack: Attack, levels: bool = True) -> str:
    return ", ".join(["aimed"] * attack.aimed + [_effect_text(effect, card.type, levels) for effect in attack.effects])


def number_text(attack: Attack) -> str:
    return f"{attack.damage // SCALE}{'x' * (Do.COINS in attack.amounts)}" if attack.damage else "-"


def price_text(card: Pokemon, paid: str, attack: Attack) -> str:
    """What a use costs, with this permanent mana."""
    extra = extra_count(card, paid, attack, "")
    return use_cost(card, paid, attack) or (f"free +{extra}" if extra else "free")


def payment_text(card: Pokemon, paid: str) -> str:
    """What this payment would make free."""

    def about(attack: Attack) -> str:
        price = price_text(card, paid, attack)
        return f"{attack.name} {price}" + " a use" * (not price.startswith("free"))

    return ", ".join(map(about, card.attacks))


def kind_text(card: Card) -> str:
    if isinstance(card, Pokemon):
        stage = f"stage {card.stage}, from {card.line[-1]}" if card.stage else "basic"
        return f"{mana.NAMES[card.type]} {'EX ' * card.ex}{stage}"
    if isinstance(card, Creature):
        return f"{card.colour} creature"
    if isinstance(card, Energy):
        return "energy"
    return "artifact" if Do.FOSSIL in card.amounts else "instant trainer" if card.instant else "trainer"


def traits(card: Pokemon) -> list[str]:
    named = (("weak", card.weak), ("resists", card.resists), ("retreat", mana.ANY * card.retreat or "free"))
    walk = [f"{WALKS[card.walk]}walk ({card.walk})"] if card.walk else []
    return [*(f"{name} {value}" for name, value in named if value), *walk]


def rules_text(card: Creature | Trainer | Energy) -> str:
    if isinstance(card, Energy):
        return f"Taps for one {card.type}. You may play one energy a turn."
    if isinstance(card, Creature):
        return f"Hits for {card.power}, at no cost. It never waits, and hits on it wear off each turn."
    return " ".join(_TRAINING[do].format(amount) for do, amount in card.amounts.items())


def card_text(card: Card) -> list[str]:
    if isinstance(card, Pokemon):
        attacks = (
            f"  {number} {a.name}: costs {a.cost}, damage {number_text(a)}; {effects_text(card, a)}".removesuffix("; ")
            for number, a in enumerate(card.attacks, 1)
        )
        return [f"{card.name}: {kind_text(card)}, toughness {card.toughness}, {', '.join(traits(card))}.", *attacks]
    cost = "" if isinstance(card, Energy) else f", costs {card.cost}"
    toughness = f", toughness {card.toughness}" if isinstance(card, Creature) else ""
    return [f"{card.name}: {kind_text(card)}{cost}{toughness}. {rules_text(card)}"]


def held_text(state: State, unit: Unit, condition: Condition) -> str:
    count = unit.level(condition)
    if state.rules.counters:
        return f"{condition} {count}"
    return ADJECTIVES[condition] + (f" for {counted(count - 1, 'more turn')}" if condition in TURNS else "")


def posture(unit: Unit) -> str:
    if unit.wait:
        return f"waits {counted(unit.wait, 'turn')}"
    return "tapped" if unit.tapped else "just arrived" if unit.sick else "untapped"


def unit_text(state: State, unit: Unit) -> str:
    card = unit.card
    parts = [f"{state.health(unit)} of {card.toughness} left", *["free"] * unit.free, posture(unit)]
    parts += [held_text(state, unit, condition) for condition in unit.conditions]
    parts += (
        [f"boosted {unit.boost}"] * bool(unit.boost) + ["summoned directly"] * unit.direct + ["in debt"] * unit.owes
    )
    if isinstance(card, Creature):
        return f"{unit.id} {card.name}: power {card.power}, {', '.join(parts)}."
    attacks = (
        f"{n} {a.name} {number_text(a)} ({price_text(card, unit.paid, a)})" for n, a in enumerate(card.attacks, 1)
    )
    return f"{unit.id} {card.name}: {', '.join(parts)}; paid {unit.paid}; {listed(attacks)}."
