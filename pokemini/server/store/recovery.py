"""Catching the index up with the logs, after a crash, or when the database is an old copy or is lost."""

import logging
import re
from pathlib import Path

from attrs import evolve

from pokemini.core.errors import BadInput
from pokemini.runtime import matches, saves
from pokemini.server.store import labels
from pokemini.server.store.accounts import Accounts
from pokemini.server.store.game_index import UNKNOWN_PERSON, GameIndex
from pokemini.server.store.labels import Label, Seated
from pokemini.server.users import account_key

_log = logging.getLogger(__name__)


def catch_up(games: GameIndex, accounts: Accounts) -> None:
    numbers = {int(path.stem) for path in games.folder.glob("*.jsonl") if re.fullmatch("[1-9][0-9]{0,11}", path.stem)}
    # The latest first, since it has each account's latest name and keys.
    for number in sorted(numbers - games.numbers(), reverse=True):
        try:
            label = _label_of(games.path(number))
        except BadInput as error:
            _log.warning("game %s stays out of the index: %s", number, error)
            continue
        seats = {seat: _restored(who, accounts) for seat, who in label.seats.items()}
        games.insert(number, evolve(label, seats=seats))
        if label.void:
            games.void(number, label.void, label.ended)
        _log.info("game %s was missing from the index, and is back in it", number)

    results = []
    for game in games.unfinished():
        path = games.path(game.id)
        if not matches.has_game(path):
            games.remove(game.id)
        elif outcome := saves.summarise(0, path).outcome:
            results.append((_ended(path), game, outcome))
    for ended, game, outcome in sorted(results, key=lambda result: (result[0], result[1].id)):
        try:
            _log.info("game %s", games.finish(game, outcome, ended))
        except BadInput as error:
            _log.error("game %s: %s", game.id, error)
    games.label_older_games()


def _label_of(path: Path) -> Label:
    saved = saves.summarise(0, path)
    if (header := saved.header) is None:
        raise BadInput(saved.problem)
    try:
        label = labels.read(path)
        if label.game == header.game and set(label.seats) == set(header.players):
            return label
    except BadInput as error:
        _log.warning("%s", error)
    # A log has only names, and a name proves nothing: anybody may have taken it since.
    seats = {seat: Seated(who.name, None if who.bot else UNKNOWN_PERSON) for seat, who in header.players.items()}
    return Label(labels.FORMAT, header.game, saved.played_as.title(), "", True, 0, path.stat().st_mtime, seats)


def _restored(who: Seated, accounts: Accounts) -> Seated:
    if who.account is None:
        return who
    if not who.keys:
        return Seated(who.name, UNKNOWN_PERSON)
    account = accounts.restore(who.account, who.name, who.keys, who.is_bot)
    return evolve(who, person=account_key(account), account=account)


def _ended(path: Path) -> float:
    try:
        ended = labels.read(path).ended
    except BadInput:
        ended = None
    return ended or path.stat().st_mtime
