"""Pages into a PDF file. It is made in memory, so a run that fails writes nothing."""

import io
from collections.abc import Callable, Sequence
from pathlib import Path

from reportlab.pdfgen.canvas import Canvas

from pokemini.core import files
from pokemini.core.text import counted
from pokemini.printing.lettering import font, naming
from pokemini.printing.orders import Order
from pokemini.printing.pages import Page, draw_footer
from pokemini.printing.pen import Box, Pen


def _render(title: str, pages: Sequence[Page], order: Order, drawn: Callable[[int], object]) -> bytes:
    output = io.BytesIO()
    # Without an initial font the file would name Helvetica, which it does not embed. The stubs mistype the argument.
    canvas = Canvas(output, pageCompression=1, initialFontName=font(False).fontName, lang="en")  # type: ignore[arg-type]
    canvas.setTitle(f"pokemini {title}: print and play")
    canvas.setAuthor("pokemini")
    canvas.setCreator("pokemini")
    canvas.setSubject("An unofficial fan project")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge" if order.backs else "Simplex")
    pen = Pen(canvas, order.ink_saving)
    for index, page in enumerate(pages):
        width, height = order.paper.size[:: -1 if page.landscape else 1]
        sheet = Box(0, 0, width, height)
        canvas.setPageSize((width, height))
        if not index or page.title != pages[index - 1].title:
            canvas.bookmarkPage(str(index))
            canvas.addOutlineEntry(page.title, str(index))
        with pen.at(0, -height), naming("page", page.title):
            page.draw(pen, sheet)
            draw_footer(pen, sheet, page, f"pokemini {title} · sheet {index + 1} of {len(pages)}")
        canvas.showPage()
        if order.backs:
            if page.back:
                with pen.at(0, -height):
                    page.back(pen, sheet)
            canvas.showPage()
        drawn(index + 1)
    canvas.save()
    return output.getvalue()


def write(
    path: Path, title: str, pages: Sequence[Page], order: Order, drawn: Callable[[int], object] = lambda count: None
) -> None:
    """`drawn` is told how many pages are done, after each."""
    files.check_output(path, "a PDF", b"%PDF")
    data = _render(title, pages, order, drawn)
    files.write_output(path, data)


def advice(pages: Sequence[Page], order: Order) -> str:
    sides = ", on both sides, flipped on the long edge" if order.backs else ""
    return f"{counted(len(pages), 'sheet')} of {order.paper.title()}. Print at 100% (actual size){sides}."
