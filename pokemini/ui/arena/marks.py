"""The marks that paths, shots and pushes leave on the arena, and their legend."""

from collections.abc import Sequence

from pokemini.arena.previews import AttackPreview
from pokemini.arena.state import State
from pokemini.arena.terms import Terrain
from pokemini.arena.wording import TERRAIN_NOTES
from pokemini.core.text import Line, Span, joined, line
from pokemini.grid.cells import Cell
from pokemini.grid.sight import cells_between
from pokemini.ui.arena.board import BLOCKS, swatch
from pokemini.ui.arena.scene import Mark
from pokemini.ui.lines import fit, quiet, strong, wrap

REACH = Mark("∙", "faint")
SAFE = Mark("∙", "good")
THREAT = Mark("!", "mild")
HARD_THREAT = Mark("!", "key on-threat")
BONUS = Mark("+", "good strong")
HIDDEN = Mark("x", "quiet")
MIDDLE = Mark("@", "pp strong")
CURSOR = Mark("[]", "fill-cursor")
SHOT = Mark("»", "fill-warn")
PUSHED = Mark("()", "fill-warn")
SLAMMED = Mark("><", "fill-warn")
Marks = dict[Cell, Mark]


def path_marks(path: Sequence[tuple[Cell, int]]) -> Marks:
    """Each cell shows the whole inches spent on reaching it."""
    return {cell: Mark(str(half_inches // 2 % 10), "fill-path") for cell, half_inches in path}


def shot_marks(origin: Cell, target: Cell) -> Marks:
    return dict.fromkeys(cells_between(origin, target), SHOT)


def attack_marks(state: State, preview: AttackPreview) -> Marks:
    """The line of the shot, and where its push ends."""
    if preview.odds is None or not preview.attack.on_foe:
        return {}
    marks = shot_marks(preview.origin, state.foe(state.turn).cell)
    if preview.push and preview.push.path:
        marks |= dict.fromkeys(preview.push.path, Mark("-", "key"))
        marks[preview.push.path[-1]] = SLAMMED if preview.push.slams else PUSHED
    return marks


def _sample(mark: Mark) -> Span:
    return Span(mark.text, mark.tone)


def key_to(*entries: tuple[Mark, str]) -> Line:
    return joined("  ", (line(_sample(mark), quiet(f" {name}")) for mark, name in entries))


def terrain_key() -> Line:
    return joined(" ", (line(Span(swatch(t).text, t), quiet(t)) for t in Terrain if t is not Terrain.NORMAL))


def legend(room: int) -> list[Line]:
    entries: list[tuple[Span, str]] = [
        (Span("CH", "fill-red"), "Red's figure is in capitals, and Blue's in small letters"),
        (_sample(SAFE), "in reach, and the foe cannot hit you there next turn; when attacking, in range"),
        (_sample(THREAT), "the foe can move and hit you there next turn"),
        (_sample(HARD_THREAT), "bright: the same, and it would hit hardest there"),
        (_sample(BONUS), "your attack does more from there: a Charge, or a push that slams"),
        (Span("  ", "under on-normal"), "underlined: your home ground, with better defences"),
        (Span("3", "fill-path"), "the path, with the inches spent"),
        (_sample(SHOT), "the line of the shot"),
        (_sample(HIDDEN), "in range, but hidden by a wall or tree"),
        (_sample(PUSHED), "where the push ends"),
        (_sample(SLAMMED), "where the push ends in a slam, for more damage"),
        (_sample(MIDDLE), "the middle, which matters when stalling hurts"),
        *((swatch(t), f"{t.label}: {TERRAIN_NOTES[t]}") for t in Terrain if t is not Terrain.NORMAL),
        *(
            (block, f"{name}: blocks moves and shots")
            for block, name in zip(BLOCKS.values(), ("wall", "tree"), strict=True)
        ),
        (Span("▴", "good"), "on a card: damage doubled by a weakness"),
        (quiet("▾"), "on a card: damage halved by a resistance"),
        (Span("far", "bad"), "too far; LoS: no line of sight; PP!: too little PP; fly: a flier"),
    ]
    rows = [row for sample, about in entries for row in wrap(line(fit(sample, 4), about), room, 4)]
    return [line(strong("The arena")), *rows]
