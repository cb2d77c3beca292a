"""Teams as text: Pokémon Showdown's exports, and plain lists of names. Only species carry over."""

import re

from attrs import Factory, define

from pokemini.arena.cards import PokemonCard
from pokemini.arena.library import Library
from pokemini.arena.teams import Team
from pokemini.core.text import did_you_mean, fold, letters_of, quoted

_GENDER = re.compile(r"\(([MFN])\)$", re.IGNORECASE)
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


def _heading_parts(text: str) -> tuple[str, str, str]:
    """The nickname, species and gender in `Nickname (Species) (M) @ Item`; all but the species may be missing."""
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
        self.exact = {fold(known): known for known in library.names(PokemonCard)}
        self.loose = {letters_of(known): known for known in reversed(self.exact.values())}
        self.default_name = name
        self.teams: list[Listed] = []
        self.suggestions = 0
        self.open = False  # the last team may take more Pokémon

    def begin(self, name: str = "") -> None:
        numbered = f"{self.default_name} {len(self.teams) + 1}" if self.teams else self.default_name
        self.teams.append(Listed(name.strip() or numbered))
        self.open = True

    @property
    def team(self) -> Listed:
        if not self.open:
            self.begin()
        return self.teams[-1]

    def known(self, species: str) -> tuple[str, bool] | None:
        """The card's name, and whether `species` was a form of it."""
        key = letters_of(species[:_LONGEST_LINE])
        if name := self.exact.get(fold(species)) or self.loose.get(key):
            return name, False
        if turned := _FORM_FIRST.fullmatch(key):  # Alolan Raichu, Mega Charizard X
            key = turned[2] + turned[1] if turned[2] in self.loose else turned[2][:-1] + turned[1] + turned[2][-1]
        for cut in range(min(len(key), 40) - 1, 2, -1):
            if key[:cut] in self.loose and _FORMS.fullmatch(key[cut:]):
                return self.loose[key[:cut]], True
        return None

    def add(self, species: str, number: int) -> None:
        team, found = self.team, self.known(species)
        team.entries += 1
        if found is None:
            self.suggestions += 1
            hint = did_you_mean(species, self.exact.values(), 0.8) if self.suggestions < _MOST_SUGGESTIONS else ""
            team.problems.append(f"line {number}: there is no card for {quoted(species)}{hint}")
            return
        if found[1]:
            team.notes.append(f"line {number}: {quoted(species)} plays as {found[0]}")
        team.pokemon.append(self.library.get(PokemonCard, found[0]))

    def packed(self, text: str, number: int) -> None:
        """`NICKNAME|SPECIES|...` joined by `]`, perhaps after `format]Team name|`."""
        first, _, body = text.partition("|")
        title = ""
        # A packed Pokémon has eleven bars; a twelfth in the first means that a title leads.
        if re.match(r"gen\d[a-z0-9-]*\]", first) or not body or body.partition("]")[0].count("|") == 11:
            title, text = first.split("]", 1)[-1].rpartition("/")[2], body
        if title or not self.open or self.team.entries:
            self.begin(title)
        fields, start = text.split("|"), 0
        while start + 1 < len(fields):
            self.add(fields[start + 1].strip() or fields[start].strip(), number)
            start = next((at for at in range(start + 2, len(fields)) if "]" in fields[at]), len(fields))
            if start < len(fields):
                fields[start] = fields[start].partition("]")[2]
        self.open = False

    def heading(self, text: str, number: int) -> None:
        nickname, species, gender = _heading_parts(text)
        for spelled in (species, f"{species}-{gender}", f"{nickname}-{species}"):  # Nidoran (M), Raichu (Alola)
            if self.known(spelled):
                species = spelled
                break
        self.add(species, number)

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
        return not fold(text).startswith("type: null") and not self.known(_SEPARATOR.split(keyed[2])[0])

    def read_line(self, number: int, line: str, before: str, after: str, exported: bool) -> None:
        described = bool(after) and self.is_detail(after)
        nicknamed = self.is_nicknamed(line) or (not before and described and bool(_heading_parts(line)[0]))
        keyed = None if nicknamed or fold(line).startswith("type: null") else _KEYED.fullmatch(line)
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

    def read(self, text: str) -> list[Listed]:
        whole = [line.strip().strip("\ufeff\u200b") for line in text.split("\n")]
        lines = [re.sub(" +", " ", line)[:_LONGEST_LINE] for line in whole]
        filled = [line for line in lines if line and not line.startswith(("===", "```")) and not line.endswith(":")]
        # Dashes are a list's bullets, and not moves, if each has a species after it or all lines have one.
        bulleted = all(_BULLET.match(line) for line in filled)
        exported = not bulleted and any(self.is_detail(line) and not self.known(line) for line in filled)
        for index, line in enumerate(lines):
            if len(line) >= 6 and line.startswith("===") and line.endswith("==="):
                self.begin(_title(line.strip("=")))
            elif "||" in line or line.count("|") >= 11 or re.fullmatch(r"[a-z0-9-]+\][^|]*\|", line):
                self.packed(whole[index], index + 1)
            elif line:
                before, after = lines[index - 1] if index else "", "".join(lines[index + 1 : index + 2])
                if len(whole[index]) > _LONGEST_LINE:
                    self.team.problems.append(f"line {index + 1}: only its first {_LONGEST_LINE} characters are read")
                self.read_line(index + 1, line, "" if before.startswith("===") else before, after, exported)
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
