"""A card's rules text, generated from its effects so that the two cannot disagree."""

import attrs

from pokemini.core.text import counted, listed, sentence
from pokemini.games.arena.content import cards
from pokemini.games.arena.content.enums import (
    LONG_FROM,
    Attacks,
    Condition,
    Covers,
    Kind,
    Moment,
    Plight,
    Stat,
    Target,
    Terrain,
)

CONDITION_TAGS = dict(zip(Condition, ("PSN", "PAR", "BRN", "CNF", "SLP", "ATR"), strict=True))
CONDITION_STATES = dict(
    zip(Condition, ("poisoned", "paralysed", "burned", "confused", "asleep", "attracted"), strict=True)
)
CONDITION_NOTES = {
    Condition.POISON: "1 damage each End",
    Condition.PARALYSIS: "Spd halved, 50% fail",
    Condition.BURN: "Atk halved, 2 each End",
    Condition.CONFUSION: "50% hurts itself",
    Condition.SLEEP: "asleep; 50% wakes",
    Condition.ATTRACTION: "50% will not attack",
}
TERRAIN_NOTES = {
    Terrain.NORMAL: "no effect",
    Terrain.WATER: "half speed, but not for Water types",
    Terrain.GRASS: "attacks made from it have half their range",
    Terrain.ICE: "no turning on it, but for Ice types",
    Terrain.MAGMA: "1 damage in your End Phase, but not for Fire types",
    Terrain.SAND: "half speed, but not for Ground types",
}
_INFLICTS = dict(zip(Condition, ("poisons", "paralyses", "burns", "confuses", "lulls", "attracts"), strict=True))
_MOMENTS = {
    Moment.ARRIVES: "when it comes in",
    Moment.LEAVES: "when it is switched out",
    Moment.HITS: "when its {}attack hits",
    Moment.IS_HIT: "when any {}attack hits it",
    Moment.IS_TOUCHED: "when any {}attack of range 0 hits it",
    Moment.KNOCKS_OUT: "when it knocks a foe out",
    Moment.TURN_ENDS: "at the end of its turn",
}
_PLIGHTS = {Plight.LOW_HP: "at half HP or less", Plight.AILING: "while it has a condition"}
_ATTACKS = {
    Attacks.ALL: "attacks",
    Attacks.CLOSE: f"attacks of range {LONG_FROM - 1} or less",
    Attacks.LONG: f"attacks of range {LONG_FROM} or more",
    Attacks.PHYSICAL: "physical attacks",
    Attacks.SPECIAL: "special attacks",
    Attacks.PUSHING: "attacks that push",
}
_ANY_ATTACK = cards.Attack(name="Any", type="Normal", kind=Kind.PHYSICAL, pp=1)
_PLAIN: dict[type, tuple[str, str]] = {
    cards.Drain: ("the user heals half the damage dealt", "drain"),
    cards.Faint: ("the user is knocked out", "user faints"),
    cards.Transform: ("it takes on the foe's types, stats and attacks until it leaves", "copy foe"),
    cards.Revive: ("a knocked-out Pokémon returns to the bench with half its HP", "revive"),
    cards.Weatherproof: ("weather does not hurt it", "no wear"),
    cards.NoCriticals: ("critical hits on it are not doubled", "no criticals"),
    cards.NoRecoil: ("it takes no recoil, except from Struggle", "no recoil"),
    cards.Steady: ("it cannot be pushed", "no pushing it"),
    cards.KeepStats: ("the foe cannot lower its stats", "stats stay up"),
    cards.HoldFoe: ("the foe cannot be switched out", "foe cannot switch"),
    cards.Pierce: ("its attacks are never resisted", "never resisted"),
    cards.SeeThrough: ("its ranged attacks ignore walls and trees", "shoots through walls"),
}


def _situation(effect: cards.Situational) -> str:
    parts = [f"on {effect.terrain.label}"] if effect.terrain else []
    parts += [f"in {effect.weather}"] if effect.weather else []
    parts += [_PLIGHTS[effect.plight]] if effect.plight else []
    return "".join(f" {part}" for part in parts)


def _brief_situation(effect: cards.Situational) -> str:
    return _situation(effect).replace(" or less", "").replace("while it has a condition", "if ailing")


def _conditions(conditions: tuple[Condition, ...]) -> tuple[str, str]:
    if set(conditions) == set(Condition):
        return "every condition", "all"
    return listed(conditions), " ".join(CONDITION_TAGS[condition] for condition in conditions)


