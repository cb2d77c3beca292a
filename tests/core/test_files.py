import pytest

from pokemini.core import files, log
from pokemini.core.errors import BadInput
from pokemini.core.logfile import LogFile
from tests.support import ROOT

FORMS = [(mark, name) for name in ("utf-8", "utf-16-le", "utf-16-be") for mark in ("", "\ufeff")]
FORMS += [("\ufeff", "utf-32-le"), ("\ufeff", "utf-32-be")]
WESTERN = ["Mew", "4×Pikachu\n", "4 Poké Ball", "ÀÉÎ (Mew)\n\n", "Mew\x1b[2J\n", "# coding: cp1252\nFarfetch’d"]


@pytest.mark.parametrize(("mark", "encoding"), FORMS)
def test_short_texts_read_back_exactly(mark, encoding):
    for text in (*WESTERN, "Nidoran♀, Nidoran♂", "Mew, нгнОгг", "Mew, 皮卡皮皮皮皮", "Mew, ❤~★♂🔥♂~★"):
        assert files.decode((mark + text).encode(encoding), "file") == text


@pytest.mark.parametrize("text", WESTERN)
def test_so_does_the_windows_code_page(text):
    assert files.decode(text.encode("cp1252"), "file") == text


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0\x81", b"\0" * 64, b"Mew \x81\x8d"])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(BadInput, match="file: this is not a text file"):
        files.decode(data, "file")


@pytest.mark.parametrize(("mark", "encoding"), FORMS)
def test_a_torn_log_goes_on_in_its_own_encoding(tmp_path, mark, encoding):
    text = mark + (ROOT / "cards" / "arena" / "example.jsonl").read_text("utf-8")
    (path := tmp_path / "log.jsonl").write_bytes(text.encode(encoding) + '{"é'.encode(encoding)[:-1])

    file = LogFile(path)
    assert file.read().torn
    file.append(note := log.Note(seed=1))
    file.close()

    assert path.read_bytes() == (text + log.dump(note)).encode(encoding)


def test_a_stray_zero_byte_does_not_make_a_file_utf_16():
    with pytest.raises(BadInput, match="not a text file"):
        files.decode(b"4 Squirtle MEW 7\n32 Water Energy\0\n", "file")


def test_accents_and_a_chats_fence_make_no_difference():
    text = files.decode('```toml\nname = "Zoe\u0301"\n```\n'.encode(), "file")

    assert files.parse_toml(text, "file") == {"name": "Zoé"}


@pytest.mark.parametrize("number", ["9" * 5000, "0x" + "f" * 5000, "[1, 0o" + "7" * 5000 + "]"], ids=["10", "16", "8"])
def test_a_number_that_is_too_long_is_refused_in_any_base(number):
    with pytest.raises(BadInput, match="pack: a number is too long"):
        files.parse_toml(f"hp = {number}", "pack")
