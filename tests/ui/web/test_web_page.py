"""A replay as one web page."""

import base64
import html
import json
import os
import re
import shutil
import subprocess
import zlib

import pytest
from click.testing import CliRunner

from pokemini.cli.replay import replay
from pokemini.core.errors import BadInput
from pokemini.core.log import Player
from pokemini.runtime import matches
from pokemini.ui.web import page
from pokemini.ui.web.page import web_page
from tests.support import ROOT, run
from tests.ui.driving import piloted, playing, until

FORMATS = ROOT / "tests" / "formats" / "v1"
NAME = "</script><img src=x onerror=alert(1)> $film"
CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")


def opening(name, commands):
    record = matches.open_record(FORMATS / f"{name}.jsonl")
    del record.entries[commands + 1 :]
    return record


def film_in(content):
    packed = re.search(rb'type="text/plain">(.*?)<', content)[1]
    return json.loads(zlib.decompress(base64.b64decode(packed)))


def words_of(film, frame):
    return "\n".join("".join(film["rows"][row][1::3]) for *_, rows in frame[5:] for row in rows)


@pytest.mark.parametrize("game", ["skirmish", "journey", "duel"])
def test_each_game_has_a_still_for_each_command_and_asks_for_nothing(game):
    content = web_page(opening(f"{game}-finished", 6))

    film = film_in(content)
    stills = [frame for frame in film["frames"] if frame[3]]
    assert [frame[0] for frame in stills] == list(range(7))
    assert words_of(film, stills[0]) != words_of(film, stills[-1])
    assert "REPLAY" in words_of(film, stills[0])
    assert max((width * len(rows), width) for _, _, width, rows in stills[0][5:])[1] < 100  # so a phone can stack them
    assert not any("shows all" in words_of(film, still) for still in stills)
    assert (film["graph"], re.findall(rb"\b(?:src|href)=|https?:", content)) == (None, [])


def test_an_unfinished_game_keeps_its_hands_and_its_seed():
    record = opening("finished", 4)
    record.players = {seat: Player(seat) for seat in record.players}
    held = {item.name for side in (record.state.red, record.state.blue) for item in side.items}

    film = film_in(web_page(record))

    everything = json.dumps(film) + words_of(film, film["frames"][-1])
    assert held and not [name for name in held if name in everything]
    assert "seed" not in film and len(film["graph"]["chances"]) == len(record.turn_starts())


def test_a_page_that_would_be_too_large_loses_its_animations_and_then_some_positions(monkeypatch):
    record = opening("finished", 8)
    shots = page.film(record)
    monkeypatch.setattr(page, "film", lambda _: shots)
    counts = []
    for _ in range(3):
        content = web_page(record)
        assert len(content) < page.LARGEST and film_in(content)["frames"][-1][0] == 8
        counts.append(len(film_in(content)["frames"]))
        monkeypatch.setattr(page, "LARGEST", len(content))

    assert counts == [len(shots), 9, 5] and len(shots) > 9


def test_the_command_never_writes_over_a_log(tmp_path):
    log = shutil.copy(FORMATS / "finished.jsonl", tmp_path / "game.jsonl")

    done = run("replay", log, "--html", log)

    assert (done.returncode, log.read_bytes()) == (2, (FORMATS / "finished.jsonl").read_bytes())


@pytest.mark.parametrize(
    ("name", "cause"), [("index.html", "is not a replay"), (".", "is a folder"), ("a/b", "no folder")]
)
def test_only_a_replays_page_is_replaced(tmp_path, monkeypatch, name, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "index.html").write_text("<!doctype html>mine")

    with pytest.raises(BadInput, match=cause):
        CliRunner().invoke(replay, [str(FORMATS / "finished.jsonl"), "--html", name], catch_exceptions=False)
    assert (tmp_path / "index.html").read_text() == "<!doctype html>mine"


def test_a_page_that_we_wrote_may_be_written_again(tmp_path):
    log, written = tmp_path / "game.jsonl", tmp_path / "game.html"
    log.write_text((FORMATS / "finished.jsonl").read_text().splitlines(keepends=True)[0])
    written.write_bytes(web_page(opening("finished", 1)))

    assert CliRunner().invoke(replay, [str(log), "--html", str(written)], catch_exceptions=False).exit_code == 0
    assert film_in(written.read_bytes())["frames"][-1][0] == 0


@piloted
async def test_a_key_in_the_viewer_writes_it(home):
    async with playing(opening("finished", 2)) as player:
        await player.press("w")
        await until(player, "Written to")

    (written,) = (home / "exports").iterdir()
    assert (written.suffix, film_in(written.read_bytes())["frames"][-1][0]) == (".html", 2)


PRESSING = """<script>
(async () => {
  const wait = () => new Promise((done) => setTimeout(done, 20));
  const text = (id) => document.getElementById(id).textContent;
  while (!text("turn")) await wait();
  const seen = [text("turn")];
  for (const id of ["turn-on", "turn-on", "turn-back", "play"]) {
    document.getElementById(id).click();
    seen.push(text("turn"));
  }
  while (text("play") === "Pause") await wait();
  const fits = document.documentElement.scrollWidth <= innerWidth;
  document.title = JSON.stringify([seen, text("turn"), text("chance"), text("table"), document.images.length, fits]);
})();
</script>"""


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")
def test_a_real_browser_steps_and_plays_it_in_a_narrow_window_and_a_name_stays_text(tmp_path):
    record = opening("finished", 10)
    record.players["red"] = Player(NAME)
    (tmp_path / "game.html").write_bytes(web_page(record) + PRESSING.encode())
    flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-sync"
    flags += " --disable-component-update --window-size=500,800 --virtual-time-budget=60000 --dump-dom"
    flags += " --no-sandbox" if hasattr(os, "geteuid") and os.geteuid() == 0 else ""
    command = [CHROMIUM, *flags.split(), f"--user-data-dir={tmp_path / 'browser'}", (tmp_path / "game.html").as_uri()]

    shown = subprocess.run(command, capture_output=True, text=True, timeout=120).stdout

    seen, end, chance, table, images, fits = json.loads(html.unescape(re.search("<title>(.*)</title>", shown)[1]))
    last = record.progress.turn
    assert (seen[:4], end) == ([f"Turn {turn} of {last}" for turn in (1, 2, 3, 2)], f"Turn {last} of {last}")
    assert re.fullmatch(r"Chance to win: Red \d+%, Blue \d+%", chance) and record.state.red.pokemon.name in table
    assert (images, fits, html.escape(NAME, quote=False) in shown) == (0, True, True)
