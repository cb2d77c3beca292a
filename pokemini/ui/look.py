"""Tones into colours and glyphs into ASCII, for what one player's terminal can show."""

import unicodedata
from collections.abc import Mapping
from enum import IntEnum
from functools import cache

from attrs import frozen
from rich.cells import cell_len
from rich.color import ColorSystem
from rich.style import Style

from pokemini.box.settings import Animation, Colour, Glyphs, Settings, Theme
from pokemini.ui.themes import themed


class Depth(IntEnum):
    FULL = 0
    REDUCED = 1
    BASIC = 2
    NONE = 3


def _text(colour: str, basic: str = "", plain: str = "") -> tuple[str, ...]:
    return colour, colour, basic, plain


def _ground(full: str, reduced: int, otherwise: str = "") -> tuple[str, ...]:
    """256 colours get their own grounds, as rounding turns sand red; 16 colours get none."""
    return f"on {full}", f"on color({reduced})", otherwise, otherwise


def _fill(colour: str, basic: str) -> tuple[str, ...]:
    return _text(f"bold #111215 on {colour}", f"bold reverse {basic}", "bold reverse")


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
    "quiet": _text("#a4a8b2"),
    "faint": _text("#9095a1"),
    "frame": ("#535864", "color(240)", "", ""),
    "strong": _text("bold", "bold", "bold"),
    "under": _text("underline", "underline", "underline"),
    "warn": _text("#ffd75e", "yellow", "bold"),
    "mild": _text("#b3a06a"),
    "key": _text("bold #ffd75e", "bold yellow", "bold"),
    "good": _text("#6fdcb0", "green"),
    "bad": _text("#ff8a66", "bright_red"),
    "pp": _text("#b9a5ff", "magenta"),
    **{seat: _text(f"bold {full}", f"bold {basic}", "bold") for seat, (full, basic) in _SEATS.items()},
    **{f"edge-{seat}": _text(*colours, "bold") for seat, colours in _SEATS.items()},
    **{f"fill-{seat}": _fill(*colours) for seat, colours in _SEATS.items()},
    "fill-warn": _fill("#ffd75e", "yellow"),
    "fill-path": _fill("#d0d2d7", "default"),
    "fill-cursor": _fill("#ffffff", "default"),
    "pale-red": _ground("#ffb59d", 217),
    "pale-blue": _ground("#a8d4ff", 153),
    "deep-red": _ground("#e06f4c", 173),
    "deep-blue": _ground("#4f9ae6", 68),
    "on-bar": _ground("#26282d", 235),
    "on-panel": _ground("#1a1b1f", 234),
    "on-row": _ground("#353841", 237, "bold"),
    "on-red": _ground("#3d1a15", 52),
    "on-blue": _ground("#132a47", 17),
    "water": _text("#7fc4ff", "bright_blue"),
    "grass": _text("#9be07f", "green"),
    "ice": _text("#c8f4fa", "bright_cyan"),
    "magma": _text("#ffb070", "bright_red"),
    "sand": _text("#ecd398", "yellow"),
    "wall": ("#d4d7dd on #5b606b", "color(253) on color(241)", "bold", "bold"),
    "tree": ("#c4f5b4 on #23683a", "color(157) on color(28)", "bold green", "bold"),
    "on-normal": _ground("#2f3136", 236),
    "on-normal-odd": _ground("#323439", 237),
    "on-water": _ground("#17478a", 25),
    "on-grass": _ground("#28542f", 22),
    "on-ice": _ground("#356470", 30),
    "on-magma": _ground("#7a2917", 88),
    "on-sand": _ground("#61522e", 58),
    "on-threat": _ground("#4b4129", 239),
    "off-normal": _ground("#1a1b1f", 234),
    "off-normal-odd": _ground("#1d1e22", 234),
    "off-water": _ground("#112646", 17),
    "off-grass": _ground("#182c1d", 234),
    "off-ice": _ground("#20383f", 23),
    "off-magma": _ground("#3b1912", 52),
    "off-sand": _ground("#312a1b", 235),
    "off-land": _ground("#181f19", 234),
    "off-rock": _ground("#29262b", 236),
    "chip-starter": _text("#eaebed"),
    "chip-pink": _text("#ffa8d9", "bright_magenta"),
    "chip-green": _text("#9be07f", "bright_green"),
    "chip-blue": _text("#7fc4ff", "bright_blue"),
    "chip-red": _text("#ff7d73", "bright_red"),
    "chip-yellow": _text("#ffe066", "bright_yellow"),
    "sea-mark": _text("#2f5c96", "blue"),
    "wood-mark": _text("#3c7046", "green"),
    "rock-mark": _text("#5f5866", "bright_black"),
    "Normal": _text("#d9d5c0"),
    "Fire": _text("#ffa366", "bright_red"),
    "Water": _text("#7fc4ff", "bright_blue"),
    "Electric": _text("#ffe066", "bright_yellow"),
    "Grass": _text("#9be07f", "bright_green"),
    "Ice": _text("#b5f0f5", "bright_cyan"),
    "Fighting": _text("#ff9a8a", "bright_red"),
    "Poison": _text("#dda0f5", "bright_magenta"),
    "Ground": _text("#e6bd7a", "yellow"),
    "Flying": _text("#b8c4ff", "cyan"),
    "Psychic": _text("#ff9ec7", "bright_magenta"),
    "Bug": _text("#c8dc5e", "green"),
    "Rock": _text("#d2bf8a", "yellow"),
    "Ghost": _text("#bda6f0", "magenta"),
    "Dragon": _text("#a3a8ff", "bright_blue"),
    "Dark": _text("#c2ab9c"),
    "Steel": _text("#c5cede"),
}
_TO_ASCII = str.maketrans(dict(zip("≋◊∆∙»›‹►▴▾━╍─│┃╭╮╰╯█▀▄▁▂▃▅▆▇♀♂’", "~=^.>><>+-#*-|#++++###___###FM'", strict=True)))
_SPEEDS = {Animation.OFF: 0.0, Animation.FAST: 0.5, Animation.NORMAL: 1.0, Animation.SLOW: 2.0}


