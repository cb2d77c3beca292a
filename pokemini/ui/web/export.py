"""Writing the web page from the viewer. The filming takes seconds, so another process does it."""

from contextlib import closing

from pokemini.core.record import Record
from pokemini.ui.toolkit.export import export_text
from pokemini.ui.toolkit.host import Host
from pokemini.ui.toolkit.page import FullPage
from pokemini.ui.web.page import web_page


async def export_web_page(host: Host, page: FullPage, record: Record) -> None:
    page.tell("Making the web page; it takes a few seconds.", "good")
    page.repaint()
    with host.showing_errors(), closing(host.worker()) as worker:
        content = await worker.ask(web_page, record)
        page.notice = []
        export_text(host, "A web page", f"{record.game.name}-{record.header.seed % 16**4:04x}.html", content)
