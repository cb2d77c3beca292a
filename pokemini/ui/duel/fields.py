"""One side of the table: the player's line, and a tile for each card in play."""

from pokemini.core.seats import RED, Seat
from pokemini.core.text import Line, Span, Words, joined, line, percent
from pokemini.duel import mana, wording
from pokemini.duel.cards import Pokemon
from pokemini.duel.commands import Use
from pokemini.duel.declaring import cost_of, extra_of
from pokemini.duel.odds import span_of
from pokemini.duel.state import LIFE, Fossil, Side, State, Unit, seat_of
from pokemini.duel.strikes import power
from pokemini.ui.duel.cards import price, symbols, tone_of
from pokemini.ui.duel.scene import Scene
from pokemini.ui.lines import bar, beside, centre, first_that_fits, fit, quiet, spread, strong, toned, warn, width

SHORT, TALL = 4, 7  # a tile's rows
_NARROWEST, _WIDEST = 13, 23
_SPELT_OUT = 12  # more energy than this is counted


def _energy(side: Side) -> Line:
    owned, parts = side.mana, []
    for kind in dict.fromkeys(owned):
        ready, count = side.ready.count(kind), owned.count(kind)
        if len(owned) > _SPELT_OUT:
            parts.append(line(Span(f"{ready}", "strong"), quiet(f"/{count}"), symbols(kind)))
        else:
            parts.append(line(symbols(kind * ready), Span(kind.lower() * (count - ready), "faint")))
    return joined(" ", parts) or line(quiet("none"))


def player_line(scene: Scene, seat: Seat, room: int) -> Line:
    side = scene.view.state.side(seat)
    life, ahead = max(0, side.life), scene.forecast.life[seat] if scene.forecast else {side.life: 1.0}
    change = scene.badges.get(seat) or warn(f"»{span_of(ahead)}" if set(ahead) != {side.life} else "")
    meter = bar(life, LIFE, 20 if room >= 100 else 10, "good" if life > 5 else "bad", life - max(0, min(ahead)))
    left = line(Span(f" {seat.upper():<4} ", f"fill-{seat}"), " ", meter, " ", fit(line(strong(life), change), 8))
    left = line(left, quiet(" energy "), _energy(side))
    counts = (("hand", side.hand_size), ("library", side.library_size), ("graveyard", len(side.graveyard)))
    parts = [line(quiet(f"{name} "), warn(n) if name == "library" and n < 5 else str(n)) for name, n in counts]
    choices = (joined("  ", [quiet(side.deck), *parts]), joined("  ", parts), joined("  ", parts[:2]))
    return spread(left, toned(line(first_that_fits(room - width(left) - 5, *choices), " "), action="cards"), room)


def _part_in_combat(scene: Scene, unit: Unit) -> tuple[Use, int] | None:
    """With its extra energy."""
    state = scene.view.state
    if fighter := state.fighter(unit.id):
        return Use(unit.id, fighter.attack, target=fighter.target, blocks=fighter.blocks), fighter.extra
    for use in scene.draft:
        if use.id == unit.id:
            tapped = mana.payment(cost_of(unit, use.attack) + use.extra, state.side(unit.seat).ready)
            return use, extra_of(unit, use.attack, tapped or "")
    return None


def _hit_text(unit: Unit, number: int | None, extra: int) -> str:
    attack = unit.attack(number)
    return f"{power(unit, attack, extra)}{'x' * bool(attack and wording.number_text(attack).endswith('x'))}"


def _posture(scene: Scene, unit: Unit) -> tuple[Words, Words, str]:
    """What its bottom edge says at each end, and the tone of its frame."""
    if part := _part_in_combat(scene, unit):
        use, extra = part
        doing = f"blocks {use.blocks}" if use.blocks else f"aims {use.target}" if use.target else "attacks"
        return Span(doing, "fill-warn"), "" if use.target else strong(_hit_text(unit, use.attack, extra)), "warn"
    if unit.wait:
        return Span(f"waits {unit.wait}", "pp"), "", "frame"
    if unit.tapped:
        return quiet("tapped"), "", "frame"
    return (
        Span("new" if unit.sick else "free" if unit.free else "ready", "good" * (not unit.sick)),
        "",
        f"edge-{unit.seat}",
    )


def _conditions(state: State, unit: Unit, room: int) -> Line:
    held = [(wording.TAGS[kind], str(count) * state.rules.counters) for kind, count in unit.conditions.items()]
    boost = [f"+{unit.boost}"] * bool(unit.boost)
    forms = ([*(tag[:letters] + count for tag, count in held), *boost] for letters in (3, 2))
    return first_that_fits(room, *(warn(" ".join(form)) for form in forms), warn("".join(tag[:2] for tag, _ in held)))


