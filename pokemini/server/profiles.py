"""A player's profile, in lines that the screen and plain mode share."""

import datetime
import time

from pokemini.core.text import Line, Span, counted, line, listed
from pokemini.server.store.game_index import IndexedGame
from pokemini.server.store.tables import Store
from pokemini.server.users import Person

MOST_GAMES = 30


def last_seen(when: float | None) -> str:
    if when is None:
        return "long ago"
    days = int((time.time() - when) // (24 * 3600))
    return f"{counted(days, 'day')} ago" if days > 0 else "today"


def _result(game: IndexedGame, player: Person) -> Line:
    seat = game.seat_of(player) or ""
    verb, tone = ("beat", "good") if game.winner == seat else ("lost to", "bad") if game.winner else ("drew with", "")
    beaten_by = game.winner if game.winner != seat else None
    others = [who.name for at, who in game.seats.items() if at == beaten_by or (not beaten_by and at != seat)]
    gain, day = game.seats[seat].gain, datetime.datetime.fromtimestamp(game.ended or 0, datetime.UTC).date()
    return line(
        Span(f"{game.id:>5}  {day}  ", "quiet"),
        f"{game.played_as.title():<9}",
        Span(verb, tone),
        f" {listed(others)}",
        Span("" if gain is None else f"  {gain:+}", "quiet"),
    )


def profile(store: Store, player: Person, reader: Person) -> list[Line]:
    member = None if player.account is None else store.accounts.members(player.account)[0]
    about = ["here now" if player.visits or not member else f"last here {last_seen(member.seen)}"]
    about += [f"once called {listed(member.former_names[:3])}"] if member and member.former_names else []
    about += ["a bot"] if player.is_bot else []
    about += ["banned"] if member and member.is_banned else []
    about += ["blocked by you"] if player.key in reader.blocked else []
    rows = [line(Span(player.name, "strong"), Span(f": {'; '.join(about)}.", "quiet")), []]
    standings = store.ladder.standings(member.id) if member else {}
    for ladder, standing in standings.items():
        rank = "" if not member or member.is_banned else f"number {store.ladder.rank(member.id, ladder)}; "
        record = f"{standing.wins} won, {standing.losses} lost, {standing.draws} drawn"
        rows.append(line(f"{ladder.title():<9}", Span(f"{standing.rating:>5}", "strong"), f"  {rank}{record}"))
    if not standings:
        rows.append(line("No rating yet." if member else "A guest has no rating."))
    if player.key != reader.key:
        won, lost, rest = store.games.head_to_head(reader, player)
        score = f"you have won {won}, and {player.name} {lost}" + (f"; neither won {rest}" if rest else "")
        rows += [[], line(Span("Head to head: ", "strong"), f"{score}." if won or lost or rest else "no games yet.")]
    if games := store.games.history(player, reader, MOST_GAMES):
        rows += [[], line(Span("Latest games", "strong")), *(_result(game, player) for game in games)]
    return rows
