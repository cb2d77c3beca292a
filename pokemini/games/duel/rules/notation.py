"""Reading typed commands. Whether one is allowed is for the rules to say."""

import re
from collections.abc import Sequence

from pokemini.core.errors import Refused
from pokemini.core.notation import read_verb
from pokemini.core.text import did_you_mean, letters_of, normalise, quoted
from pokemini.games.duel.content import mana
from pokemini.games.duel.content.cards import Card, Do, Trainer
from pokemini.games.duel.rules import commands as c
from pokemini.games.duel.rules.commands import Command, Use
from pokemini.games.duel.rules.state import Side

HELP = (
    ("keep, mulligan", "keep your first hand, or draw a new one"),
    ("play CARD", "by name or place in the hand; then any targets: play potion a1"),
    ("evolve ID CARD", "add candy to use Rare Candy; in combat, write USE for ID"),
    ("direct CARD", "summon an evolved card with nothing beneath it"),
    ("retreat ID ID", "swap a free Pokémon, named first, with a waiting one"),
    ("promote ID", "free a waiting Pokémon, when you have no free one"),
    ("debt ID yes|no", "pay for a direct summoning, or lose the Pokémon"),
    ("... pay MANA", "after any command, names the mana: play squirtle pay WWW"),
    ("attack USE ...", "USE is ID[:ATTACK][+MANA][@TARGET]: attack a1:2+W a3:1@b1"),
    ("block USE=ID", "as many as you like; attack 0 is none: block b1:2=a1 b2=a1"),
    ("add USE", "one attacker or block at a time; then done, or cancel"),
    ("hit ID ID", "pick the blocker that an attacker hits"),
    ("pass", "do nothing now, block nothing, or end without attacking"),
    ("concede", "give up"),
)
_EXAMPLES = {
    "play": "squirtle",
    "evolve": "a1 wartortle",
    "direct": "blastoise",
    "retreat": "a1 a2",
    "promote": "a2",
    "debt": "a1 yes",
    "attack": "a1:2 a2",
    "block": "b1:2=a1",
    "add": "a1:2",
    "hit": "a1 b2",
}
_BARE: dict[str, Command] = {
    **{str(command): command for command in (c.Keep(), c.Mulligan(), c.PASS, c.Concede(), c.Done(), c.Cancel())},
    "end": c.PASS,
}
_LABEL = r"[ab][0-9]{1,3}"
_USE = re.compile(rf"({_LABEL})(?::([0-9]))?(?:\+([a-z]+))?(?:@({_LABEL}))?(?:=({_LABEL}))?")
_MOST_WORDS = 100


def _mana(text: str) -> str:
    try:
        return mana.read(text, mana.TYPES)
    except ValueError as error:
        raise Refused(str(error), "D4") from None


def _label(word: str) -> str:
    if not re.fullmatch(_LABEL, word):
        raise Refused(f"{quoted(word)} is not the label of a card in play, such as a1 or b2")
    return word


def read_use(word: str) -> Use:
    found = _USE.fullmatch(normalise(word))
    if not found:
        raise Refused(f"{quoted(word)} names no creature; write it like a1, a1:2+W, a3:1@b1 or b1:2=a1")
    label, attack, extra, target, blocks = found.groups("")
    return Use(label, int(attack) if attack else None, _mana(extra), target, blocks)


def _card(words: Sequence[str], cards: Sequence[Card], where: str, places: bool = True) -> tuple[Card, list[str]]:
    """The card that the first words name, and the words after them."""
    by_letters = {letters_of(card.name): card for card in cards}
    for count in range(len(words), 0, -1):
        if card := by_letters.get(letters_of("".join(words[:count]))):
            return card, list(words[count:])
    if places and words and words[0] in map(str, range(1, len(cards) + 1)):
        return cards[int(words[0]) - 1], list(words[1:])
    name = " ".join(word for word in words if not _USE.fullmatch(word))
    raise Refused(
        f"There is no {quoted(name)} in your {where}{did_you_mean(name, (card.name for card in cards))}", "D3"
    )


def _play(words: list[str], side: Side, pay: str | None) -> Command:
    card, rest = _card(words, side.hand, "hand")
    if isinstance(card, Trainer) and Do.SKIP_STAGE in card.amounts and rest[1:]:
        return c.Evolve(read_use(rest[0]), _card(rest[1:], side.hand, "hand")[0].name, True, pay)
    if isinstance(card, Trainer) and Do.SEARCH in card.amounts and rest:
        found, rest = _card(rest, side.library, "library", places=False)
        return c.PlayCard(card.name, (found.name, *map(_label, rest)), pay)
    return c.PlayCard(card.name, tuple(map(_label, rest)), pay)


def parse(text: str, side: Side) -> Command:
    verb, words = read_verb(re.sub(r"\s*([:+@=])\s*", r"\1", text), _EXAMPLES, _BARE, "play, attack, block or pass")
    if verb in _BARE:
        return _BARE[verb]
    words, pay = [normalise(word).strip(",") for word in words[:_MOST_WORDS]], None
    if len(words) > 2 and words[-2] == "pay":
        words, pay = words[:-2], _mana(words[-1])
    match verb, words:
        case "play", _:
            return _play(words, side, pay)
        case "evolve", [use, _, *_]:
            card, rest = _card(words[1:], side.hand, "hand")
            if rest in ([], ["candy"]):
                return c.Evolve(read_use(use), card.name, bool(rest), pay)
        case "direct", _:
            card, rest = _card(words, side.hand, "hand")
            if not rest:
                return c.Direct(card.name, pay)
        case "retreat", [free, other]:
            return c.Retreat(_label(free), _label(other), pay)
        case "promote", [label] if not pay:
            return c.Promote(_label(label))
        case "debt", [label, "yes" | "no" as answer]:
            return c.Debt(_label(label), answer == "yes", pay)
        case "attack" | "block", _:
            uses = tuple(map(read_use, words))
            if all(bool(use.blocks) == (verb == "block") for use in uses):
                return c.Declare(uses, pay)
        case "add", [use] if not pay:
            return c.Add(read_use(use))
        case "hit", [attacker, blocker] if not pay:
            return c.Hit(_label(attacker), _label(blocker))
    raise Refused(f"Write it like this: {verb} {_EXAMPLES[verb]}")
