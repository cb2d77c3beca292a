"""Searching and sorting a game's cards, for its builder."""

import operator
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import Generic, TypeVar

from pokemini.core.saved_teams import Named
from pokemini.core.text import letters_of

C = TypeVar("C", bound=Named)
_COMPARE: dict[str, Callable[[int, int], bool]] = {
    ">": operator.gt,
    "<": operator.lt,
    ">=": operator.ge,
    "<=": operator.le,
    "=": operator.eq,
}


class CardSearch(Generic[C]):
    """A game subclasses this to say what can be asked of a card."""

    numbers: Mapping[str, Callable[[C], int]]  # by column heading
    spellings: Mapping[str, str]  # for each, the words that name it in a query
    kinds: Sequence[str]  # what the list can be filtered by
    usual_order: str

    def __init__(self, cards: Sequence[C]) -> None:
        self.cards = cards

    def kinds_of(self, card: C) -> Sequence[str]:
        raise NotImplementedError

    def texts(self, card: C) -> Iterable[str]:
        """Beside its name and kinds."""
        raise NotImplementedError

    def number_of(self, card: C) -> int | None:
        """Its place in the usual order, which can be searched for. Those with none follow, as they are listed."""
        return None

    @cached_property
    def _words(self) -> list[tuple[str, str]]:
        """Each card's name, and its other words with a space before each."""

        def words(card: C) -> str:
            texts = (*self.kinds_of(card), *self.texts(card))
            return "".join(f" {letters_of(word)}" for text in texts for word in text.split())

        return [(letters_of(card.name), words(card)) for card in self.cards]

    def _terms(self, query: str) -> tuple[list[str], list[tuple[Callable[[C], int], Callable[[int, int], bool], int]]]:
        named = {word: name for name, words in self.spellings.items() for word in words.split()}
        words, tests = [], []
        for term in re.sub(r"\s*([<>]=?|=)\s*", r"\1", query).split():
            compared = re.fullmatch(r"([^<>=]+)([<>]=?|=)(\d{0,9})", term)
            name = compared and (compared[1] if compared[1] in self.numbers else named.get(letters_of(compared[1])))
            if not (compared and name):
                words.append(letters_of(term))
            elif compared[3]:
                tests.append((self.numbers[name], _COMPARE[compared[2]], int(compared[3])))
        return words, tests

    def search(self, query: str, kind: str | None = None, order: str = "") -> list[C]:
        """Every word must match a name, kind or text; `hp>7` compares a number. Matching names come first."""
        (words, tests), kinds = self._terms(query), {kind.lower(): kind for kind in self.kinds}

        def matches(word: str, card: C, name: str, others: str) -> bool:
            if word in kinds:
                return kinds[word] in self.kinds_of(card) or word in name
            return word in name or word == str(self.number_of(card) or "") or f" {word}" in others

        found = [
            (card, all(word in name for word in words) + (name == "".join(words)))
            for card, (name, others) in zip(self.cards, self._words, strict=True)
            if (kind is None or kind in self.kinds_of(card))
            and all(compare(number(card), value) for number, compare, value in tests)
            and all(matches(word, card, name, others) for word in words)
        ]
        if order in ("", self.usual_order):
            found.sort(key=lambda pair: (-pair[1], self.number_of(pair[0]) is None, self.number_of(pair[0]) or 0))
        else:
            found.sort(key=lambda pair: pair[0].name if order == "Name" else -self.numbers[order](pair[0]))
        return [card for card, _ in found]
