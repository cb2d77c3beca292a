"""Teams as text: Pokémon Showdown's exports, and plain lists of names. Only species carry over."""

import re

from attrs import Factory, define

from pokemini.arena.cards import PokemonCard
from pokemini.arena.library import Library
from pokemini.arena.teams import Team
from pokemini.core.text import did_you_mean, letters_of, quoted

_HEADER = re.compile(r"===\s*(?:\[[^\]]*\])?(.*?)===")
_GENDER = re.compile(r"\s*\(([MFN])\)$", re.IGNORECASE)
_BULLET = re.compile(r"^(?:\d{1,2}\s*[.):]|[-*•~])\s*")
_DETAIL = re.compile(r"[a-z][a-z .]*:|\w+ nature\b|\[[^\]]*\]|@", re.IGNORECASE)
# Species outside the 151 whose names read like a form of one, or like a line of details.
_NOT_FORMS = {"porygonz", "porygon2"}
_SPECIES_WITH_COLON = re.compile(r"type: null\b", re.IGNORECASE)
_FORMS = re.compile(
    "mega[xyz]?|alola(totem)?|galar|hisui|gmax|paldea(combat|blaze|aqua)?|starter|partner|cosplay|rockstar|belle"
    "|popstar|phd|libre|original|hoenn|sinnoh|unova|kalos|world"
)
_MOST_SUGGESTIONS = 20


@define
class Listed:
    """One team as a file gives it, whether or not it can be played."""

    name: str
    pokemon: list[PokemonCard] = Factory(list)
    problems: list[str] = Factory(list)
    notes: list[str] = Factory(list)
    entries: int = 0  # with those that are no card
    whole: Team | None = None  # from a file that gives terrain, weather and items too


class _Reader:
    def __init__(self, library: Library, name: str) -> None:
        self.library = library
        self.names = {letters_of(known): known for known in library.names(PokemonCard)}
        self.default_name = name
        self.teams: list[Listed] = []
        self.suggestions = 0
        self.open = False  # the last team may take more Pokémon

    def begin(self, name: str = "") -> None:
        numbered = f"{self.default_name} {len(self.teams) + 1}" if self.teams else self.default_name
        self.teams.append(Listed(name.strip() or numbered))
        self.open = True

    def known(self, species: str) -> tuple[str, bool] | None:
        """The card's name, and whether `species` was a form of it."""
        key = letters_of(species)
        if key in self.names:
            return self.names[key], False
        if key in _NOT_FORMS or len(key) > 80:
            return None
        for cut in range(len(key) - 1, 2, -1):
            if key[:cut] in self.names and _FORMS.fullmatch(key[cut:]):
                return self.names[key[:cut]], True
        base = letters_of(species.partition("-")[0])
        return (self.names[base], True) if "-" in species and base in self.names else None

    def add(self, species: str, number: int, gender: str = "") -> None:
        if not self.open:
            self.begin()
        team = self.teams[-1]
        team.entries += 1
        found = self.known(species) or (self.known(f"{species}-{gender}") if gender else None)
        if found is None:
            self.suggestions += 1
            hint = did_you_mean(species, self.names.values(), 0.8) if self.suggestions < _MOST_SUGGESTIONS else ""
            team.problems.append(f"line {number}: there is no card for {quoted(species)}{hint}")
            return
        if found[1]:
            team.notes.append(f"line {number}: {quoted(species)} plays as {found[0]}")
        team.pokemon.append(self.library.get(PokemonCard, found[0]))

    def packed(self, text: str, number: int) -> None:
        """`NICKNAME|SPECIES|...` joined by `]`, perhaps after `format]Team name|`."""
        first = text.partition("|")[0]
        title = ""
        # A packed Pokémon has eleven bars; a twelfth in the first means that a title leads.
        body = text.partition("|")[2]
        if "]" in first or body.partition("]")[0].count("|") == 11:
            title, text = first.rpartition("]")[2].rpartition("/")[2], body
        if title or not self.open or self.teams[-1].entries:
            self.begin(title)
        fields = text.split("|")
        while len(fields) > 1:
            nickname, species = fields[0], fields[1]
            self.add(species.strip() or nickname.strip(), number)
            end = next((at for at in range(2, min(len(fields), 13)) if "]" in fields[at]), None)
            fields = [] if end is None else [fields[end].partition("]")[2], *fields[end + 1 :]]
        self.open = False

    def heading(self, text: str, number: int) -> None:
        """`Nickname (Species) (M) @ Item`, of which all but the species may be missing."""
        if "@" in text and ")" not in text.rpartition("@")[2]:
            text = text.rpartition("@")[0].strip()
        gender = _GENDER.search(text)
        text = text[: gender.start()] if gender else text
        if text.endswith(")") and "(" in text:
            text = text[text.rindex("(") + 1 : -1]
        self.add(text.strip(), number, gender[1] if gender else "")

    def names_in(self, text: str, number: int) -> None:
        if "@" in text or (text.endswith(")") and text.count("(") - len(re.findall(r"\([MFmf]\)", text)) == 1):
            self.heading(text, number)
            return
        for part in re.split(r"[,;\t/]", text):
            if name := re.sub(r"^(and|&)\s+", "", part.strip().strip('"').strip()):
                self.heading(name, number)

    def is_detail(self, text: str) -> bool:
        """Whether a line tells of the Pokémon above it, and does not name another."""
        return text[0] in "-~•–" or bool(_DETAIL.match(text) and not _SPECIES_WITH_COLON.match(text))

    def read(self, text: str) -> list[Listed]:
        lines = [line.strip().strip("\ufeff\u200b") for line in text.split("\n")]
        filled = [line for line in lines if line and not _HEADER.fullmatch(line) and not line.startswith(("#", "//"))]
        # With no line above the first dash, dashes are a list's bullets and not moves.
        bulleted = bool(filled) and all(_BULLET.match(line) for line in filled[1:] or filled)
        bulleted = bulleted and (bool(_BULLET.match(filled[0])) or filled[0].endswith(":"))
        starts_block = True
        for number, line in enumerate(lines, 1):
            if not line or line.startswith(("```", "//")) or (line.startswith("#") and "(" not in line):
                starts_block = starts_block or not line
                continue
            if header := _HEADER.fullmatch(line):
                self.begin(header[1].rpartition("/")[2])
                starts_block = True
                continue
            if line.count("|") >= 5:
                self.packed(line, number)
            elif line.endswith(":") and not self.teams:
                self.begin(line[:-1])
            elif bulleted or not self.is_detail(line):
                self.names_in(_BULLET.sub("", line), number)
            elif starts_block and (nicknamed := re.search(r"\(([^()]{3,})\)\s*(\([MF]\))?\s*(@[^()]*)?$", line)):
                self.add(nicknamed[1].strip(), number)  # a nickname that reads like a detail
            elif not self.open or not self.teams[-1].entries:
                if not self.open:
                    self.begin()
                self.teams[-1].notes.append(f"line {number}: {quoted(line)} belongs to no Pokémon and is ignored")
            starts_block = False
        return self.teams


def parse(text: str, library: Library, name: str) -> list[Listed]:
    """`name` is for teams that the text leaves unnamed."""
    return _Reader(library, name).read(text)


def export(team: Team) -> str:
    """Text that Showdown and `parse` both read."""
    blocks = []
    for card in team.pokemon:
        ability = [f"Ability: {card.ability.name}"] if card.ability else []
        blocks.append("\n".join([card.name, *ability, *(f"- {attack.name}" for attack in card.attacks)]))
    return "\n\n".join([f"=== [gen5] {team.name.replace('/', '-')} ===", *blocks]) + "\n"
