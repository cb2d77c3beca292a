"""Decks on disk: a typed list, a pack's deck tables, or one of the user's saved decks."""

import re
from pathlib import Path
from typing import Any

from pokemini.core import files, folders
from pokemini.core.errors import BadInput
from pokemini.core.saved_teams import Saved, not_found
from pokemini.core.text import did_you_mean, normalise, quoted
from pokemini.games.duel.content import deck_lists, decks
from pokemini.games.duel.content.deck_lists import ListedDeck
from pokemini.games.duel.content.decks import Deck
from pokemini.games.duel.content.packs import Library, as_table

_TOML = re.compile(r"^[ \t]*\[\[ *deck *\]\]|\bkind *= *[\"']", re.MULTILINE)


def _from_toml(text: str, library: Library, source: str) -> list[Deck]:
    data = files.parse_toml(text, source)
    tables = data.get("deck")
    if not isinstance(tables, list):  # a pack
        pack = library.pack(data, source)
        if folders.is_remote() and any(kind is not Deck for kind, _ in pack):
            raise BadInput(f"{source}: it brings cards of its own; on a server, a deck uses the server's cards")
        library = library.extended([pack])
        return [library.get(Deck, name) for kind, name in pack if kind is Deck]
    if len(data) > 1 or not all(isinstance(table, dict) for table in tables):
        raise BadInput(f"{source}: a deck file holds [[deck]] tables and nothing else")
    return [library.build(Deck, table, f"{source}, deck {number}") for number, table in enumerate(tables, 1)]


def parse(text: str, library: Library, source: str, name: str = "Imported deck") -> list[ListedDeck]:
    if _TOML.search(text):
        found = [ListedDeck(deck, [], []) for deck in _from_toml(text, library, source)]
    else:
        found = [deck_lists.parse(text, library, name)]
    if not any(listed.deck.cards or listed.problems for listed in found):
        raise BadInput(f"{source}: there is no deck in it")
    return found


def read(path: Path, library: Library) -> list[ListedDeck]:
    return parse(files.read_text(path), library, str(path), path.stem)


def find(source: str, library: Library) -> tuple[Deck, list[str]]:
    """A file's first deck, or a saved or ready deck by name; with notices."""
    if path := files.given_file(source):
        (deck, problems, notes), *others = read(path, library)
        if problems:
            raise BadInput(f"{source}, {problems[0]}")
        return deck, notes + (
            [f"it holds {len(others) + 1} decks; the first, {quoted(deck.name)}, plays"] if others else []
        )
    named = {normalise(deck.name): deck for deck in (*library.all(Deck), *SavedDecks(library).teams.values())}
    if normalise(source) not in named:
        hint = did_you_mean(source, (deck.name for deck in named.values()))
        raise not_found(source, "deck", hint)
    return named[normalise(source)], []


def for_game(source: str, library: Library) -> tuple[Deck, list[str]]:
    deck, notes = find(source, library)
    if problems := decks.problems(deck):
        raise BadInput(f"{source}: {'; '.join([*problems[:3], *notes[-3:]])}")
    return deck, [f"{source}: {note}" for note in (*notes, *decks.warnings(deck))]


class SavedDecks(Saved[Deck]):
    game = "duel"
    kind = "deck"

    def __init__(self, library: Library) -> None:
        self._library = library
        super().__init__()

    def read(self, path: Path) -> Deck:
        found = _from_toml(files.read_text(path), self._library, str(path))
        if len(found) != 1:
            raise BadInput(f"{path}: it holds {len(found)} decks, not one")
        return found[0]

    def as_table(self, team: Deck) -> dict[str, Any]:
        return {key: value for key, value in as_table(team).items() if key != "kind"}