def _effect_text(effect: cards.Deed, whom: str) -> tuple[str, str]:
    """`whom` is "the target", "the user", "the foe" or "it"."""
    own = "own " if whom == "the user" else "foe " if whom == "the foe" else ""
    match effect:
        case cards.Inflict(condition=condition):
            asleep = " to sleep" if condition is Condition.SLEEP else ""
            return f"{_INFLICTS[condition]} {whom}{asleep}", f"{own}{CONDITION_TAGS[condition]}"
        case cards.Cure():
            full, brief = _conditions(effect.conditions)
            return f"cures {whom} of {full}", f"cure {brief}"
        case cards.Counters():
            return f"{whom} gets {effect.by:+} {effect.stat.label}", f"{own}{effect.stat.short} {effect.by:+}"
        case cards.ClearCounters():
            return f"{whom} loses all counters", "reset"
        case cards.Heal():
            return f"{whom} heals {effect.amount} HP", f"heal {effect.amount}"
        case cards.RestorePp():
            return f"{whom} regains {effect.amount} PP", f"PP +{effect.amount}"
        case cards.SapPp():
            return f"{whom} loses {effect.amount} PP", f"{own}PP -{effect.amount}"
        case cards.Recoil():
            return f"the user takes {effect.amount} damage", f"recoil {effect.amount}"
        case cards.Hurt():
            return f"{whom} takes {effect.amount} damage", f"{own}HP -{effect.amount}"
        case cards.Trap():
            return f"{whom} cannot be switched out", "trap"
        case cards.Push():
            slam = f", for {effect.slam} damage if a wall or the edge stops it" if effect.slam else ""
            return f"pushes the target {counted(effect.cells, 'cell')}{slam}", f"push {effect.cells}"
        case cards.Teach(attack=attack):
            return f"teaches {attack.name} ({attack_summary(attack)})", f"teach {attack.name}"
    return _PLAIN[type(effect)]


def _trigger(trigger: cards.Trigger) -> tuple[str, str]:
    effects = [_effect_text(effect, "the foe" if effect.on is Target.FOE else "it") for effect in trigger.effects]
    full = listed(text if text.startswith(("it ", "the ")) else f"it {text}" for text, _ in effects)
    moment = _MOMENTS[trigger.when].format(f"{trigger.type} " if trigger.type else "")
    roll = f" on a roll of {trigger.roll} or more" if trigger.roll else ""
    times = {None: "", 1: ", once a battle"}.get(trigger.times, f", {trigger.times} times a battle")
    cue = trigger.when.replace("is-", "if ").replace("-", " ") + (f" {trigger.roll}+" if trigger.roll else "")
    return (
        f"{moment}{roll}{_situation(trigger)}, {full.replace('cures it', 'is cured')}{times}",
        f"{cue}: {', '.join(brief for _, brief in effects)}",
    )


def _stats(stats: tuple[Stat, ...]) -> tuple[str, str]:
    return listed(stat.label for stat in stats), " ".join(stat.short for stat in stats)


def _trait(effect: cards.Effect, in_weather: bool) -> tuple[str, str]:
    match effect:
        case cards.Charge():
            far = f"{effect.cells} or more columns or rows from where its turn began"
            return f"Charge: {effect.by:+} damage if the user is {far}", f"charge {effect.by:+}"
        case cards.Brace():
            return f"Brace: {effect.by:+} damage if the user has not moved", f"brace {effect.by:+}"
        case cards.Exploit():
            return f"{effect.by:+} damage if the target has a condition", f"ailing {effect.by:+}"
        case cards.Desperate():
            return f"{effect.by:+} damage if the user has half its HP or less", f"low HP {effect.by:+}"
        case cards.Aim():
            return f"{effect.by:+} to the attack roll", f"aim {effect.by:+}"
        case cards.DamageBonus():
            whose = f"{'' if in_weather else 'its '}{f'{effect.type} ' if effect.type else ''}attacks"
            brief = f"{effect.type or 'damage'} {effect.by:+}{_brief_situation(effect)}"
            return f"{whose} deal {effect.by:+} damage{_situation(effect)}", brief
        case cards.Armor():
            kind = f"{effect.type} " if effect.type else ""
            brief = f"{kind}hits {-effect.by:+}{_brief_situation(effect)}"
            return f"{kind}attacks on it deal {-effect.by:+} damage{_situation(effect)}", brief
        case cards.Boost():
            full, brief = _stats(effect.stats)
            return (f"{effect.by:+} {full}{_situation(effect)}", f"{brief} {effect.by:+}{_brief_situation(effect)}")
        case cards.HomeGround(terrain=terrain):
            where = f"on {terrain.label}" if terrain else "next to a wall or tree"
            brief = f"Def {effect.by:+} on {terrain}" if terrain else f"Def {effect.by:+} by walls"
            return f"Home ground: {effect.by:+} Defense and Special Defense {where}", brief
        case cards.Range():
            return (f"{'' if in_weather else 'its '}ranged attacks get {effect.by:+} range", f"range {effect.by:+}")
        case cards.Wear():
            spared = f", except {listed(effect.spares)} types" if effect.spares else ""
            return (f"a Pokémon takes {effect.amount} damage in its own End Phase{spared}", f"wear {effect.amount}")
        case cards.SetTerrain():
            return f"while it is active, all terrain is {effect.terrain.label}", f"all is {effect.terrain}"
        case cards.SetWeather():
            return (f"while it is active, the weather is {effect.weather.name}", f"brings {effect.weather.name}")
        case cards.Negate():
            return f"{effect.type} attacks deal it no damage", f"{effect.type}-proof"
        case cards.Immune():
            full, brief = _conditions(effect.conditions)
            return f"it is immune to {full}", f"no {brief}"
        case cards.Stride():
            brief = "any terrain" if len(effect.terrains) > 2 else " ".join(effect.terrains)
            return (f"it is not hindered by {listed((t.label for t in effect.terrains), 'or')}", f"ignores {brief}")
        case cards.Pressure():
            return f"attacks on it cost {effect.by} more PP", f"foe pays +{effect.by} PP"
        case cards.Lucky():
            return f"its attacks' effects need {effect.by} less on the roll", f"effect rolls {effect.by:+}"
        case cards.Endure():
            times = "once" if effect.times == 1 else f"{effect.times} times"
            return (f"{times} a battle, a hit that would knock it out from 2 HP or more leaves it 1", "endures a KO")
        case cards.Trigger():
            return _trigger(effect)
    return _PLAIN[type(effect)]


