"""The words for chips, cards and spaces that narration, descriptions and screens share."""

from collections import Counter
from collections.abc import Iterable

from pokemini.core.text import Line, Span, counted, joined, line, listed, percent
from pokemini.games.journey.content.board import Kind
from pokemini.games.journey.content.cards import Chip, Colour, Effect, Item, Use
from pokemini.games.journey.content.packs import RIVAL, Kit, evolution_bonus
from pokemini.games.journey.rules import odds
from pokemini.games.journey.rules.state import HIDDEN, Names, State, Trainer

UNSEEN = "not in sight"
EFFECTS = {
    Effect.DUNGEON: "Pick one of the facedown yellow chips, and try to catch it.",
    Effect.CENTER: "Revive your whole team.",
    Effect.FIND: "Draw two Item Cards.",
    Effect.WILD: "Name a bin, and try to catch its top chip.",
    Effect.ROCKET: "Discard one of your Item Cards at random.",
    Effect.CHALLENGE: "You may force a battle on a trainer anywhere.",
    Effect.SWAP: "You may swap a chip for one of the same colour in another team.",
    Effect.FLY: "You may fly to any city, and use it.",
}
SPACES = {
    Kind.EVENT: ("draw an Event Card", "an Event"),
    Kind.ITEM: ("draw an Item Card", "1 Item"),
    Kind.CITY: ("draw two Item Cards", "2 Items"),
    Kind.CENTER: ("draw two Item Cards, and revive", "2 Items, revive"),
    Kind.FINAL: ("battle a Rival for the game", "a Rival"),
    Kind.DUNGEON: ("the yellow chips, reached by an Event Card", "yellow chips"),
}


def who(seat: str, state: State | None = None) -> Span:
    if seat == RIVAL:
        return Span(state.battle.rival or "" if state and state.battle else "The Rival", RIVAL)
    return Span(seat.upper(), seat)


def chip_name(kit: Kit, name: str) -> Span:
    return Span(name, f"chip-{kit.chip[name].colour}")


def chip_names(kit: Kit, names: Iterable[str]) -> Line:
    return joined(", ", (chip_name(kit, name) for name in names))


def die(face: int) -> Line:
    return [Span("[", "quiet"), Span(str(face), "strong"), Span("]", "quiet")]


def faces(numbers: Iterable[int]) -> str:
    return listed(map(str, numbers), "or")


def cards_named(kit: Kit, cards: Names) -> str:
    if HIDDEN in cards:
        return counted(len(cards), "card")
    counts = Counter(kit.item[card].name for card in cards)
    return (
        listed(name if count == 1 else f"{name} (x{count})" for name, count in counts.items()) if cards else "no cards"
    )


def short_name(item: Item) -> str:
    return item.word.title()


def item_gist(item: Item) -> str:
    if item.use is Use.BALL:
        return f"catch roll {' '.join(f'{by:+}' for by in item.adjusts)}"
    return {Use.BONUS: "in a battle", Use.POTION: "revives a chip", Use.DOLL: "stops a battle"}[item.use]


def item_text(item: Item) -> str:
    match item.use:
        case Use.BONUS:
            return f"Adds {item.bonus} in a battle. Play up to two, in secret."
        case Use.BALL:
            return (
                f"Play it before a catch roll, to adjust the die by {listed((f'{by:+}' for by in item.adjusts), 'or')}."
            )
        case Use.POTION:
            return "Revives one chip, before you roll or at the end of your turn."
    return "Cancels a battle or a trade that is forced on you."


def chip_text(chip: Chip) -> str:
    caught = f", caught on {faces(chip.catch)}" if chip.catch else ""
    return f"{chip.colour}, {chip.pp} PP, strength {chip.strength}{caught}"


def group_line(state: State, group: Names, team: Names) -> Line:
    """Members that the team lacks are in brackets."""
    members = (chip_name(state.kit, name) if name in team else Span(f"({name})", "quiet") for name in group)
    whole = all(name in team for name in group)
    return line(
        joined(Span(" › ", "quiet"), members), Span(f" +{evolution_bonus(group)}", "good" if whole else "quiet")
    )


def groups_begun(state: State, team: Names) -> list[Names]:
    """The nearest to complete first."""
    groups = dict.fromkeys(group for name in team for group in state.kit.groups_with[name])
    return sorted(groups, key=lambda group: sum(name not in team for name in group))


def whereabouts(state: State, chip: str) -> str:
    for trainer in state.trainers.values():
        if chip in trainer.team:
            return f"with {trainer.seat.upper()}"
    space = next((space for space, name in state.faceup.items() if name == chip), None)
    if space:
        return f"on {state.kit.board.at[space].name}"
    if state.quarry and state.quarry.chip == chip:
        return "turned up now"
    return "out of the game" if state.kit.chip[chip].colour is Colour.STARTER and state.number else UNSEEN


def group_chance(state: State, colour: Colour, me: Trainer) -> Span:
    seen = odds.catch_odds(state, colour, me.team)
    return Span(f", {seen.completing} in {seen.among} for a group" if seen.completing else "", "quiet")


def prospect_line(state: State, colour: Colour, me: Trainer, brief: bool = False) -> Line:
    seen = odds.catch_odds(state, colour, me.team)
    pp = f"{seen.least_pp}-{seen.most_pp}" if seen.least_pp < seen.most_pp else str(seen.most_pp)
    if brief:
        return line(Span(colour, f"chip-{colour}"), f" {pp} PP {percent(seen.chance)}")
    group = group_chance(state, colour, me)
    return line(Span(f"{colour} chip", f"chip-{colour}"), f", {pp} PP, {percent(seen.chance)} to catch", group)


def space_line(state: State, space_id: str, me: Trainer, brief: bool = False) -> Line:
    """What landing there would bring."""
    space = state.kit.board.at[space_id]
    if name := state.faceup.get(space_id):
        chip, chance = state.kit.chip[name], percent(odds.catch_chance(state, name))
        if brief:
            return line(chip_name(state.kit, name), f" {chip.pp} PP {chance}")
        group = Span(", completes a group" if name in odds.completing(state, me.team) else "", "good")
        return line(chip_name(state.kit, name), f", {chip.pp} PP, strength {chip.strength}, {chance} to catch", group)
    if space.colour:
        return prospect_line(state, space.colour, me, brief) if space_id in state.piles.laid else line("no chip left")
    return line(SPACES[space.kind][brief])


def fight_text(fight: odds.Fight) -> str:
    armed = f" ({percent(fight.armed)} if they play their best cards)" if fight.armed != fight.bare else ""
    return f"{fight.mine} v {fight.theirs}, {percent(fight.bare)} to win{armed}"
