"""Each reader gets its samples with a few things changed. It must read them, or refuse with BadInput."""

import json
import random
import shutil
import tomllib
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import tomli_w

from pokemini.core import folders
from pokemini.core.errors import BadInput
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.league import leagues
from pokemini.games.arena.league.run_files import RunFile
from pokemini.games.arena.study import scenario_check, scenarios
from pokemini.games.arena.study.exercises import ArenaExercise
from pokemini.games.arena.text import view_json
from pokemini.runtime import matches, plain_mode, settings
from pokemini.runtime.learning import progress
from pokemini.runtime.registry import GAMES, load_game
from pokemini.server.plain import all_commands, bot_requests, commands
from pokemini.server.store import labels

ROOT = Path(__file__).parents[2]
FORMATS = ROOT / "tests" / "formats"
ODD_VALUES = (
    None,
    -1,
    0,
    1,
    7,
    10**6,
    10**30,
    1.5,
    True,
    "",
    "red",
    "p2",
    "a1",
    "[/]\x1b[31m\u202e",
    [],
    {},
    [[]],
    "z" * 9999,
)
ODD_TEXT = (
    "\n",
    " ",
    '"',
    "'",
    "[",
    "]",
    "=",
    "|",
    "-",
    "--",
    "0",
    "-1",
    "9" * 5000,
    "²",
    "٣",
    "\x00",
    "\\",
    "é",
    "😀",
    ",",
    "(",
)
_LOG_LINES = 12
_TEAM_TEXTS = {
    "arena": (
        "=== [gen1ou] Old/First ===\n\nSparky (Pikachu) (M) @ Leftovers\nEVs: 252 Spe\n- Surf\n\nOnix\n- Bind\n",
        "gen1ou]Third|Abra|Mew|leftovers|H|pound|||||||]Onix||||bind|||||||,,,,,Fire",
        '[{"name": "Sparky", "species": "Pikachu", "moves": ["Surf"], "item": "Leftovers"}, {"species": "Onix"}]',
    ),
    "duel": ("Deck: Sparks\n\nPokémon (8)\n4 Pikachu MEW 7\n2x raichu\nZapdos x2\n\n32 Basic {L} Energy\n",),
    "skirmish": ("Key, Mug, Match, Pencil\n",),
}
_REQUESTS = (
    '{"type": "accept", "code": "abcde", "team": "Dojo"}',
    '{"type": "challenge", "flags": ["--format", "quick"]}',
    '{"type": "play", "game": 3, "command": "move a1"}',
)


def leaves(data: Any, path: tuple[Any, ...] = ()) -> list[tuple[Any, ...]]:
    inside = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    return [path] * bool(path) + [leaf for key, part in inside for leaf in leaves(part, (*path, key))]


def _holder(data: Any, way: tuple[Any, ...]) -> Any:
    for key in way[:-1]:
        data = data[key]
    return data


def change_a_value(data: Any, rng: random.Random) -> None:
    """Mostly to one of its own type, which gets furthest. None stands for leaving it out."""
    if not (ways := leaves(data)):
        return
    way, other = rng.choice(ways), rng.choice(ways)
    holder, values = _holder(data, way), json.loads(json.dumps([*ODD_VALUES, _holder(data, other)[other[-1]]]))
    like = [value for value in values if type(value) is type(holder[way[-1]])]
    holder[way[-1]] = rng.choice(like if like and rng.random() < 0.7 else values)
    if holder[way[-1]] is None:
        del holder[way[-1]]


def _with_a_value_changed(text: str, rng: random.Random) -> str:
    """Or as it is, if it is neither TOML nor JSON lines."""
    with suppress(ValueError):
        data = tomllib.loads(text)
        change_a_value(data, rng)
        return tomli_w.dumps(data)
    with suppress(ValueError):
        lines = [json.loads(line) for line in text.splitlines()]
        change_a_value(rng.choice(lines[:1] + lines), rng)
        return "".join(f"{json.dumps(line)}\n" for line in lines)
    return text


def changed(sample: str, rng: random.Random) -> str:
    text = _with_a_value_changed(sample, rng) if rng.random() < 0.75 else sample
    while text == sample or rng.random() < 0.1:
        at, other = rng.randrange(len(text) + 1), rng.randrange(len(sample))
        piece = rng.choice([rng.choice(ODD_TEXT), sample[other : other + rng.randrange(30)], ""])
        text = text[:at] + piece + text[at + rng.choice([0, 1, 5, 40]) :]
    return text


def _texts(*patterns: str) -> list[str]:
    return [path.read_text(encoding="utf-8") for pattern in patterns for path in sorted(ROOT.glob(pattern))]


def _team(game: str, path: Path) -> None:
    for named in (path, shutil.copy(path, path.with_suffix(".txt"))):
        with suppress(BadInput):
            load_game(game).load_team(str(named), {})
            return
    raise BadInput("neither")


