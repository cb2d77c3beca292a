"""Tones into colours and glyphs into ASCII, for what one player's terminal can show."""

import re
import unicodedata
from collections.abc import Mapping
from enum import IntEnum
from functools import lru_cache

from attrs import frozen
from rich.cells import cell_len
from rich.color import Color, ColorSystem
from rich.style import Style

from pokemini.runtime.settings import Animation, Colour, Glyphs, Settings, Theme
from pokemini.ui.toolkit.themes import themed


class Depth(IntEnum):
    FULL = 0
    REDUCED = 1
    BASIC = 2
    NONE = 3


def text_tone(colour: str, basic: str = "", plain: str = "") -> tuple[str, ...]:
    return colour, colour, basic, plain


def ground_tone(full: str, reduced: int, otherwise: str = "") -> tuple[str, ...]:
    """256 colours get their own grounds, as rounding turns sand red; 16 colours get none."""
    return f"on {full}", f"on color({reduced})", otherwise, otherwise


def fill_tone(colour: str, basic: str) -> tuple[str, ...]:
    return text_tone(f"bold #111215 on {colour}", f"bold reverse {basic}", "bold reverse")


_RED, _BLUE = ("#ff8a66", "bright_red"), ("#6cb6ff", "bright_blue")
_SEATS = {
    "red": _RED,
    "blue": _BLUE,
    "p1": _RED,
    "p2": _BLUE,
    "p3": ("#6fdcb0", "bright_green"),
    "p4": ("#f2e07a", "bright_yellow"),
    "p5": ("#dda0f5", "bright_magenta"),
    "p6": ("#c8f4fa", "bright_cyan"),
    "rival": ("#d0d2d7", "white"),
}
_TONES = {
    "": ("#eaebed on #111215", "color(255) on color(233)", "default on default", "default on default"),
    "quiet": text_tone("#a4a8b2"),
    "faint": text_tone("#9095a1"),
    "frame": ("#535864", "color(240)", "", ""),
    "strong": text_tone("bold", "bold", "bold"),
    "under": text_tone("underline", "underline", "underline"),
    "warn": text_tone("#ffd75e", "yellow", "bold"),
    "mild": text_tone("#b3a06a"),
    "key": text_tone("bold #ffd75e", "bold yellow", "bold"),
    "good": text_tone("#6fdcb0", "green"),
    "bad": text_tone("#ff8a66", "bright_red"),
    "pp": text_tone("#b9a5ff", "magenta"),
    **{seat: text_tone(f"bold {full}", f"bold {basic}", "bold") for seat, (full, basic) in _SEATS.items()},
    **{f"edge-{seat}": text_tone(*colours, "bold") for seat, colours in _SEATS.items()},
    **{f"fill-{seat}": fill_tone(*colours) for seat, colours in _SEATS.items()},
    "fill-warn": fill_tone("#ffd75e", "yellow"),
    "fill-path": fill_tone("#d0d2d7", "default"),
    "fill-cursor": fill_tone("#ffffff", "default"),
    "on-bar": ground_tone("#26282d", 235),
    "on-panel": ground_tone("#1a1b1f", 234),
    "on-row": ground_tone("#353841", 237, "bold"),
    "on-red": ground_tone("#3d1a15", 52),
    "on-blue": ground_tone("#132a47", 17),
    "water": text_tone("#7fc4ff", "bright_blue"),
    "grass": text_tone("#9be07f", "green"),
    "ice": text_tone("#c8f4fa", "bright_cyan"),
    "magma": text_tone("#ffb070", "bright_red"),
    "sand": text_tone("#ecd398", "yellow"),
    "wall": ("#d4d7dd on #5b606b", "color(253) on color(241)", "bold", "bold"),
    "tree": ("#c4f5b4 on #23683a", "color(157) on color(28)", "bold green", "bold"),
    "on-normal": ground_tone("#2f3136", 236),
    "on-normal-odd": ground_tone("#323439", 237),
    "on-water": ground_tone("#17478a", 25),
    "on-grass": ground_tone("#28542f", 22),
    "on-ice": ground_tone("#356470", 30),
    "on-magma": ground_tone("#7a2917", 88),
    "on-sand": ground_tone("#61522e", 58),
    "on-threat": ground_tone("#4b4129", 239),
    "off-normal": ground_tone("#1a1b1f", 234),
    "off-normal-odd": ground_tone("#1d1e22", 234),
    "off-water": ground_tone("#112646", 17),
    "off-grass": ground_tone("#182c1d", 234),
    "off-ice": ground_tone("#20383f", 23),
    "off-magma": ground_tone("#3b1912", 52),
    "off-sand": ground_tone("#312a1b", 235),
    "Normal": text_tone("#d9d5c0"),
    "Fire": text_tone("#ffa366", "bright_red"),
    "Water": text_tone("#7fc4ff", "bright_blue"),
    "Electric": text_tone("#ffe066", "bright_yellow"),
    "Grass": text_tone("#9be07f", "bright_green"),
    "Ice": text_tone("#b5f0f5", "bright_cyan"),
    "Fighting": text_tone("#ff9a8a", "bright_red"),
    "Poison": text_tone("#dda0f5", "bright_magenta"),
    "Ground": text_tone("#e6bd7a", "yellow"),
    "Flying": text_tone("#b8c4ff", "cyan"),
    "Psychic": text_tone("#ff9ec7", "bright_magenta"),
    "Bug": text_tone("#c8dc5e", "green"),
    "Rock": text_tone("#d2bf8a", "yellow"),
    "Ghost": text_tone("#bda6f0", "magenta"),
    "Dragon": text_tone("#a3a8ff", "bright_blue"),
    "Dark": text_tone("#c2ab9c"),
    "Steel": text_tone("#c5cede"),
}
_TO_ASCII = str.maketrans(
    dict(zip("≋◊∆∙»›‹►▴▾━╍─│┃╭╮╰╯┬┴├┤┼█▀▄▁▂▃▅▆▇♀♂’", "~=^.>><>+-#*-|#+++++++++###___###FM'", strict=True))
    | dict(zip("■╔╗╚╝═║┏┓┗┛┅┇", "#++++=|++++~:", strict=True))
)
_SPEEDS = {Animation.OFF: 0.0, Animation.FAST: 0.5, Animation.NORMAL: 1.0, Animation.SLOW: 2.0}


