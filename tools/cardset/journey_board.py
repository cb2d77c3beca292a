"""Kanto, as Journey's board."""

from itertools import pairwise

from tools.cardset.writing import Table

# Id, kind (a colour is a Catch 'Em space), column, row and name.
SPACES = (
    ("pallet", "city", 1, 17, "Pallet Town"),
    ("meadow1", "pink", 1, 15, "Route 1"),
    ("meadow2", "pink", 1, 13, "Route 1"),
    ("viridian", "city", 1, 11, "Viridian City"),
    ("forest1", "pink", 1, 9, "Viridian Forest"),
    ("forest2", "event", 1, 7, "Viridian Forest"),
    ("forest3", "pink", 1, 5, "Viridian Forest"),
    ("forest4", "pink", 1, 3, "Viridian Forest"),
    ("pewter", "city", 1, 1, "Pewter City"),
    ("moon1", "pink", 6, 1, "Mt. Moon"),
    ("moon2", "event", 11, 1, "Mt. Moon"),
    ("moon3", "pink", 16, 1, "Mt. Moon"),
    ("moon4", "green", 16, 3, "Mt. Moon"),
    ("moon5", "pink", 21, 3, "Mt. Moon"),
    ("moon6", "event", 26, 3, "Mt. Moon"),
    ("moon7", "green", 26, 1, "Mt. Moon"),
    ("moon8", "pink", 31, 1, "Mt. Moon"),
    ("cerulean", "center", 36, 1, "Cerulean City"),
    ("tunnel1", "green", 40, 1, "Rock Tunnel"),
    ("tunnel2", "event", 44, 1, "Rock Tunnel"),
    ("tunnel3", "green", 48, 1, "Rock Tunnel"),
    ("tunnel4", "blue", 48, 3, "Rock Tunnel"),
    ("tunnel5", "red", 52, 3, "Rock Tunnel"),
    ("tunnel6", "event", 52, 5, "Rock Tunnel"),
    ("lavender", "city", 52, 7, "Lavender Town"),
    ("north1", "green", 36, 3, "Route 5"),
    ("north2", "pink", 36, 5, "Route 5"),
    ("saffron", "city", 36, 7, "Saffron City"),
    ("east1", "green", 40, 7, "Route 8"),
    ("east2", "event", 44, 7, "Route 8"),
    ("east3", "blue", 48, 7, "Route 8"),
    ("south1", "green", 36, 9, "Route 6"),
    ("vermilion", "center", 36, 11, "Vermilion City"),
    ("cave1", "pink", 40, 11, "Diglett's Cave"),
    ("cave2", "green", 44, 11, "Diglett's Cave"),
    ("crossing", "event", 48, 11, "Fishing Pier"),
    ("bridge1", "blue", 52, 9, "Silence Bridge"),
    ("bridge2", "green", 52, 11, "Silence Bridge"),
    ("safari1", "blue", 48, 13, "Safari Zone"),
    ("safari2", "red", 44, 13, "Safari Zone"),
    ("safari3", "event", 40, 13, "Safari Zone"),
    ("safari4", "blue", 40, 15, "Safari Zone"),
    ("safari5", "red", 36, 15, "Safari Zone"),
    ("fuchsia", "city", 31, 15, "Fuchsia City"),
    ("west1", "event", 31, 7, "Route 7"),
    ("celadon", "city", 26, 7, "Celadon City"),
    ("cycle1", "green", 26, 9, "Cycling Road"),
    ("cycle2", "blue", 26, 11, "Cycling Road"),
    ("cycle3", "blue", 26, 13, "Cycling Road"),
    ("shore", "event", 26, 15, "Fuchsia Shore"),
    ("seafoam1", "red", 26, 17, "Seafoam Islands"),
    ("seafoam2", "blue", 22, 17, "Seafoam Islands"),
    ("seafoam3", "red", 18, 17, "Seafoam Islands"),
    ("cinnabar", "city", 13, 17, "Cinnabar Island"),
    ("sea1", "blue", 9, 17, "Route 21"),
    ("sea2", "event", 5, 17, "Route 21"),
    ("indigo1", "item", 13, 10, "Indigo Gate"),
    ("indigo2", "red", 7, 10, "Victory Road"),
    ("indigo3", "event", 7, 5, "Victory Road"),
    ("indigo4", "final", 13, 5, "Enter Final Battle"),
    ("indigo5", "item", 19, 5, "Victory Road"),
    ("indigo6", "red", 19, 10, "Victory Road"),
    ("dungeon", "dungeon", 51, 17, "Unknown Dungeon"),
)
ONE_WAY = (
    "cinnabar sea1 sea2 pallet meadow1 meadow2 viridian forest1 forest2 forest3 forest4 pewter",
    "pewter moon1 moon2 moon3 moon4 moon5 moon6 moon7 moon8 cerulean",
    "indigo1 indigo2 indigo3 indigo4 indigo5 indigo6 indigo1",
)
TWO_WAY = (
    "cerulean tunnel1 tunnel2 tunnel3 tunnel4 tunnel5 tunnel6 lavender",
    "cerulean north1 north2 saffron east1 east2 east3 lavender",
    "saffron south1 vermilion cave1 cave2 crossing",
    "lavender bridge1 bridge2 crossing safari1 safari2 safari3 safari4 safari5 fuchsia",
    "saffron west1 celadon cycle1 cycle2 cycle3 shore fuchsia",
    "shore seafoam1 seafoam2 seafoam3 cinnabar",
)
LABELS = {
    "Pewter": (0, 0),
    "Mt. Moon": (12, 0),
    "Cerulean": (32, 0),
    "Rock Tunnel": (43, 0),
    "Pallet": (3, 16),
    "Cinnabar": (15, 16),
    "Celadon": (23, 6),
    "Saffron": (38, 8),
    "Lavender": (43, 6),
    "Vermilion": (38, 10),
    "Fuchsia": (28, 14),
    "INDIGO": (10, 7),
    "PLATEAU": (10, 8),
    "Final": (11, 4),
    "Viridian": (4, 11),
    "Unknown Dungeon": (34, 17),
}
SCENERY = """
.......,,,^^^^^^^^^^^^^^^^^^^^............^^^^^^^^^^^^
........^^^^^^^^^^^^^^^^^^^^^^............^^^^^^^^^^^^
TTTT.....^^^^^^^^^^^^^^^^^^^^^^..........^^^^^^^^^^^^^
TTTTT......^^^^^^^^^^^^^^^^^^..............^^^^^^^^^^^
TTTTT:::::::::::::::::^^^^...........,,,,.....^^^^^^^^
TTTTT:::::::::::::::::...............,,,,,.......^^^^^
TTTTT:::::::::::::::::................................
TTTTT:::::::::::::::::................................
TTTTT:::::::::::::::::................................
TTTTT:::::::::::::::::.......~~~~~....................
TTTT.:::::::::::::::::~~....~~~~~~....................
............::::::::~~~~....~~~~~~....................
...,,,,,....~~~~~~~~~~~~~...~~~~~~~~~~,,,,,,,,,,,,~~~~
...,,,,...~~~~~~~~~~~~~~~...~~~~~~~~,,,,,,,,,,,,,,~~~~
........~~~~~~~~~~~~~~~~~............,,,,,,,,,,,,~~~~~
......~~~~~~~~~~~~~~~~~~~............,,,,,,~~~~~~~~~~~
.........~~......~~~~~~~~~~~~~.......~~~~~~~~~~~~^^^^~
....~~~~~~~.....~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~^^^^^
"""


def board() -> Table:
    links: dict[str, list[str]] = {id_: [] for id_, *_ in SPACES}
    for road in (*ONE_WAY, *TWO_WAY):
        for tail, head in pairwise(road.split()):
            links[tail].append(head)
            if road in TWO_WAY:
                links[head].append(tail)
    spaces = [
        {"id": id_, "name": name, "x": x, "y": y, "links": links[id_]}
        | ({"kind": "catch", "colour": kind} if kind in ("pink", "green", "blue", "red") else {"kind": kind})
        for id_, kind, x, y, name in SPACES
    ]
    labels = [{"text": text, "x": x, "y": y} for text, (x, y) in LABELS.items()]
    return {"name": "Kanto", "start": "pallet", "island": "cinnabar", "gate": "indigo1"} | {
        "scenery": SCENERY.split(),
        "spaces": spaces,
        "labels": labels,
    }
