"""Cards and creatures in words, written from their effects. Numbers are as played: see D12 and D53."""

from pokemini.core.text import counted, listed
from pokemini.games.duel.content import mana
from pokemini.games.duel.content.cards import (
    Ability,
    Attack,
    Card,
    Condition,
    Creature,
    DigitalMonster,
    Do,
    DuelMonster,
    Effect,
    Energy,
    NonPokemon,
    Pokemon,
    Trainer,
)
from pokemini.games.duel.content.decks import Rules
from pokemini.games.duel.rules.conditions import CONFUSION_DAMAGE, TURNS
from pokemini.games.duel.rules.costs import extra_count, use_cost
from pokemini.games.duel.rules.state import State, Unit

PAID = "paid"  # said of an attack that costs nothing more, since "free" is for a Pokémon that does not wait (D17)
ADJECTIVES = dict(zip(Condition, ("poisoned", "burned", "confused", "paralysed", "asleep"), strict=True))
TAGS = dict(zip(Condition, ("PSN", "BRN", "CNF", "PAR", "SLP"), strict=True))
WALKS = dict(zip(mana.TYPES, ("Forest", "Mountain", "Island", "Plains", "Swamp", "Fighting"), strict=True))
_UNDER_COINS = {
    Condition.POISON: "{scale} damage as each of its turns begins",
    Condition.BURN: "{scale} damage as each of its turns begins",
    Condition.CONFUSION: "tails in combat: it drops out and takes {hurt}",
    Condition.PARALYSIS: "tails in combat: it drops out; no abilities",
    Condition.SLEEP: "tapped until heads, as its turn begins",
}
_UNDER_COUNTERS = {
    Condition.POISON: "{scale} less toughness for each counter",
    Condition.BURN: "its player loses {scale} life a counter each turn",
    Condition.CONFUSION: "tails when it attacks: it hits itself",
    Condition.PARALYSIS: "tails in combat: it drops out; no abilities",
    Condition.SLEEP: "it cannot attack, and blocks for no damage",
}
_ABILITIES = {
    Ability.FLYING: "only flyers and lookouts block it",
    Ability.LOOKOUT: "it can block flyers",
    Ability.TIRELESS: "attacking does not tap it",
    Ability.EAGER: "it can attack as it arrives",
    Ability.CRUSHING: "spare damage passes its blocker",
    Ability.ARMOURED: "each hit on it is {} less",
    Ability.VENOMOUS: "its hits poison",
    Ability.MENDING: "it heals {} as its turn begins",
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
    return (_UNDER_COUNTERS if rules.counters else _UNDER_COINS)[condition].format(
        scale=rules.scale, hurt=CONFUSION_DAMAGE[rules.scale]
    )


def ability_text(ability: Ability, scale: int) -> str:
    return _ABILITIES[ability].format(scale)


def options_text(rules: Rules) -> list[str]:
    chosen = (("colours", rules.colour_weakness), ("EX", rules.ex), (f"scale {rules.scale}", rules.scale > 1))
    return ["counters" if rules.counters else "coins", *(name for name, on in chosen if on)]


def scale_text(rules: Rules) -> str:
    return f"This game is at scale {rules.scale}: {rules.life} life, and all but monsters have triple numbers"


def _effect_text(effect: Effect, kind: str, levels: bool) -> str:
    amount = effect.amount
    return {
        Do.INFLICT: f"{'heads: ' if effect.coin else ''}{effect.condition}{f' {amount}' if levels else ''}",
        Do.COINS: f"per heads in {counted(amount, 'flip')}",
        Do.DISCARD: f"all + {kind * amount} each use",
        Do.EXTRA: f"+{effect.scale} a spare {kind}, max {amount * effect.scale}",
        Do.HEAL: f"heals itself {amount}",
        Do.RECOIL: f"{amount} to itself",
        Do.BENCH: f"{amount} to all benched",
    }[effect.do]


def _effect_words(effect: Effect, kind: str) -> str:
    """As it is said aloud, where the card's short form would not do."""
    amount = effect.amount
    return {
        Do.INFLICT: f"{'50% ' if effect.coin else ''}{effect.condition}",
        Do.COINS: f"for each heads of {counted(amount, 'coin')}",
        Do.DISCARD: "",
        Do.EXTRA: "",
    }.get(effect.do, _effect_text(effect, kind, False))


def attack_words(card: Pokemon, attack: Attack, hit: int) -> str:
    effects = (_effect_words(effect, card.type) for effect in sorted(attack.effects, key=lambda e: e.do != Do.COINS))
    return ", ".join(filter(None, (f"{attack.name} {hit}" if attack.damage else attack.name, *effects))).replace(
        ", for each", " for each"
    )


def effects_text(card: Pokemon, attack: Attack, levels: bool = True) -> str:
    effects = [_effect_text(effect, card.type, levels) for effect in attack.effects]
    return ", ".join(["aimed", *effects] if attack.aimed else effects)


def number_text(attack: Attack) -> str:
    return f"{attack.number}{'x' if Do.COINS in attack.amounts else ''}" if attack.damage else "-"


def price_text(card: Pokemon, paid: str, attack: Attack) -> str:
    """What a use costs, with this permanent mana."""
    extra = extra_count(card, paid, attack, "") * attack.scale
    return use_cost(card, paid, attack) or (f"{PAID} +{extra}" if extra else PAID)


def mana_name(kind: str) -> str:
    return "any" if kind == mana.ANY else mana.NAMES[kind]


def mana_words(letters: str) -> str:
    """As it is said aloud."""
    return listed(f"{letters.count(kind)} {mana_name(kind)}" for kind in dict.fromkeys(letters))


def kind_text(card: Card) -> str:
    if isinstance(card, Pokemon):
        stage = f"stage {card.stage}, from {card.line[-1]}" if card.stage else "basic"
        return f"{mana.NAMES[card.type]} {'EX ' if card.ex else ''}{stage}"
    if isinstance(card, Creature):
        return f"{card.colour} creature"
    if isinstance(card, DuelMonster):
        return f"{card.attribute} duel monster"
    if isinstance(card, DigitalMonster):
        return "digital monster"
    if isinstance(card, Energy):
        return "energy"
    return "artifact" if Do.FOSSIL in card.amounts else "instant trainer" if card.instant else "trainer"


def traits(card: Pokemon) -> list[tuple[str, str]]:
    """Each with its mana symbols."""
    named = (("weak", card.weak), ("resists", card.resists))
    retreat = ("retreat", mana.ANY * card.retreat) if card.retreat else ("retreat 0", "")
    walk = [(f"{WALKS[card.walk]}walk", card.walk)] if card.walk else []
    return [*((name, kind) for name, kind in named if kind), retreat, *walk]


def trait_text(name: str, letters: str) -> str:
    return f"{name} {len(letters) if name == 'retreat' else mana.NAMES.get(letters, '')}".strip()


def rules_text(card: NonPokemon | Trainer | Energy) -> str:
    if isinstance(card, Energy):
        return f"Taps for one {card.type}. You may play one energy a turn."
    if isinstance(card, Creature):
        return f"Hits for {card.power}. It never waits, and hits on it wear off."
    if isinstance(card, NonPokemon):
        wounds = "Pokémon's hits on it stay" if isinstance(card, DuelMonster) else "Hits on it wear off"
        return f"Hits for {card.power}, as {mana.NAMES[card.type]}. {wounds}."
    return " ".join(_TRAINING[do].format(amount) for do, amount in card.amounts.items())


def card_text(card: Card) -> list[str]:
    if not isinstance(card, Pokemon | NonPokemon):
        return _face_text(card)
    return [*_face_text(card), *(f"  {a.title()}: {ability_text(a, card.scale)}." for a in card.abilities)]


def _face_text(card: Card) -> list[str]:
    if isinstance(card, Pokemon):
        attacks = (
            f"  {number} {a.name}: costs {a.cost}, damage {number_text(a)}; {effects_text(card, a)}".removesuffix("; ")
            for number, a in enumerate(card.attacks, 1)
        )
        rest = ", ".join(trait_text(*trait) for trait in traits(card))
        return [f"{card.name}: {kind_text(card)}, toughness {card.toughness}, {rest}.", *attacks]
    cost = "" if isinstance(card, Energy) else f", costs {card.cost}"
    toughness = f", toughness {card.toughness}" if isinstance(card, NonPokemon) else ""
    return [f"{card.name}: {kind_text(card)}{cost}{toughness}. {rules_text(card)}"]


def held_text(state: State, unit: Unit, condition: Condition) -> str:
    count = unit.level(condition)
    if state.rules.counters:
        return f"{condition} {count}"
    return ADJECTIVES[condition] + (f" for {counted(count - 1, 'more turn')}" if condition in TURNS else "")


def posture(unit: Unit) -> str:
    if unit.wait:
        return f"waits {counted(unit.wait, 'turn')}"
    return "tapped" if unit.tapped else "just arrived" if unit.settling else "untapped"


def unit_text(state: State, unit: Unit) -> str:
    card = unit.card
    parts = [f"{state.health(unit)} of {card.toughness} left", *(["free"] if unit.free else []), posture(unit)]
    parts += [f"{ability} off" if unit.paralysis else ability for ability in card.abilities]
    parts += [held_text(state, unit, condition) for condition in unit.conditions]
    if unit.boost:
        parts.append(f"boosted {unit.boost}")
    if unit.direct:
        parts.append("summoned directly")
    if unit.owes:
        parts.append("in debt")
    if isinstance(card, NonPokemon):
        return f"{unit.id} {card.name}: power {card.power}, {', '.join(parts)}."
    attacks = (
        f"{n} {a.name} {number_text(a)} ({price_text(card, unit.paid, a)})" for n, a in enumerate(card.attacks, 1)
    )
    return f"{unit.id} {card.name}: {', '.join(parts)}; paid {unit.paid}; {listed(attacks)}."
