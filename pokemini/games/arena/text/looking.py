"""`look` at one thing: a cell, a Pokémon, a card or the terrain."""

from collections.abc import Iterator

from pokemini.core.errors import Refused
from pokemini.core.text import did_you_mean, letters_of, listed, quoted, sentence
from pokemini.games.arena.content.cards import Attack, Card
from pokemini.games.arena.content.enums import FOE, Seat, Terrain
from pokemini.games.arena.rules import previews, range_masks, turn
from pokemini.games.arena.rules.attack_plan import distance
from pokemini.games.arena.rules.movement import check_move, reach
from pokemini.games.arena.rules.state import actor_stands, must_choose, must_send, waiting
from pokemini.games.arena.rules.stats import home_ground
from pokemini.games.arena.rules.views import View
from pokemini.games.arena.text import facts, terrain_words
from pokemini.games.arena.text.card_text import TERRAIN_NOTES, attack_summary, rules_text
from pokemini.games.arena.text.description import figure_lines, flag_lines, health, printed_lines
from pokemini.grid.cells import Cell, parse_cell
from pokemini.grid.paths import inches

HELP = (
    ("look CELL", "its terrain, the way there, and the attacks to and from it"),
    ("look NAME", "a Pokémon, attack, item or kind of terrain; or me, foe, team, items, weather, flags"),
    ("look terrain", "the arena in words; look around tells what lies in each direction"),
)
_KINDS: dict[str, Terrain | None] = {
    **{name: kind for kind in Terrain if kind is not Terrain.NORMAL for name in (kind.value, letters_of(kind.label))},
    **dict.fromkeys(("wall", "walls", "tree", "trees")),
}
_TOPICS = ("terrain", "around", "me", "foe", "team", "items", "weather", "flags")


