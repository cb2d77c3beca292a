"""Choosing a way on the map, or just looking along it."""

from pokemini.core.text import Line, Span, Words, counted, line
from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.league import battles, offers
from pokemini.games.arena.league.battles import Opponent
from pokemini.games.arena.league.roads import Stop, StopKind
from pokemini.games.arena.league.runs import Kind, Run
from pokemini.games.arena.league.ui.road_map import SCALES, TONES, WITHOUT_PICTURES, Place, RoadMap
from pokemini.games.arena.league.ui.run_parts import evolution_prices, labelled, opponent_box, pokemon_row, team_box
from pokemini.games.arena.ui.line_up import filling, named
from pokemini.ui.toolkit.layout import beside, framed, quiet, spread, strong, wrap
from pokemini.ui.toolkit.styles import Look

_LEAST_BELOW = 9  # rows under the smallest map; a larger one leaves more
_WIDEST_ROW = 40


class Fork:
    def __init__(self, run: Run) -> None:
        self.run, self.map = run, RoadMap(run)
        ahead = [place for place in self.map.places(self.map.here.column + 1) if place in self.map.open]
        self.cursor = min(ahead, key=lambda place: abs(place.lane - self.map.here.lane))

    @property
    def way(self) -> Stop | None:
        """The cursor's stop, if the player may go there now."""
        stop = self.map.stop(self.cursor)
        return stop if stop in self.run.ways else None

    @property
    def opponent(self) -> Opponent:
        """The cursor's trainer, or else the leader of its leg."""
        stop = self.map.stop(self.cursor)
        if stop and stop.kind is StopKind.TRAINER:
            return battles.trainer(self.run, stop, library())
        return battles.leader(self.run, self.map.leg(self.cursor), library())

    def move(self, across: int, down: int) -> None:
        column = max(self.map.here.column + 1, min(self.cursor.column + across, self.map.last_column))
        places = [place for place in self.map.places(column) if place in self.map.open]
        if down:
            self.point_at(places[(places.index(self.cursor) + down) % len(places)])
        else:
            self.point_at(min(places, key=lambda place: abs(place.lane - self.cursor.lane)))

    def point_at(self, place: Place) -> None:
        if place in self.map.open and place != self.map.here:
            self.cursor = place

    def _about_stop(self, stop: Stop, width: int) -> tuple[Words, list[Line], list[PokemonCard]]:
        run, cards, row = self.run, library(), min(width, _WIDEST_ROW)
        title = Span(stop.kind.title(), f"strong {TONES[stop.kind]}")
        match stop.kind:
            case StopKind.TRAINER:
                foe = self.opponent
                prize = (
                    f"A short battle: you bring {foe.fighters}. Win {counted(run.purse, 'coin')}, and you may pay to "
                )
                rows = wrap(f"{prize}evolve one who fought.", width)
                rows += [pokemon_row(card, row) for card in foe.team.pokemon]
                rows += [*evolution_prices(run, run.roster, width), *labelled("Arena", foe.arena.name, width)]
                return line(title, f" {foe.name}"), rows, list(foe.team.pokemon)
            case StopKind.WILD:
                found = [cards.get(PokemonCard, offer.card) for offer in offers.wild(run, stop, cards)]
                rows = wrap("One of these may join you, with full HP." if found else "Nobody new lives here.", width)
                return title, [*rows, [], *(pokemon_row(card, row) for card in found)], found
            case StopKind.REST:
                gains = ((name, cards.get(PokemonCard, name).hp - run.hp(name, cards)) for name in run.roster)
                hurt = [spread(name, Span(f"+{gain} HP", "good"), row) for name, gain in gains if gain]
                rows = wrap("Everyone gets full HP, even the fainted.", width)
                return title, [*rows, [], *(hurt or [line(quiet("Nobody is hurt now."))])], []
        stock = [
            spread(line(offer.card, quiet(" (a perk)" if offer.kind is Kind.PERK else "")), str(offer.price), row)
            for offer in offers.shop(run, stop, cards)
        ]
        return title, [*wrap(f"Buy what you can. You have {counted(run.coins, 'coin')}.", width), [], *stock], []

    def _about(self, width: int, height: int, look: Look) -> list[Line]:
        if not (stop := self.map.stop(self.cursor)):
            gym = self.run.league.gym[self.map.leg(self.cursor)]
            leader = line(Span(gym.leader, f"strong {gym.type}"), quiet(f" of {gym.town}"))
            return opponent_box(self.opponent, leader, width, height, look)
        title, rows, shown = self._about_stop(stop, width - 4)
        rows += filling(named(shown, mirror=True), width - 4, height - 2 - len(rows)) if look.pictures and shown else []
        note, own = quiet("" if self.way else "further on"), height if height - len(rows) < 10 else len(rows) + 2
        box = framed(rows, (width, own), title, note, tone="warn" if self.way else "frame")
        foe = battles.leader(self.run, stop.leg, library())
        then = line(quiet("Then: "), strong(foe.name))
        return [*box, *(opponent_box(foe, then, width, height - own, look) if own < height else [])]

    def paint(self, width: int, height: int, look: Look) -> list[Line]:
        fitting = (scale for scale in SCALES if scale.rows + _LEAST_BELOW + (scale.picture_rows - 3) <= height)
        scale = next(fitting, SCALES[-1]) if look.pictures else WITHOUT_PICTURES
        above = self.map.rows(self.cursor, width, scale)
        above += [[]] if height - len(above) > _LEAST_BELOW + 2 else []
        below, team = height - len(above), max(36, width * 9 // 20)
        boxes = (self._about(width - team, below, look), width - team), (team_box(self.run, team, below, look), team)
        return [*above, *beside(boxes)]