def _colour(depth: Depth, theme: Theme, pixel: str) -> Color | None:
    """A drawing's own colours are the same in every theme. A tone gives its background, or else its ink."""
    if depth > Depth.REDUCED:
        return None
    if pixel.startswith("#"):
        return Color.parse(pixel)
    style = Style.parse(_TONES.get(pixel, _TONES["quiet"])[depth] or "none")
    return themed(style.bgcolor or style.color, theme)


@lru_cache(maxsize=4096)
def _word(depth: Depth, theme: Theme, word: str) -> Style:
    part, _, pixel = word.partition(":")
    if pixel:
        # On paper, full colours round well, and the 256 that were chosen for the dark turn garish.
        source = Depth.FULL if (theme, depth) == (Theme.LIGHT, Depth.REDUCED) else depth
        colour = _colour(source, theme, pixel)
        style = Style(color=colour) if part == "ink" else Style(bgcolor=colour)
    else:
        style = Style.parse(_TONES[word][depth] or "none") if word in _TONES else Style()
        style += Style(color=themed(style.color, theme), bgcolor=themed(style.bgcolor, theme))
    if depth is Depth.REDUCED:
        # A style remembers its escape codes, whoever asked first, so each depth needs styles of its own.
        ink, ground = (colour and colour.downgrade(ColorSystem.EIGHT_BIT) for colour in (style.color, style.bgcolor))
        style += Style(color=ink, bgcolor=ground)
    return style


@lru_cache(maxsize=8192)
def _style(depth: Depth, theme: Theme, tone: str) -> Style:
    """Later words of a tone go over earlier ones. An unknown word, like a made-up type, is plain."""
    return Style.combine(_word(depth, theme, word) for word in ("", *tone.split()))


