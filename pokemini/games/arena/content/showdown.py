"""Teams as text: Pokémon Showdown's exports, and plain lists of names. Only species carry over."""

import re

from attrs import Factory, define

from pokemini.core import files
from pokemini.core.text import Hints, letters_of, normalise, quoted
from pokemini.games.arena.content import showdown_packed
from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.content.packs import Library
from pokemini.games.arena.content.teams import Team

_GENDER = re.compile(r"\(([MFN])\)$", re.IGNORECASE)
_NO_ITEM = re.compile(r"@ ?\((?:no ?item|none|nothing)\)(?: \*\*.*)?", re.IGNORECASE)  # as Pokémon Online writes it
_BULLET = re.compile(r"^(?:#\d{1,3}|\d{1,2} ?[.):]|[-*•~–—]) ?")
_KEYED = re.compile(r"([a-z][a-z .]*): ?(.*)", re.IGNORECASE)
_DETAIL = re.compile(
    r"[-~•–—@\[]|\w+ nature\b|(shiny|gigantamax)$|(ability|trait|item|level|shiny|happiness|pokeball|hidden power"
    r"|dynamax level|gigantamax|tera type|evs|ivs|moves?|nature|gender):",
    re.IGNORECASE,
)
_SEPARATOR = re.compile(r"(?:[,;\t/|]| - | and | & )(?![^(]*\))")
_FORMS = re.compile(
    "mega[xyz]?|alola(totem)?|galar|hisui|gmax|paldea(combat|blaze|aqua)?|starter|partner|cosplay|rockstar|belle"
    "|popstar|phd|libre|original|hoenn|sinnoh|unova|kalos|world"
)
_FORM_FIRST = re.compile(r"(mega|alola|galar|hisui|paldea)(?:ian|an|n)?(.+?)")
_LONGEST_LINE = 400  # but for a packed team


@define
class ListedTeam:
    """One team as a file gives it, whether or not it can be played."""

    name: str
    pokemon: list[PokemonCard] = Factory(list)
    problems: list[str] = Factory(list)
    notes: list[str] = Factory(list)
    entries: int = 0  # counting those that have no card
    whole: Team | None = None  # from a file that gives terrain, weather and items too


def _heading_parts(text: str) -> tuple[str, str, str]:
    """The nickname, species and gender in `Nickname (Species) (M) @ Item`; all but the species may be missing."""
    text = _NO_ITEM.sub("", text).strip()
    if "@" in text and ")" not in text.rpartition("@")[2]:
        text = text.rpartition("@")[0].strip()
    gender = _GENDER.search(text)
    text = text[: gender.start()].strip() if gender else text
    nickname, bracket, species = text[:-1].rpartition("(")
    if not (bracket and text.endswith(")")):
        nickname, species = "", text
    return nickname.strip(), species.strip(), gender[1] if gender else ""


def _title(text: str) -> str:
    """A team's name without its `[format]` and folder."""
    text = text.strip()
    return (text.partition("]")[2] if text.startswith("[") else text).rpartition("/")[2]


