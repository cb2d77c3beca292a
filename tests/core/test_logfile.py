"""A log that another program replaces, rewrites or deletes during play."""

import os
import shutil

import pytest

from pokemini.core import files
from pokemini.core.errors import BadInput
from pokemini.core.logfile import LogFile
from pokemini.runtime import matches
from tests.support import bot_table, play_on, write_log


def replace(path):
    shutil.copy(path, path.with_name("copy"))
    path.with_name("copy").replace(path)


def first_lines(path):
    return b"".join(path.read_bytes().splitlines(keepends=True)[:3])


def replace_with_older(path):
    path.with_name("copy").write_bytes(first_lines(path))
    path.with_name("copy").replace(path)


MEDDLING = {
    "replaced": replace,
    "replaced with an older copy": replace_with_older,
    "deleted": lambda path: path.unlink(),
    "renamed": lambda path: path.rename(path.parent.parent / "moved"),
    "emptied": lambda path: path.write_bytes(b""),
    "rewritten with an older copy": lambda path: path.write_bytes(first_lines(path)),
    "folder deleted": lambda path: shutil.rmtree(path.parent),
}


@pytest.mark.parametrize("commands", [10, 20], ids=["after the last move", "amid play"])
@pytest.mark.parametrize("how", MEDDLING)
def test_the_moves_stay_at_the_logs_path(tmp_path, how, commands):
    path = tmp_path / "synced" / "game.jsonl"
    table = play_on(bot_table(1, ("normal", "normal"), file=LogFile(path)), 10)

    MEDDLING[how](path)
    play_on(table, commands).close()

    assert path.read_bytes() == write_log(tmp_path / "alone.jsonl", commands=commands).read_bytes()
    assert [*path.parent.iterdir()] == [path]


def test_other_moves_put_at_the_path_are_kept_beside_it(tmp_path):
    path, others = tmp_path / "game.jsonl", write_log(tmp_path / "others.jsonl", seed=2, commands=30).read_bytes()
    table = play_on(bot_table(1, file=LogFile(path)), 10)

    path.write_bytes(others)
    play_on(table, 20).close()

    assert matches.open_record(path).commands == 20
    assert (tmp_path / "game-other-1.jsonl").read_bytes() == others


def test_a_replaced_log_is_locked_again_or_left_to_the_window_that_took_it(tmp_path):
    path = tmp_path / "game.jsonl"
    table = play_on(bot_table(1, file=LogFile(path)), 10)
    replace(path)
    second = matches.resume(path)

    with pytest.raises(BadInput, match="another window"):
        play_on(table, 11)
    second.close()
    play_on(table, 11)
    with pytest.raises(BadInput, match="another window"):
        matches.resume(path)
    table.close()


@pytest.mark.parametrize("make", [lambda path: files.write_atomically(path, "x"), lambda path: LogFile(path).close()])
def test_a_new_files_folders_are_synced(tmp_path, monkeypatch, make):
    synced = set()
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.add(os.fstat(descriptor).st_ino))

    make(tmp_path / "a" / "b" / "file")

    assert synced >= {folder.stat().st_ino for folder in (tmp_path, tmp_path / "a", tmp_path / "a" / "b")}