def _whom(card: cards.Card, effect: cards.Deed) -> str:
    if not isinstance(card, cards.Attack):
        return "the Pokémon"
    return "the target" if card.on_foe and effect.on is not Target.SELF else "the user"


def _phrases(card: cards.Card) -> list[tuple[str, str]]:
    phrases = []
    for effect in getattr(card, "effects", ()):
        if not isinstance(effect, cards.Deed):
            phrases.append(_trait(effect, isinstance(card, cards.Weather)))
            continue
        full, brief = _effect_text(effect, _whom(card, effect))
        if isinstance(card, cards.Attack) and not card.on_foe:
            brief = brief.removeprefix("own ")
        if effect.roll is not None:
            full, brief = f"on a roll of {effect.roll} or more, {full}", f"{brief} on {effect.roll}+"
        phrases.append((full, brief))
    return [*phrases, _additions(card)] if isinstance(card, cards.Perk) and card.adds else phrases


def _additions(perk: cards.Perk) -> tuple[str, str]:
    """What a perk adds to attacks, in the words of an attack's card."""
    phrases = _phrases(attrs.evolve(_ANY_ATTACK, effects=perk.adds))
    fulls, briefs = zip(*map(_addition, perk.adds, phrases), strict=True)
    return f"its {_ATTACKS[perk.to]} gain this: {'; '.join(fulls)}", ", ".join(briefs)


def _addition(effect: cards.Effect, phrase: tuple[str, str]) -> tuple[str, str]:
    if not isinstance(effect, cards.Push) or effect.roll is not None:
        return phrase[0].removeprefix("Charge: ").removeprefix("Brace: "), phrase[1]
    full, brief = f"+{counted(effect.cells, 'cell')} of push", f"push +{effect.cells}"
    if effect.slam:
        return f"{full}, and +{effect.slam} damage if that slams", f"{brief}, slam +{effect.slam}"
    return full, brief


def rules_text(card: cards.Card) -> str:
    """What an attack, ability, item, Terrain Card or Weather Card does, beyond its numbers."""
    if isinstance(card, cards.TerrainCard):
        where = "The whole arena becomes" if card.covers is Covers.ALL else "The arena's zones become"
        return f"{where} {card.terrain.label}: {TERRAIN_NOTES[card.terrain]}."
    text = " ".join(sentence(full) for full, _ in _phrases(card))
    return text or ("" if isinstance(card, cards.Attack) else "No effect.")


def deeds_text(attack: cards.Attack) -> list[str]:
    """What a hit does, in whole words, besides its damage, its push and the user's fainting."""
    return [
        _effect_text(effect, _whom(attack, effect))[0] + (f" on {effect.roll}+" if effect.roll else "")
        for effect in attack.effects
        if isinstance(effect, cards.Deed) and not isinstance(effect, cards.Push | cards.Faint)
    ]


def gist(card: cards.Attack | cards.Item) -> str:
    """The first thing that it does, without the abbreviations of `brief_text`."""
    deed = next((effect for effect in card.effects if isinstance(effect, cards.Deed)), None)
    if deed is None or isinstance(deed, cards.Teach):
        return brief_text(card)
    whom = "the foe" if _whom(card, deed) == "the target" else "it"
    return _effect_text(deed, whom)[0].removeprefix("it ")


def brief_text(card: cards.Card) -> str:
    """The same in a few words, for a narrow panel."""
    if isinstance(card, cards.TerrainCard):
        return f"{'everything becomes' if card.covers is Covers.ALL else 'the zones become'} {card.terrain.label}"
    return ", ".join(brief for _, brief in _phrases(card))


def attack_summary(attack: cards.Attack) -> str:
    damage = [f"{attack.damage} damage"] if attack.damage else []
    reach = f"range {attack.range}" if attack.on_foe else "on the user"
    kind = "no type" if attack is cards.STRUGGLE else attack.type
    return ", ".join([kind, attack.kind, f"{attack.pp} PP", *damage, reach])
