"""The pieces that go with Arena's cards."""

from collections.abc import Iterator, Sequence

from pokemini.games.arena.content.board import FIGURES, FLAGS
from pokemini.games.arena.content.enums import Condition, Seat
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.content.teams import LARGEST_TEAM, Team
from pokemini.games.arena.printing import motifs
from pokemini.games.arena.rules.attack_plan import MOMENTUM_BONUS
from pokemini.games.arena.rules.end_phase import STALLING_FROM
from pokemini.games.arena.rules.flags import HEAD_START
from pokemini.games.arena.rules.state import GOAL
from pokemini.games.arena.text.card_text import CONDITION_NOTES
from pokemini.printing import pieces
from pokemini.printing.card_sheets import Motif
from pokemini.printing.colours import RED, SLATE, rgb
from pokemini.printing.lettering import caption
from pokemini.printing.pages import Block, headed
from pokemini.printing.pieces import COUNTERS_ACROSS, STANDEES_ACROSS, TRACK_ACROSS, Marker, Standee, Track

_RULER = 12
_OPEN_TRACK = range(2 * TRACK_ACROSS)  # two rows, so that a side's tracks fill one page
_MARKERS_EACH = 4  # of a condition: poison, burn, paralysis and sleep stay on the bench


def standees(teams: Sequence[Team]) -> Iterator[Block]:
    """Two teams are red and blue. One alone bears its name, as it may meet a team that was printed elsewhere."""
    for seat, team in zip(Seat, teams, strict=False):
        name = caption(team.name)
        side = (seat.upper(), motifs.SIDES[seat])
        if len(teams) == 1 and pieces.fits_a_standee(name):
            side = (name, SLATE)
        row = [
            Standee(card.name, motifs.of_pokemon(card), slot, *side, library().art(card.name))
            for slot, card in enumerate(team.pokemon, 1)
        ]
        for start in range(0, len(row), STANDEES_ACROSS):
            note = "Cut the solid lines, fold the dashed ones away from you, and glue the tab to the base."
            yield headed(name, note, pieces.standees(row[start : start + STANDEES_ACROSS]))


def tracks(team: Team) -> Iterator[Block]:
    for slot, card in enumerate(team.pokemon, 1):
        rows = [*pieces.countdown("HP", card.hp, motifs.HP), *pieces.countdown("PP", card.pp, motifs.PP)]
        yield headed(f"{slot} {card.name}", caption(team.name), pieces.tracks(rows))


def open_tracks(seat: Seat) -> Iterator[Block]:
    """For whichever Pokémon a side brings."""
    for slot in range(1, LARGEST_TEAM + 1):
        rows = [Track("HP", _OPEN_TRACK, motifs.HP), Track("PP", _OPEN_TRACK, motifs.PP)]
        note = f"Start at the card's numbers. Above {_OPEN_TRACK[-1]}, add up two markers."
        yield headed(f"{seat.title()} {slot}", note, pieces.tracks(rows))


def shared_pieces() -> Iterator[Block]:
    stat_counters = [("+1", rgb("#a8e3c4"))] * 2 * COUNTERS_ACROSS + [("−1", RED)] * 2 * COUNTERS_ACROSS
    yield headed("Counters", "They go under a card's stats.", pieces.counters(stat_counters))
    pointers = [("HP", motifs.HP), ("PP", motifs.PP)] * (COUNTERS_ACROSS - 1) + [("Q", SLATE)] * 2
    yield headed("Track markers", "One for each track. Q counts quiet turns.", pieces.counters(pointers))
    conditions = [Marker(kind.title(), CONDITION_NOTES[kind], motifs.CONDITION_MOTIFS[kind]) for kind in Condition]
    traps = [Marker("Trapped", "cannot be switched out", motifs.TRAP)] * 2 * FIGURES
    note = "Lay one on the Pokémon's card. A trap ends when either Pokémon leaves."
    yield headed("Conditions and traps", note, pieces.markers(conditions * _MARKERS_EACH + traps))
    turns = range(TRACK_ACROSS)
    note = "Back to 0 when an attack takes HP or a Pokémon is knocked out. "
    note += f"At {STALLING_FROM} the staller takes 1, then 2, and so on."
    yield headed("Quiet turns", note, pieces.tracks([Track("Turns", turns, SLATE, turns[STALLING_FROM:])]))
    yield headed("Ruler", "Range is measured from base to base.", pieces.ruler(_RULER))


def flags_pieces() -> Iterator[Block]:
    scores = [Track(seat.title(), range(GOAL + 1), motifs.SIDES[seat], (GOAL,)) for seat in Seat]
    yield headed("Score", f"The second player begins on {HEAD_START}.", pieces.tracks(scores))
    pointers = [(seat[0].upper(), motifs.SIDES[seat]) for seat in Seat]
    yield headed("Score markers", "One for each track.", pieces.counters(pointers))
    flags = [Marker("Flag", "1 point as your turn begins", Motif("flag", motifs.FLAG))] * FLAGS
    yield headed("Flags", "For a table without a mat.", pieces.markers(flags))
    spent = [Marker("Spent", "has had its turn", Motif("target", motifs.SIDES[seat])) for seat in Seat]
    note = "Lay one on a figure's card. Take them off when all your figures have one."
    yield headed("Spent figures", note, pieces.markers([marker for marker in spent for _ in range(FIGURES)]))
    momentum = [(f"+{MOMENTUM_BONUS}", motifs.MOMENTUM)] * 12 + [("1st", SLATE)] * 6
    note = "Take one for each miss. 1st marks a condition that has spoiled one attack."
    yield headed("Momentum", note, pieces.counters(momentum))