@cache
def _style(depth: Depth, theme: Theme, tone: str) -> Style:
    """Later words of a tone go over earlier ones. An unknown word, like a made-up type, is plain."""
    parts = (_TONES[word][depth] for word in ("", *tone.split()) if word in _TONES)
    style = Style.combine(Style.parse(part or "none") for part in parts)
    ink, ground = (themed(colour, theme) for colour in (style.color, style.bgcolor))
    if depth is Depth.REDUCED:
        # A style remembers its escape codes, whoever asked first, so each depth needs styles of its own.
        ink, ground = (colour and colour.downgrade(ColorSystem.EIGHT_BIT) for colour in (ink, ground))
    return style + Style(color=ink, bgcolor=ground)


def _ascii(char: str) -> str:
    base = unicodedata.normalize("NFKD", char)[0]
    return (base if base.isascii() else "?") * cell_len(char)


@frozen
class Look:
    depth: Depth = Depth.FULL
    ascii: bool = False
    pace: float = 1.0  # how long animations take; 0 is none
    theme: Theme = Theme.DARK

    def style(self, tone: str) -> Style:
        return _style(self.depth, self.theme, tone)

    def glyphs(self, text: str) -> str:
        """The text in this glyph set, and just as wide."""
        if not self.ascii or text.isascii():
            return text
        text = text.translate(_TO_ASCII)
        return text if text.isascii() else "".join(map(_ascii, text))


def _depth(setting: Colour, environ: Mapping[str, str]) -> Depth:
    term = environ.get("TERM", "").lower()
    if "NO_COLOR" in environ or setting is Colour.NONE or term.startswith(("vt", "dumb")):
        return Depth.NONE
    offered = Depth.REDUCED if "256" in term or "kitty" in term else Depth.BASIC
    if (
        environ.get("COLORTERM", "").lower() in ("truecolor", "24bit")
        or "WT_SESSION" in environ
        or setting is Colour.FULL
    ):
        offered = Depth.FULL
    return max(offered, {Colour.REDUCED: Depth.REDUCED, Colour.BASIC: Depth.BASIC}.get(setting, Depth.FULL))


def look_for(settings: Settings, environ: Mapping[str, str]) -> Look:
    locale = environ.get("LC_ALL") or environ.get("LC_CTYPE") or environ.get("LANG") or "UTF-8"
    limited = "utf" not in locale.lower() or environ.get("TERM", "").startswith(("vt", "dumb", "linux"))
    in_ascii = limited if settings.glyphs is Glyphs.AUTO else settings.glyphs is Glyphs.ASCII
    return Look(_depth(settings.colour, environ), in_ascii, _SPEEDS[settings.animation], settings.theme)
