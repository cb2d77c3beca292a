"""The marks that paths, shots and pushes leave on the arena, and their legend."""

from pokemini.arena.previews import AttackPreview
from pokemini.arena.state import State
from pokemini.arena.terms import Terrain
from pokemini.arena.wording import TERRAIN_NOTES
from pokemini.core.text import Line, Span, joined, line
from pokemini.ui.arena.board import BLOCKS, swatch
from pokemini.ui.grid_view import BONUS, HARD_THREAT, MIDDLE, SAFE, SHOT, THREAT, Mark, Marks, legend_rows, shot_marks
from pokemini.ui.lines import quiet, strong

REACH = Mark("∙", "faint")
HIDDEN = Mark("x", "quiet")
PUSHED = Mark("()", "fill-warn")
SLAMMED = Mark("><", "fill-warn")


def attack_marks(state: State, preview: AttackPreview) -> Marks:
    """The line of the shot, and where its push ends."""
    if preview.odds is None or not preview.attack.on_foe:
        return {}
    marks = shot_marks(preview.origin, state.foe(state.turn).cell)
    if preview.push and preview.push.path:
        marks |= dict.fromkeys(preview.push.path, Mark("-", "key"))
        marks[preview.push.path[-1]] = SLAMMED if preview.push.slams else PUSHED
    return marks


def terrain_key() -> Line:
    return joined(" ", (line(Span(swatch(t).text, t), quiet(t)) for t in Terrain if t is not Terrain.NORMAL))


def legend(room: int) -> list[Line]:
    entries: list[tuple[Span, str]] = [
        (Span("CH", "fill-red"), "Red's figure is in capitals, and Blue's in small letters"),
        (SAFE.sample, "in reach, and the foe cannot hit you there next turn; when attacking, in range"),
        (THREAT.sample, "the foe can move and hit you there next turn"),
        (HARD_THREAT.sample, "bright: the same, and it would hit hardest there"),
        (BONUS.sample, "your attack does more from there: a Charge, or a push that slams"),
        (Span("  ", "under on-normal"), "underlined: your home ground, with better defences"),
        (Span("3", "fill-path"), "the path, with the inches spent"),
        (SHOT.sample, "the line of the shot"),
        (HIDDEN.sample, "in range, but hidden by a wall or tree"),
        (PUSHED.sample, "where the push ends"),
        (SLAMMED.sample, "where the push ends in a slam, for more damage"),
        (MIDDLE.sample, "the middle, which matters when stalling hurts"),
        *((swatch(t), f"{t.label}: {TERRAIN_NOTES[t]}") for t in Terrain if t is not Terrain.NORMAL),
        *(
            (block, f"{name}: blocks moves and shots")
            for block, name in zip(BLOCKS.values(), ("wall", "tree"), strict=True)
        ),
        (Span("▴", "good"), "on a card: damage doubled by a weakness"),
        (quiet("▾"), "on a card: damage halved by a resistance"),
        (Span("far", "bad"), "too far; LoS: no line of sight; PP!: too little PP; fly: a flier"),
    ]
    return [line(strong("The arena")), *legend_rows(entries, room)]