class _Reader:
    def __init__(self, library: Library, name: str) -> None:
        self.library = library
        self.exact = {normalise(known): known for known in library.names(PokemonCard)}
        self.loose = {letters_of(known): known for known in reversed(self.exact.values())}
        self.default_name = name
        self.teams: list[ListedTeam] = []
        self.hints = Hints(self.exact.values(), 0.8)
        self.open = False  # the last team may take more Pokémon

    def begin(self, name: str = "") -> None:
        numbered = f"{self.default_name} {len(self.teams) + 1}" if self.teams else self.default_name
        self.teams.append(ListedTeam(name.strip() or numbered))
        self.open = True

    @property
    def team(self) -> ListedTeam:
        if not self.open:
            self.begin()
        return self.teams[-1]

    def known(self, species: str) -> tuple[str, bool] | None:
        """The card's name, and whether `species` was a form of it."""
        key = letters_of(species[:_LONGEST_LINE])
        if name := self.exact.get(normalise(species)) or self.loose.get(key):
            return name, False
        if turned := _FORM_FIRST.fullmatch(key):  # Alolan Raichu, Mega Charizard X
            key = turned[2] + turned[1] if turned[2] in self.loose else turned[2][:-1] + turned[1] + turned[2][-1]
        for cut in range(min(len(key), 40) - 1, 2, -1):
            if key[:cut] in self.loose and _FORMS.fullmatch(key[cut:]):
                return self.loose[key[:cut]], True
        return None

    def add(self, species: str, place: str) -> None:
        team, found = self.team, self.known(species)
        team.entries += 1
        if found is None:
            team.problems.append(f"{place}: there is no card for {quoted(species)}{self.hints.after(species)}")
            return
        if found[1]:
            team.notes.append(f"{place}: {quoted(species)} plays as {found[0]}")
        team.pokemon.append(self.library.get(PokemonCard, found[0]))

    def packed(self, text: str, number: int) -> None:
        title, members = showdown_packed.unpack(text)
        if title or not self.open or self.team.entries:
            self.begin(title)
        for species in members:
            self.add(species, f"line {number}")
        self.open = False

    def heading(self, text: str, number: int) -> None:
        nickname, species, gender = _heading_parts(text)
        for spelled in (species, f"{species}-{gender}", f"{nickname}-{species}"):  # Nidoran (M), Raichu (Alola)
            if self.known(spelled):
                species = spelled
                break
        self.add(species, f"line {number}")

    def names_in(self, text: str, number: int) -> None:
        for part in _SEPARATOR.split(_BULLET.sub("", text)):
            if name := part.strip().strip('"').removeprefix("and ").strip():
                self.heading(name, number)

    def is_nicknamed(self, text: str) -> bool:
        nickname, species, _ = _heading_parts(text)
        return bool(nickname and self.known(species))

    def is_detail(self, text: str) -> bool:
        """Whether a line tells of the Pokémon above it. A key that is new to us does, unless a species follows."""
        if self.is_nicknamed(text):
            return False
        keyed = _KEYED.fullmatch(text)
        if _DETAIL.match(text) or not keyed:
            return bool(_DETAIL.match(text))
        return not normalise(text).startswith("type: null") and not self.known(_SEPARATOR.split(keyed[2])[0])

    def read_line(self, number: int, line: str, before: str, after: str, exported: bool) -> None:
        described = bool(after) and self.is_detail(after)
        nicknamed = self.is_nicknamed(line) or (not before and described and bool(_heading_parts(line)[0]))
        keyed = None if nicknamed or normalise(line).startswith("type: null") else _KEYED.fullmatch(line)
        if exported and nicknamed:
            self.heading(line, number)
        elif line.startswith(("```", "//", "#")) and not (nicknamed or _BULLET.match(line)):
            return
        elif keyed and not keyed[2] and not self.teams:
            self.begin(keyed[1])
        elif exported and self.is_detail(line):
            if not self.team.entries:
                self.team.notes.append(f"line {number}: {quoted(line)} belongs to no Pokémon and is ignored")
        elif keyed:
            self.names_in(keyed[2], number)
        elif exported and described:
            self.heading(line, number)
        else:
            self.names_in(line, number)

    def read(self, text: str) -> list[ListedTeam]:
        whole = showdown_packed.unwrapped([line.strip().strip("\ufeff\u200b") for line in text.split("\n")])
        has_packed = any(map(showdown_packed.is_packed, whole))
        lines = [re.sub(" +", " ", line)[:_LONGEST_LINE] for line in whole]
        filled = [line for line in lines if line and not line.startswith(("===", "```")) and not line.endswith(":")]
        # Dashes are a list's bullets, and not moves, if each has a species after it or all lines have one.
        bulleted = all(_BULLET.match(line) for line in filled)
        exported = not bulleted and any(self.is_detail(line) and not self.known(line) for line in filled)
        for index, line in enumerate(lines):
            if len(line) >= 6 and line.startswith("===") and line.endswith("==="):
                self.begin(_title(line.strip("=")))
            elif showdown_packed.is_packed(line) or (has_packed and showdown_packed.is_empty_team(line)):
                self.packed(whole[index], index + 1)
            elif line:
                before, after = lines[index - 1] if index else "", "".join(lines[index + 1 : index + 2])
                if len(whole[index]) > _LONGEST_LINE:
                    self.team.problems.append(f"line {index + 1}: only its first {_LONGEST_LINE} characters are read")
                self.read_line(index + 1, line, "" if before.startswith("===") else before, after, exported)
        return self.teams


def parse(text: str, library: Library, source: str, name: str) -> list[ListedTeam]:
    """`name` is for teams that the text leaves unnamed."""
    reader = _Reader(library, name)
    bare = re.sub(r"(?m)^(?://|#).*", "", files.without_code_fence(text))
    if not showdown_packed.is_json(bare):
        return reader.read(text)
    for title, members in showdown_packed.from_json(bare, source):
        reader.begin(title)
        for number, species in enumerate(members, 1):
            reader.add(species, f"Pokémon {number}")
    return reader.teams


def export(team: Team) -> str:
    """Text that Showdown and `parse` both read. Showdown would take a heading over one team for a species."""
    blocks = []
    for card in team.pokemon:
        ability = [f"Ability: {card.ability.name}"] if card.ability else []
        blocks.append("\n".join([card.name, *ability, *(f"- {attack.name}" for attack in card.attacks)]))
    return "\n\n".join(blocks) + "\n"
