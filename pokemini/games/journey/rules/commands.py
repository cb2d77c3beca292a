"""Commands, and their notation both ways."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from pokemini.core.errors import Refused
from pokemini.core.notation import read_verb
from pokemini.core.text import did_you_mean, letters_of, listed, normalise, quoted
from pokemini.games.journey.content.cards import BINS, Use
from pokemini.games.journey.rules.state import Names, State


class Verb(StrEnum):
    PICK = "pick"
    ROLL = "roll"
    GO = "go"
    TRADE = "trade"
    GIVE = "give"
    FOR = "for"
    WITH = "with"
    DONE = "done"
    CANCEL = "cancel"
    ACCEPT = "accept"
    REFUSE = "refuse"
    DOLL = "doll"
    BATTLE = "battle"
    SEND = "send"
    BONUS = "bonus"
    CATCH = "catch"
    WILD = "wild"
    FLY = "fly"
    POTION = "potion"
    REVIVE = "revive"
    DICE = "dice"
    PASS = "pass"
    DISCARD = "discard"
    END = "end"
    YIELD = "yield"
    CONCEDE = "concede"


_NAME_CHIPS = (Verb.GIVE, Verb.FOR, Verb.SEND, Verb.POTION, Verb.REVIVE)
_word = lru_cache(maxsize=4096)(letters_of)


class Command(NamedTuple):
    """A verb and what it names: seats, spaces by id, chips by name and Item Cards by word.

    A whole trade names the seat, the chip to give, the chip to take and then any cards.
    """

    verb: Verb
    names: Names = ()

    def __str__(self) -> str:
        verb, names = self
        if verb is Verb.TRADE and names[1:]:
            seat, give, take, *cards = names
            return f"trade {seat} {_word(give)} for {_word(take)}" + (f" with {' '.join(cards)}" if cards else "")
        if verb is Verb.BONUS and not names:
            return "bonus none"
        return " ".join((verb, *(map(_word, names) if verb in _NAME_CHIPS else names)))


def command(verb: Verb, *names: str) -> Command:
    return Command(verb, names)


ROLL, PASS, END = Command(Verb.ROLL), Command(Verb.PASS), Command(Verb.END)
ACCEPT, REFUSE, DOLL = Command(Verb.ACCEPT), Command(Verb.REFUSE), Command(Verb.DOLL)
DONE, CANCEL, DICE = Command(Verb.DONE), Command(Verb.CANCEL), Command(Verb.DICE)
_EXAMPLES = {
    "pick": "3",
    "go": "north1",
    "trade": "p2 onix for eevee",
    "give": "onix",
    "for": "eevee",
    "with": "potion",
    "battle": "p2",
    "send": "raichu",
    "bonus": "+2 +4, or bonus none",
    "catch": "great",
    "wild": "blue",
    "fly": "vermilion",
    "potion": "raichu",
    "revive": "raichu",
    "discard": "great +1",
}
_BARE = [verb.value for verb in Verb if verb not in _EXAMPLES or verb is Verb.CATCH]
_LONGEST_NAME = 4  # in words

HELP = (
    ("pick N", "choose a facedown Starter or yellow chip by position"),
    ("roll", "roll to move; the mover pauses at forks and at trainers"),
    ("go SPACE", "at a fork, name the next space"),
    ("catch [BALL]", "roll to catch, with a great, ultra or master Ball if you like"),
    ("trade SEAT ...", "offer a trade, like trade p2 onix for eevee with potion +2"),
    ("trade SEAT", "the same in parts: give, for, with, then done or cancel"),
    ("accept, refuse", "answer an offer; accept or doll, if it is forced"),
    ("battle SEAT", "force a battle, at a meeting or with a Challenge card"),
    ("send CHIP", "name your fighter; for an Arena battle, each one, lead first"),
    ("bonus CARDS", "choose in secret, like bonus +2 +4 or bonus none"),
    ("wild COLOUR", "choose a bin for a Wild Encounter"),
    ("fly CITY", "choose a city for a Fly card"),
    ("potion CHIP", "revive a chip, before you roll or at the end of your turn"),
    ("revive CHIP", "in Cerulean or Vermilion; or dice, for the Dice Challenge"),
    ("pass", "walk on from a meeting, or decline something optional"),
    ("discard CARDS", "get down to seven cards, like discard great +1"),
    ("end", "finish your turn"),
    ("yield", "give up an Arena battle, in which Arena's commands apply"),
    ("concede", "leave the game"),
    ("map", "the board, and what lies where"),
    ("team [SEAT]", "a team; groups [SEAT] shows its evolution groups"),
    ("items", "your hand"),
    ("chip NAME", "one chip, and where it is"),
    ("look NAME", "one trainer, space or chip"),
)


class Vocabulary(NamedTuple):
    """Things by each spelling. A beginning need be unique only among the `likely` ones."""

    noun: str
    spellings: Mapping[str, str]
    likely: Iterable[str] = ()

    def find(self, typed: str) -> str | None:
        key = _key(typed)
        if key in self.spellings or not key:
            return self.spellings.get(key)
        found = list(dict.fromkeys(thing for spelling, thing in self.spellings.items() if spelling.startswith(key)))
        found = [thing for thing in found if thing in self.likely] or found
        if found[1:]:
            raise Refused(f"{quoted(typed)} could be {listed([*found[:4], *(['others'] if found[4:] else [])], 'or')}")
        return found[0] if found else None

    def one(self, words: Sequence[str]) -> str:
        typed = " ".join(words)
        if (thing := self.find(typed)) is None:
            hint = did_you_mean(typed, self.spellings.values())
            raise Refused(f"There is no {self.noun} called {quoted(typed)}{hint}")
        return thing

    def several(self, words: Sequence[str]) -> Names:
        """A name of several words, like Mr. Mime, must be typed whole."""
        things, words = [], " ".join(words).replace(",", " ").split()[:200]
        while words:
            sizes = range(min(_LONGEST_NAME, len(words)), 1, -1)
            size = next((size for size in sizes if _key("".join(words[:size])) in self.spellings), 1)
            things.append(self.one(words[:size]))
            del words[:size]
        if not things:
            self.one(words)
        return tuple(things)


def _key(name: str) -> str:
    return _word(name[:200])


def chip_names(state: State, likely: Iterable[str] = ()) -> Vocabulary:
    return Vocabulary("chip", {chip.word: chip.name for chip in state.kit.chips}, likely)


def seat_names(state: State) -> Vocabulary:
    return Vocabulary("trainer", {spelling: seat for seat in state.trainers for spelling in (seat, seat[1:])})


def _item_names(state: State, likely: Iterable[str]) -> Vocabulary:
    spellings = {_key(spelling): item.word for item in state.kit.items for spelling in (item.name, item.word)}
    return Vocabulary("Item Card", spellings, likely)


def _space_names(state: State, likely: Sequence[str]) -> Vocabulary:
    at = state.kit.board.at
    names = [at[id_].name for id_ in likely]
    by_name = {_key(name): id_ for name, id_ in zip(names, likely, strict=True) if names.count(name) == 1}
    return Vocabulary("space", by_name | {_key(id_): id_ for id_ in at}, likely)


def _trade(state: State, seat: str, words: list[str]) -> Names:
    other, rest = seat_names(state).one(words[:1]), [normalise(word) for word in words[1:]]
    if not rest:
        return (other,)
    end = rest.index("with") if "with" in rest else len(rest)
    if "for" not in rest[1 : end - 1] or end == len(rest) - 1:
        raise Refused("Write a trade like this: trade p2 onix for eevee, or trade p2 onix for eevee with potion", "J17")
    middle, mine = rest.index("for"), state.trainers[seat]
    give = chip_names(state, mine.team).one(rest[:middle])
    take = chip_names(state, state.trainers[other].team).one(rest[middle + 1 : end])
    cards = _item_names(state, mine.hand).several(rest[end + 1 :]) if rest[end:] else ()
    return (other, give, take, *sorted(cards))


def parse(text: str, state: State, seat: str) -> Command:
    """Reads the form and the names. Whether the command is allowed is for `decide`."""
    word, words = read_verb(text, _EXAMPLES, _BARE, "roll, go, catch, pass or end; help lists them all")
    verb, me, board = Verb(word), state.trainers[seat], state.kit.board
    match verb:
        case _ if not words or (verb is Verb.BONUS and normalise(" ".join(words)) == "none"):
            return Command(verb)
        case Verb.PICK:
            if not (len(words) == 1 and words[0].isdecimal() and len(words[0]) < 6):
                raise Refused(f"{quoted(' '.join(words))} is not a position; give its number, from 1")
            return command(verb, str(int(words[0])))
        case Verb.GO:
            steps = board.next_steps(state.trail, state.mover.qualified) if state.trail else ()
            return command(verb, _space_names(state, steps).one(words))
        case Verb.FLY:
            return command(verb, _space_names(state, board.towns).one(words))
        case Verb.WILD:
            return command(verb, Vocabulary("bin", {colour.value: colour.value for colour in BINS}).one(words))
        case Verb.BATTLE:
            return command(verb, seat_names(state).one(words))
        case Verb.TRADE:
            return Command(verb, _trade(state, seat, words))
        case Verb.SEND:
            return Command(verb, chip_names(state, me.standing).several(words))
        case Verb.FOR:
            return command(
                verb, chip_names(state, state.trainers[state.draft.to].team if state.draft else ()).one(words)
            )
        case Verb.GIVE | Verb.POTION | Verb.REVIVE:
            return command(verb, chip_names(state, me.team if verb is Verb.GIVE else me.down).one(words))
        case Verb.CATCH:
            return command(verb, _item_names(state, state.kit.of_use[Use.BALL]).one(words))
    return Command(verb, tuple(sorted(_item_names(state, me.hand).several(words))))
