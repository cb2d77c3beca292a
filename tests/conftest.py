import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from pokemini.core.gc_tuning import collect_rarely

settings.register_profile(
    "quick", derandomize=True, deadline=None, max_examples=40, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the real user's files or terminal."""
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("POKEMINI_HOME", str(folder))
    monkeypatch.setenv("POKEMINI_STRICT", "1")
    for name in ("NO_COLOR", "LC_ALL", "LC_CTYPE"):
        monkeypatch.delenv(name, raising=False)
    for name, value in (("TERM", "xterm-256color"), ("COLORTERM", "truecolor"), ("LANG", "C.UTF-8")):
        monkeypatch.setenv(name, value)
    return folder


def pytest_xdist_auto_num_workers():
    """Two more than the cores, since many tests wait for an animation or another process."""
    return (os.cpu_count() or 1) + 2


def pytest_collection_finish():
    collect_rarely()


def pytest_sessionfinish():
    """pytest's last full collections take so long that xdist interrupts the worker, which prints a traceback."""
    gc.freeze()
