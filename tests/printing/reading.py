"""A PDF read back: where each piece of text and each line lies, in points from the page's top left."""

import math
from typing import NamedTuple

from pypdf import PdfReader

MM = 72 / 25.4
CARD = (63 * MM, 88 * MM)


class Text(NamedTuple):
    text: str
    x: float
    y: float  # of its baseline
    size: float
    width: float
    upright: bool


class Sheet(NamedTuple):
    width: float
    height: float
    texts: list[Text]
    lines: list[tuple[float, float, float, float]]  # from x, y to x, y
    boxes: list[tuple[float, float, float, float]]  # x, y, width and height

    @property
    def words(self):
        return words(self.texts)

    def cards(self):
        """The texts in each place of a centred grid of nine, measured from that card's corner."""
        left, top = (self.width - 3 * CARD[0]) / 2, (self.height - 3 * CARD[1]) / 2
        corners = [(left + column * CARD[0], top + row * CARD[1]) for row in range(3) for column in range(3)]
        moved = ([text._replace(x=text.x - x, y=text.y - y) for text in self.texts] for x, y in corners)
        return [[text for text in card if 0 <= text.x < CARD[0] and 0 <= text.y < CARD[1]] for card in moved]


def words(texts):
    return " ".join(text.text for text in texts)


def _letters(font):
    """What each code stands for, from the font's own table."""
    table = font["/ToUnicode"].get_data().decode().partition("beginbfchar")[2].partition("endbfchar")[0]
    numbers = [int(number.strip("<>"), 16) for number in table.split()]
    return dict(zip(numbers[::2], map(chr, numbers[1::2]), strict=True))


def _sheet(page):
    """pypdf's own extraction joins neighbouring texts, so this follows the operators that it parses."""
    sheet = Sheet(float(page.mediabox.width), float(page.mediabox.height), [], [], [])
    fonts = {name: font.get_object() for name, font in page["/Resources"]["/Font"].items()}
    fonts = {name: (_letters(font), font["/Widths"]) for name, font in fonts.items()}
    # Pages are only moved and turned; emblems, which are also scaled, are not measured.
    origin, turn, saved, at, font = 0j, 1 + 0j, [], 0j, None

    def place(x, y):
        point = origin + turn * complex(x, y)
        return point.real, sheet.height - point.imag

    for operands, operator in page.get_contents().operations:
        match operator:
            case b"q":
                saved.append((origin, turn))
            case b"Q":
                origin, turn = saved.pop()
            case b"cm":
                origin, turn = origin + turn * complex(*operands[4:]), turn * complex(*operands[:2])
            case b"m" | b"Tm":
                at = place(*operands[-2:])
            case b"l":
                sheet.lines.append((*at, *(at := place(*operands))))
            case b"re":
                x, y, width, height = map(float, operands)
                sheet.boxes.append((*place(x, y + height), width, height))
            case b"Tf":
                font = (*fonts[operands[0]], float(operands[1]))
            case b"Tj":
                (letters, widths, size), codes = font, operands[0].original_bytes
                wide = sum(widths[code] for code in codes) * size / 1000
                sheet.texts.append(Text("".join(map(letters.get, codes)), *at, size, wide, abs(turn - 1) < 1e-6))
    return sheet


def sheets(path):
    return [_sheet(page) for page in PdfReader(path).pages]


def titled(all_sheets, title):
    return [sheet for sheet in all_sheets if any(f" · {title}" in text.text for text in sheet.texts[-4:])]


def cards(all_sheets):
    return [card for sheet in titled(all_sheets, "Cards") for card in sheet.cards() if card]


def lengths(sheet):
    return [math.dist(line[:2], line[2:]) for line in sheet.lines]


def faults(card):
    """Texts that are too small, leave the card's frame or run into another."""
    found = [text for text in card if text.size < 6 or text.x < MM or text.x + text.width > CARD[0] - MM]
    found += [text for text in card if not MM + 0.66 * text.size < text.y < CARD[1] - 2 * MM]
    for index, one in enumerate(card):
        for other in card[:index]:
            across = one.x < other.x + other.width and other.x < one.x + one.width
            if across and one.y - 0.7 * one.size < other.y and other.y - 0.7 * other.size < one.y:
                found.append((one, other))
    return found