class _Looker:
    def __init__(self, view: View) -> None:
        self.state = state = view.state
        self.seat = seat = view.seat or waiting(state) or state.turn
        side = state.side(seat)
        self.origin = side.at or next((at for _, at in side.figures), state.arena.starts(seat)[0])

    def _member(self, seat: Seat, slot: int) -> list[str]:
        pokemon, at = self.state.side(seat).team[slot], self.state.side(seat).cell_of(slot)
        if not at:
            title = f"{seat.title()}'s {pokemon.name} ({'/'.join(pokemon.card.types)}), slot {slot + 1}"
            return [f"{title}{', on the bench' if pokemon.hp else ''}: {health(pokemon)}.", *printed_lines(pokemon)]
        first, *rest = figure_lines(self.state, seat, slot)
        away = f" It is {facts.bearing(self.origin, at)} of {self.origin}." if at != self.origin else ""
        return [first + away, *rest]

    def _as_a_destination(self, cell: Cell) -> list[str]:
        """For the figure that is taking the listener's turn."""
        state, seat, lines = self.state, self.seat, []
        if state.winner or seat is not state.turn or must_send(state) or must_choose(state) or not actor_stands(state):
            return []
        name = state.side(seat).pokemon.name
        if state.arena.board.grid.has(home_ground(state, seat), cell):
            lines.append(f"It is {name}'s home ground.")
        if cell != self.origin:
            if state.phase not in turn.MOVE_PHASES:
                return lines
            try:
                check_move(state, seat, cell)
            except Refused as refusal:
                return [*lines, f"Not in reach: {refusal}."]
            lines.append(f"{name} can move there: {inches(reach(state, seat).path(cell)[-1][1])} in.")
        there = range_masks.placed(state, seat, cell)
        if facts.is_scorched(there, seat):
            lines.append(f"Warning: Magma would hurt {name}.")
        if state.phase in turn.ATTACK_PHASES:
            aims = (aim for aim in previews.attacks_on_any(there) if aim.odds and aim.attack.on_foe)
            on = {
                slot: f" on {pokemon.name}" if state.flags else "" for slot, pokemon in enumerate(state.foe(seat).team)
            }
            told = [f"{aim.attack.name}{on[aim.target]} {facts.chance(aim)}" for aim in aims]
            lines.append(f"From there: {'; '.join(told) or 'no attack reaches'}.")
        return [*lines, f"Next turn: {facts.foes_answer(there, previews.replies_of_any(there))}."]

    def cell(self, cell: Cell) -> list[str]:
        state, board = self.state, self.state.arena.board
        if cell not in board.grid:
            raise Refused(
                f"{cell} is outside the arena, which ends at {Cell(board.grid.width - 1, board.grid.height - 1)}"
            )
        terrain, there = state.landscape().at(cell), state.figure_at(cell)
        note = f" ({TERRAIN_NOTES[terrain]})" if terrain and terrain is not Terrain.NORMAL else ""
        parts = [f"{cell}: {terrain_words.name_of(state, cell)}{note}", *(["a flag"] if cell in state.flags else [])]
        parts += ["beside a wall or tree"] if board.grid.has(board.cover, cell) else []
        parts += [f"{facts.bearing(self.origin, cell)} of {self.origin}"] if cell != self.origin else []
        lines = [f"{', '.join(parts)}."]
        if there:
            pokemon = state.side(there[0]).team[there[1]]
            lines.append(f"{there[0].title()}'s {pokemon.name} stands there: {health(pokemon)}.")
        if not terrain or (there and cell != self.origin):
            return lines
        foe = state.foe(self.seat)
        for slot, at in foe.figures:
            sight = "in sight" if board.sight.clear(cell, at) else "out of sight"
            lines[0] += f" {foe.team[slot].name} is {distance(cell, at)} in from it, {sight}."
        return [*lines, *filter(None, [" ".join(self._as_a_destination(cell))])]

    def topic(self, topic: str) -> list[str]:
        state, side = self.state, self.state.side(self.seat)
        match topic:
            case "terrain":
                return [*terrain_words.overview(state, self.origin), *flag_lines(state)[1:]]
            case "around":
                return terrain_words.around(state, self.origin)
            case "me" | "foe":
                seat = self.seat if topic == "me" else FOE[self.seat]
                lines = [text for slot, _ in state.side(seat).figures for text in self._member(seat, slot)]
                return lines or [f"{seat.title()} has no Pokémon in the arena."]
            case "team":
                return [self._team(seat) for seat in (self.seat, FOE[self.seat])]
            case "items":
                held = [f"{item.name}: {rules_text(item)}" for item in side.items]
                counts = (f"{seat.title()} holds {state.side(seat).item_count}" for seat in (self.seat, FOE[self.seat]))
                return [sentence(listed(counts)), *held]
            case "weather":
                weather = state.weather_now()
                return [f"{weather.name}: {rules_text(weather)}" if weather else "There is no weather."]
        return flag_lines(state) or ["This game has no flags."]

    def _team(self, seat: Seat) -> str:
        team = enumerate(self.state.side(seat).team, 1)
        members = (f"{number} {pokemon.name}, {health(pokemon, pp=False)}" for number, pokemon in team)
        return f"{seat.title()}: {'; '.join(members)}."

    def _cards(self) -> Iterator[Card]:
        """All that the view shows."""
        state = self.state
        yield from filter(None, (state.terrain, state.weather_now()))
        for side in (state.red, state.blue):
            yield from side.items
            for pokemon in side.team:
                yield from (*pokemon.attacks, *pokemon.card.abilities)

    def named(self, name: str) -> list[str]:
        key = _key(name)
        members = [
            (seat, slot, pokemon.name)
            for seat in (self.seat, FOE[self.seat])
            for slot, pokemon in enumerate(self.state.side(seat).team)
        ]
        lines = [
            text
            for seat, slot, called in members
            if key == _key(called) or (seat is self.seat and key == str(slot + 1))
            for text in self._member(seat, slot)
        ]
        for card in self._cards():
            numbers = f"{attack_summary(card)}. " if isinstance(card, Attack) else ""
            if key == _key(card.name) and (text := f"{card.name}: {numbers}{rules_text(card)}".rstrip()) not in lines:
                lines.append(text)
        if key in _KINDS:
            lines.append(terrain_words.kind_line(self.state, _KINDS[key], self.origin))
        if not lines:
            names = [*(called for _, _, called in members), *(card.name for card in self._cards()), *_TOPICS]
            hint = did_you_mean(name, names) or f"; try a cell, a Pokémon, {listed(_TOPICS, 'or')}"
            raise Refused(f"Nothing here is called {quoted(name)}{hint}")
        return lines


def _key(name: str) -> str:
    return letters_of(name[:200]) or name


def look(view: View, about: str) -> list[str]:
    looker = _Looker(view)
    about = about.removeprefix("at ")
    if _key(about) in _TOPICS:
        return looker.topic(_key(about))
    try:
        cell = parse_cell(about)
    except ValueError:
        return looker.named(about)
    return looker.cell(cell)
