"""The marks that paths, shots and pushes leave on the arena, and their legend."""

from pokemini.core.text import Line, Span, line, percent
from pokemini.games.arena.content.enums import Terrain
from pokemini.games.arena.rules.previews import AttackPreview
from pokemini.games.arena.rules.state import State
from pokemini.games.arena.text.card_text import TERRAIN_NOTES
from pokemini.games.arena.ui.board import IN_REACH
from pokemini.games.arena.ui.effects import Label, Shot
from pokemini.games.arena.ui.flag_marks import FLAG
from pokemini.games.arena.ui.terrain import BLOCKS, swatch
from pokemini.ui.toolkit.grid_view import (
    BONUS,
    MIDDLE,
    SHOT,
    Mark,
    Marks,
    legend_rows,
)
from pokemini.ui.toolkit.layout import quiet, strong

HIDDEN = Mark("x", "quiet")
PUSHED = Mark("()", "fill-warn")
SLAMMED = Mark("><", "fill-warn")


def push_marks(preview: AttackPreview) -> Marks:
    if not (preview.odds and preview.push and preview.push.path):
        return {}
    return dict.fromkeys(preview.push.path, Mark("-", "key")) | {
        preview.push.path[-1]: SLAMMED if preview.push.slams else PUSHED
    }


def aim(state: State, preview: AttackPreview) -> tuple[Shot | None, Label | None]:
    """The line of the shot, and its odds beside the target."""
    if preview.odds is None or not preview.attack.on_foe:
        return None, None
    target = state.foe(state.turn).cell
    words = percent(preview.odds.hit) + (f" for {preview.damage}" if preview.damage else "")
    words += "" if preview.odds.hp_after else ", KO"
    return Shot(preview.origin, target, preview.attack.type), Label(target, line(Span(f" {words} ", "fill-warn")))


def legend(width: int) -> list[Line]:
    entries: list[tuple[Span, str]] = [
        (Span("CH", "fill-red"), "Red's figure is in capitals, and Blue's in small letters; a base shows HP"),
        (Span("  ", "on-normal"), "lit cells are in reach; when attacking, in range"),
        (IN_REACH.sample, "the same, on a terminal that cannot light them"),
        (Span("6", "strong heat-1"), "after t: the damage of the foe's best attack there next turn; ! is 10 or more"),
        (BONUS.sample, "your attack does more from there: a Charge, or a push that slams"),
        (Span("  ", "under on-normal"), "underlined: your home ground, with better defences"),
        (Span("3", "fill-path"), "the path, with the inches spent"),
        (SHOT.sample, "the line of the shot"),
        (HIDDEN.sample, "in range, but hidden by a wall or tree"),
        (PUSHED.sample, "where the push ends"),
        (SLAMMED.sample, "where the push ends in a slam, for more damage"),
        (FLAG.sample, "in Flags, a flag; beside a figure, the one that it holds"),
        (Span("CH", "red on-red"), "in Flags, a spent figure: it waits until its friends have had their turns"),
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
    return [line(strong("The arena")), *legend_rows(entries, width)]
