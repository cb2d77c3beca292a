"""Armies into and out of the builder, as text."""

from collections.abc import Iterator, Sequence

from pokemini.core import files
from pokemini.core.errors import BadInput
from pokemini.core.schema import LONGEST_NAME
from pokemini.core.text import counted
from pokemini.games.skirmish.content.armies import names_in
from pokemini.games.skirmish.content.cards import Army, UnitCard, army_fault
from pokemini.games.skirmish.content.packs import as_table, library
from pokemini.ui.teams.import_export import Imported, ImportExport

_MOST_NAMES = 100


def _from_names(name: object, names: Sequence[object], text: object, source: str) -> Imported:
    """A unit that is unknown, or that breaks a rule, is left out with the reason."""
    if len(names) > _MOST_NAMES:
        raise BadInput(f"{source}: it names over {_MOST_NAMES} units, which is too many for an army")
    units: list[UnitCard] = []
    problems = []
    for each in names:
        try:
            unit = library().get(UnitCard, each, source)
        except BadInput as error:
            problems.append(str(error))
            continue
        if fault := army_fault([*units, unit]):
            problems.append(f"{unit.name} is left out: {fault}")
        else:
            units.append(unit)
    table = {"name": name, "units": [unit.name for unit in units], "text": text}
    army = library().build(Army, table, source) if units else None
    return Imported(army, f"{name}: {counted(len(units), 'unit')}", problems, ())


class ArmyImportExport(ImportExport):
    kind = "army"
    asking = "Paste an exported army, or type units' names with commas between."

    def parse(self, text: str, source: str, name: str) -> Iterator[Imported]:
        if (names := names_in(text)) is not None:
            yield _from_names(name[:LONGEST_NAME], names, "", source)
            return
        pack = library().pack(files.parse_toml(text, source), source)
        tables = [entry for (kind, _), entry in pack.items() if kind is Army]
        if not tables:
            raise BadInput(f"{source}: there is no [[army]] in it")
        for table, place in tables:
            if not isinstance(table.get("units"), list):
                raise BadInput(f"{place}: it needs a list of units")
            yield _from_names(table["name"], table["units"], table.get("text", ""), place)

    def as_text(self, team: Army) -> str:
        import tomli_w

        return "[[army]]\n" + tomli_w.dumps(as_table(team))