@lru_cache(maxsize=4096)
def _codes(depth: Depth, theme: Theme, tone: str) -> tuple[str, str, str]:
    """For bold and the like, for the ink and for the ground."""
    style = _style(depth, theme, tone)
    marks = style.without_color.render("|").partition("m|")[0].strip("\x1b[|")
    ink, ground = style.color or Color.default(), style.bgcolor or Color.default()
    return marks, ";".join(ink.get_ansi_codes()), ";".join(ground.get_ansi_codes(foreground=False))


@lru_cache(maxsize=2048)
def _change(depth: Depth, theme: Theme, before: str | None, tone: str) -> str:
    new, old = _codes(depth, theme, tone), None if before is None else _codes(depth, theme, before)
    if old and old[0] == new[0]:
        codes = [code for code, was in zip(new, old, strict=True) if code != was]
    else:
        codes = ["0", *filter(None, new)]
    return f"\x1b[{';'.join(codes)}m" if codes else ""


def add_tones(tones: Mapping[str, tuple[str, ...]]) -> None:
    """A game's own, from its `ui/tones.py`."""
    _TONES.update(tones)
    for remembered in (_word, _style, _codes, _change):
        remembered.cache_clear()


def _ascii(char: str) -> str:
    base = unicodedata.normalize("NFKD", char)[0]
    return (base if base.isascii() else "?") * cell_len(char)


@frozen
class Look:
    depth: Depth = Depth.FULL
    ascii: bool = False
    pace: float = 1.0  # how long animations take; 0 is none
    theme: Theme = Theme.DARK

    @property
    def grounds(self) -> bool:
        """Whether cells can have coloured backgrounds, to be lit and dimmed."""
        return self.depth <= Depth.REDUCED

    @property
    def pictures(self) -> bool:
        return self.grounds and not self.ascii

    def style(self, tone: str) -> Style:
        return _style(self.depth, self.theme, tone)

    def change_of_tone(self, before: str | None, tone: str) -> str:
        """The shortest escape code that leads from one to the other."""
        return _change(self.depth, self.theme, before, tone)

    def glyphs(self, text: str) -> str:
        """The text in this glyph set, and just as wide."""
        if not self.ascii or text.isascii():
            return text
        text = text.translate(_TO_ASCII)
        return text if text.isascii() else "".join(map(_ascii, text))


_OLD_TERMINAL = re.compile(r"vt\d|dumb")
_FULL_COLOUR_TERMINAL = re.compile(r"alacritty|foot|ghostty|kitty|wezterm|contour|^rio|-direct|truecolor|24bit")


def _depth(setting: Colour, environ: Mapping[str, str]) -> Depth:
    term = environ.get("TERM", "").lower()
    if environ.get("NO_COLOR") or setting is Colour.NONE or _OLD_TERMINAL.match(term):
        return Depth.NONE
    offered = Depth.REDUCED if "256" in term else Depth.BASIC
    if (
        environ.get("COLORTERM", "").lower() in ("truecolor", "24bit")
        or _FULL_COLOUR_TERMINAL.search(term)
        or "WT_SESSION" in environ
        or setting is Colour.FULL
    ):
        offered = Depth.FULL
    return max(offered, {Colour.REDUCED: Depth.REDUCED, Colour.BASIC: Depth.BASIC}.get(setting, Depth.FULL))


def look_for(settings: Settings, environ: Mapping[str, str]) -> Look:
    locale = environ.get("LC_ALL") or environ.get("LC_CTYPE") or environ.get("LANG") or "UTF-8"
    term = environ.get("TERM", "").lower()
    limited = "utf" not in locale.lower() or term.startswith("linux") or _OLD_TERMINAL.match(term) is not None
    in_ascii = limited if settings.glyphs is Glyphs.AUTO else settings.glyphs is Glyphs.ASCII
    return Look(_depth(settings.colour, environ), in_ascii, _SPEEDS[settings.animation], settings.theme)