def _unit_rows(scene: Scene, unit: Unit, room: int, tall: bool) -> list[Line]:
    state, card, odds = scene.view.state, unit.card, scene.forecast
    health, ahead = max(0, state.health(unit)), odds.health.get(unit.id) if odds else None
    numbers = line(strong(health), quiet(f"/{card.toughness}"))
    size = room - len(unit.id) - width(numbers) - 2
    meter = bar(
        health, card.toughness, size, "good" if 2 * health > card.toughness else "bad", health - min(ahead or [health])
    )
    rows = [line(quiet(unit.id), " ", meter, " ", numbers)]
    held = _conditions(state, unit, room)
    news = line(scene.badges[unit.id]) if unit.id in scene.badges else []
    if odds and ahead and not news:
        news = line(
            Span(f"KO {percent(odds.faints(unit.id))}", "bad strong") if 0 in ahead else warn(f"to {span_of(ahead)}")
        )
    counted = joined(" ", (line(str(unit.paid.count(kind)), symbols(kind)) for kind in dict.fromkeys(unit.paid)))
    paid = first_that_fits(room - len("paid ") * tall, symbols(unit.paid), counted)
    basis = paid if isinstance(card, Pokemon) else line(quiet("hits "), strong(card.power))
    if not tall:
        far = news or held
        return [*rows, spread(basis, far, room) if width(basis) + width(far) < room else far or basis]
    for attack in unit.attacks:
        assert isinstance(card, Pokemon)
        cost = price(wording.price_text(card, unit.paid, attack), "")
        number = line(" ", strong(wording.number_text(attack)))
        name = fit(quiet(attack.name), min(len(attack.name), room - width(cost) - width(number) - 1))
        rows.append(spread(line(name, number), cost, room))
    rows += [[]] * (3 - len(rows))
    return [*rows, line(quiet("paid " * bool(unit.paid)), basis), spread(held, news, room)]


def _tile(scene: Scene, thing: Unit | Fossil, room: int, height: int) -> list[Line]:
    inside, spot = room - 2, thing.id
    if isinstance(thing, Unit):
        rows, (posture, far, tone) = _unit_rows(scene, thing, inside, height == TALL), _posture(scene, thing)
        resting = tone == "frame"
    else:
        rows, posture, far, tone, resting = [line(quiet(thing.id))], line(quiet("artifact")), "", "frame", True
    rule = "╍" if isinstance(thing, Unit) and thing.wait else "─"
    name = Span(thing.card.name, "quiet" if resting else f"strong {tone_of(thing.card)}")
    if spot == scene.cursor:
        name = Span(f"►{thing.card.name}", "fill-cursor")
    elif spot in scene.marked:
        name = Span(thing.card.name, f"fill-{seat_of(spot)}")
    elif spot in scene.lit:
        name = name._replace(tone=f"{name.tone} under")

    def edge(ends: str, left: Words, right: Words) -> Line:
        left = fit(left, min(inside, width(left)))
        right = right if width(left) + width(right) < inside else ""
        return line(
            Span(ends[0], tone),
            left,
            Span(rule * (inside - width(left) - width(right)), tone),
            right,
            Span(ends[1], tone),
        )

    wall = Span("│", tone)
    body = [line(wall, fit(row, inside), wall) for row in (*rows, *[[]] * (height - 2 - len(rows)))]
    action = f"unit({int(seat_of(spot) is not RED)}, {spot[1:]})"
    return [toned(row, action=action) for row in (edge("╭╮", name, ""), *body, edge("╰╯", posture, far))]


class Field:
    """It remembers how far it is scrolled, and its tiles."""

    def __init__(self, seat: Seat) -> None:
        self._seat, self._first = seat, 0
        self._tiles: dict[str, tuple[object, list[Line]]] = {}

    def _tile(self, scene: Scene, thing: Unit | Fossil, room: int, height: int) -> list[Line]:
        """Moving the cursor changes two tiles at most."""
        state, spot = scene.view.state, thing.id
        chosen = (spot == scene.cursor, spot in scene.marked, spot in scene.lit, scene.badges.get(spot))
        drawn_for = (state, tuple(scene.draft), scene.forecast, chosen, room, height)
        if spot not in self._tiles or self._tiles[spot][0] != drawn_for:
            self._tiles[spot] = drawn_for, _tile(scene, thing, room, height)
        return self._tiles[spot][1]

    def _scroll(self, scene: Scene, labels: list[str], shown: int) -> None:
        fighting = (fighter.id for fighter in scene.view.state.combat)
        wanted = next((spot for spot in (*scene.marked, scene.cursor) if spot in labels), None)
        if wanted is None and scene.cursor is None:
            wanted = next((label for label in fighting if label in labels), None)
        if isinstance(wanted, str):
            self._first = min(max(self._first, labels.index(wanted) - shown + 1), labels.index(wanted))
        self._first = max(0, min(self._first, len(labels) - shown))

    def rows(self, scene: Scene, room: int, height: int) -> list[Line]:
        things, inside = scene.view.state.side(self._seat).bases, room - 2
        if not things:
            empty = centre(Span("nothing in play", "faint"), room)
            return [empty if y == (height - 1) // 2 else [] for y in range(height)]
        tall = height >= TALL and len(things) * (_NARROWEST + 4) <= inside
        deep = 1 if tall or len(things) * _NARROWEST <= inside else height // SHORT
        across = min(inside // _NARROWEST, -(-len(things) // deep))
        each, shown = min(_WIDEST if tall else _NARROWEST + 2, inside // across), across * deep
        self._scroll(scene, [thing.id for thing in things], shown)
        tiles = [self._tile(scene, t, each, TALL if tall else SHORT) for t in things[self._first : self._first + shown]]
        bands = (
            beside((tile, each) for tile in tiles[start : start + across]) for start in range(0, len(tiles), across)
        )
        rows = [centre(row, inside) for band in bands for row in band]
        blank = [[Span(" " * inside)]] * (height - len(rows))
        rows = [*blank[: len(blank) // 2], *rows, *blank[len(blank) // 2 :]]
        beyond = ((self._first, "‹", self._first - 1), (len(things) - shown - self._first, "›", self._first + shown))

        def margin(y: int, count: int, arrow: str, index: int) -> Span:
            if count <= 0:
                return Span(" ")
            action = f"reach({int(self._seat is not RED)}, {things[index].id[1:]})"
            return Span(f"{arrow}{count}{arrow}".ljust(height)[y], "key", action)

        return [line(margin(y, *beyond[0]), row, margin(y, *beyond[1])) for y, row in enumerate(rows)]