def _log(path: Path) -> None:
    list(plain_mode.story(matches.open_record(path)))


def _scenario(path: Path) -> None:
    scenario = scenarios.read(path)
    scenario_check.mismatches(scenario, scenarios.run(scenario))


def _run(path: Path) -> None:
    file = RunFile(path)
    file.check_cards()
    file.run.standing(library())


def _in_place(place: Path, load: Callable[[], tuple[object, list[str]]], path: Path) -> None:
    shutil.copy(path, place)
    if notices := load()[1]:
        raise BadInput(notices[0])


def _label(path: Path) -> None:
    (place := labels.path_beside(path)).parent.mkdir(exist_ok=True)
    shutil.copy(path, place)
    labels.read(path)


def _view(path: Path) -> None:
    try:
        data = json.loads(path.read_text(encoding="utf-8"))
    except ValueError as error:
        raise BadInput(str(error)) from None
    view_json.unpacked(data)


def readers() -> Iterator[tuple[str, list[str], Callable[[Path], object]]]:
    for game in GAMES:
        packs = _texts(f"tests/formats/*/{'' if game == 'arena' else f'{game}-'}pack.toml")
        yield f"{game} pack", packs, load_game(game).check_pack
    for game, file in (("arena", "team"), ("duel", "duel-deck"), ("skirmish", "skirmish-army")):
        yield f"{game} team", [*_texts(f"tests/formats/*/{file}.toml"), *_TEAM_TEXTS[game]], partial(_team, game)
    yield "log", ["\n".join(text.split("\n")[:_LOG_LINES]) for text in _texts("tests/formats/*/*.jsonl")], _log
    yield "scenario", _texts("tests/cases/*/*.toml"), lambda path: _scenario(_beside_its_packs(path))
    yield "lesson", _texts("cards/arena/lessons/*", "cards/arena/puzzles/*"), lambda path: ArenaExercise.read(path, "")
    yield "league", _texts("tests/formats/*/league.toml", "cards/arena/leagues/*"), leagues.read_league
    yield "run", _texts("tests/formats/*/run.toml"), _run
    yield (
        "settings",
        _texts("tests/formats/*/settings.toml"),
        partial(_in_place, settings.settings_path(), settings.load_settings),
    )
    yield (
        "progress",
        _texts("tests/formats/*/progress.toml"),
        partial(_in_place, progress.progress_path(), progress.load_done),
    )
    yield "label", _texts("tests/formats/*/server-label.json"), _label
    record = matches.open_record(FORMATS / "v2" / "flags-finished.jsonl")
    yield "view", [json.dumps(view_json.packed(record.game.view(record.entries[20].state, "red")))], _view
    yield "bot request", list(_REQUESTS), lambda path: bot_requests.read(path.read_text(encoding="utf-8"))
    usages = [command.usage.replace("[", "").replace("]", "") for command in all_commands.COMMANDS.values()]
    usages += ['challenge --to "a b" --format quick --clock 30 --option luck=steady', "tournament new Cup --kind swiss"]
    yield (
        "lobby command",
        usages,
        lambda path: commands.parse(text := path.read_text(encoding="utf-8"), len(text) % 2 == 0),
    )


def _beside_its_packs(path: Path) -> Path:
    """The cases name a pack in the folder above theirs."""
    if not (folder := path.parent / "case").exists():
        folder.mkdir()
        shutil.copy(ROOT / "tests" / "cases" / "kit.toml", path.parent)
    return Path(shutil.copy(path, folder))


def soak(count: int, seed: int = 0) -> str:
    """Raises AssertionError with the first input for each place that failed."""
    (folder := folders.player_folder()).mkdir(parents=True, exist_ok=True)
    path, found, faults = folder / "changed.toml", [], {}
    for name, samples, read in readers():
        rng, accepted = random.Random(f"{name} {seed}"), 0
        for _ in range(count):
            path.write_text(text := changed(rng.choice(samples), rng), encoding="utf-8")
            try:
                read(path)
                accepted += 1
            except BadInput:
                pass
            except Exception as error:
                last = traceback.extract_tb(error.__traceback__)[-1]
                faults.setdefault(f"{name}: {error!r:.200} at {last.filename}:{last.lineno}", text)
        found.append(f"{name} {accepted}")
    for number, text in enumerate(faults.values(), 1):
        (ROOT / "build").mkdir(exist_ok=True)
        (ROOT / "build" / f"fault-{number}.txt").write_text(text, encoding="utf-8")
    assert not faults, "\n".join(f"build/fault-{number}.txt, {fault}" for number, fault in enumerate(faults, 1))
    return f"none failed; read without complaint: {', '.join(found)}"
