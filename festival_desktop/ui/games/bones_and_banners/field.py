"""The two villages, and the units between them with their arrows."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile

from festival_desktop.engine.language import tr
from festival_desktop.engine.steps import HIDDEN, NOBODY
from festival_desktop.games.bones_and_banners.rules import moves, wording
from festival_desktop.games.bones_and_banners.rules.aiming import aims, new_aims
from festival_desktop.games.bones_and_banners.rules.state import State, Unit
from festival_desktop.games.bones_and_banners.rules.strength import banners, flaw, is_behind, side_banners
from festival_desktop.games.bones_and_banners.terms import FOE, FRIEND, LOST_PILE, SCUFFLE, SEATS, SHOWDOWN
from festival_desktop.ui.games.bones_and_banners import layout, looks
from festival_desktop.ui.games.bones_and_banners.cards import Close, Fielded, Insight, Print
from festival_desktop.ui.games.bones_and_banners.sight import Sight
from festival_desktop.ui.looks.piece import Drop, Layer, Piece
from festival_desktop.ui.looks.preview import Arrow
from festival_desktop.ui.looks.tokens import Spotlight
from festival_desktop.ui.paint.shapes import Point, around, middle
from festival_desktop.ui.paint.theme import CREAM, SeatStyle


class Rows:
    """Where each unit lies, by its number."""

    def __init__(self, units: Sequence[Unit]) -> None:
        rows = [[unit for unit in units if unit.seat == seat] for seat in SEATS]
        self.slots = {unit.number: slot for row in rows for slot, unit in enumerate(row)}
        self.places = {u.number: layout.unit_at(u.seat, self.slots[u.number], len(rows[u.seat])) for u in units}
        self.widths = [layout.unit_width(len(row)) for row in rows]


def unit_look(state: State, unit: Unit, width: float, seat: SeatStyle) -> Fielded:
    """It is the same for every viewer."""
    foe = state.unit(unit.target) if unit.aim == FOE else None
    if foe and not foe.face_up:
        foe = foe._replace(card=HIDDEN)
    printed = replace(Print.of(state.box, unit.card), banners=banners(state, unit, foe)) if unit.face_up else None
    extra = 0 if unit.face_up else unit.extra
    return Fielded(width, layout.UNIT_HEIGHT, seat, unit.number, unit.symbol, unit.dice, printed, extra)


class Field:
    def __init__(self, sight: Sight) -> None:
        self.sight, self.state = sight, sight.state
        self.newcomer = sight.aiming if sight.aiming and not sight.deed else None
        self.rows = Rows([*self.state.units, *filter(None, [self.newcomer])])

    def pieces(self) -> Iterator[Piece]:
        sight, aimed = self.sight, self.sight.aimed(self.sight.preview)
        for seat in SEATS:
            yield from self._village(seat)
            yield from self._buildings(seat)
        for unit in self.state.units:
            yield from self._unit(unit)
            if not aimed or aimed.number != unit.number:
                yield from self._arrow(("arrow", unit.number), unit, sight.seats[unit.seat].colour)
        if self.newcomer:
            yield from self._ghost(self.newcomer, aimed)
        if aimed:
            yield from self._arrow("aim", aimed, CREAM, preview=True)
        if sight.aiming:
            yield from self._verdicts(sight.aiming)

    def drops(self, seat: int) -> tuple[Drop, ...]:
        """Where a unit that is dragged from that seat's hand can be let go."""
        units = (
            Drop(
                around(self.rows.places[u.number], self.rows.widths[u.seat], layout.UNIT_HEIGHT),
                moves.at_unit(u.number).notation,
            )
            for u in self.state.units
        )
        villages = (
            Drop(layout.village(seat), moves.AIM_DEFEND.notation),
            Drop(layout.village(1 - seat), moves.AIM_ATTACK.notation),
        )
        return *villages, Drop(layout.LOST, moves.AIM_LOST.notation), *units

    def _village(self, seat: int) -> Iterator[Piece]:
        sight, state, area, style = self.sight, self.state, layout.village(seat), self.sight.seats[seat]
        move = moves.AIM_DEFEND if seat == sight.actor else moves.AIM_ATTACK
        name = tr("{name}’s village", name=style.name)
        about = tr("{village}. Whoever has more banners here in the showdown takes a cube.", village=name)
        look = looks.Village(area.width(), area.height(), style)
        yield Piece(("village", seat), look, middle(area), move=move.notation, about=about, public=True)
        plate = looks.NamePlate(220, 34, style, name)
        yield Piece(("plate", seat), plate, (area.center().x(), 540), stands_for=("village", seat), public=True)
        units = [unit for unit in state.units if unit.village == seat]
        if state.phase == SHOWDOWN and state.contested == seat:
            yield Piece("contested", Spotlight(area.width(), area.height(), 44), middle(area), solid=False, public=True)
        if units and all(unit.face_up for unit in units):
            counted = state.copy()
            counted.units = [unit for unit in state.units if not unit.face_up or not flaw(state, unit)]
            tally = looks.Tally(
                tuple((sight.seats[side], side_banners(counted, seat, side)) for side in (seat, 1 - seat))
            )
            at = area.center().x(), area.bottom() - 30
            yield Piece(("tally", seat), tally, at, Layer.TOKENS + 2, solid=False, enter=at, public=True)

    def _buildings(self, seat: int) -> Iterator[Piece]:
        sight, state, site = self.sight, self.state, self.state.sites[seat]
        count = len(state.built[seat]) + (site != NOBODY)
        width, across = (200, 1) if count <= 2 else (42, 5 if count > 8 else 4)
        x, step = layout.village(seat).center().x(), 220 / across if count > 8 else 52

        def place(at: int) -> Point:
            row, column = divmod(at, across)
            return x + step * (column - (min(across, count - row * across) - 1) / 2), 594 + 60 * row

        for at, card in enumerate(state.built[seat]):
            entry, move = state.box.buildings[card], state.box.invokes[card].notation
            working = is_behind(state, seat) or not all(part.when for part in entry.parts)
            look = looks.Plot(width, 42, entry.picture, str(state.box.names[card]), True, working, entry.photo)
            piece = Piece(
                ("building", seat, at),
                look,
                place(at),
                Layer.TOKENS + at,
                enter=middle(layout.village(seat)),
                public=True,
            )
            if seat == sight.actor and state.invoked == card:
                piece.retracts = move
            else:
                piece.move = move if seat == sight.actor and entry.cost else ""
                piece.zoom = Close.of(state.box, card)
                piece.about = tr("This building stands at {name}’s village.", name=sight.seats[seat].name)
            yield piece
        if site != NOBODY:
            about = tr(
                "It is finished at the end of the round, unless the rival storms the village and carries it off."
            )
            yield Piece(
                ("site", seat),
                looks.Plot(width, 42, "hammer", tr("Being built"), False),
                place(count - 1),
                Layer.TOKENS,
                about=about,
                zoom=None if site == HIDDEN else Close.of(state.box, site),
                enter=middle(layout.panel(seat)),
                public=True,
            )

    def _unit(self, unit: Unit) -> Iterator[Piece]:
        sight, state, at, width = self.sight, self.state, self.rows.places[unit.number], self.rows.widths[unit.seat]
        look, names = unit_look(state, unit, width, sight.seats[unit.seat]), [seat.name for seat in sight.seats]
        piece = Piece(
            ("unit", unit.number),
            look,
            at,
            Layer.TOKENS,
            enter=middle(layout.panel(unit.seat)),
            public=True,
            flips=True,
        )
        piece.about = tr(
            "{unit}, aimed at {target}.",
            unit=wording.owned(state, unit).text(names),
            target=wording.target(state, unit).text(names),
        )
        if sight.aiming and sight.aiming.number == unit.number:
            piece.retracts = moves.redirect(unit.number).notation
        else:
            kind = (
                moves.at_unit
                if sight.aiming or not sight.deed
                else moves.redirect
                if sight.deed == "redirect"
                else moves.on_unit
            )
            piece.move = kind(unit.number).notation
            piece.zoom = None if unit.card == HIDDEN else Close.of(state.box, unit.card, self._standing(unit))
        yield piece
        if state.phase == SCUFFLE and state.acting == unit.number:
            yield Piece(
                "acting", Spotlight(width, layout.UNIT_HEIGHT, 12), at, Layer.TOKENS - 1, solid=False, public=True
            )
        if unit.card == HIDDEN:
            return
        bluffing = flaw(state, unit) is not None
        if not unit.face_up:
            yield self._insight(("insight", unit.number), unit, bluffing)
        elif bluffing:
            yield Piece(
                ("called", unit.number), looks.verdict(False), (at[0], at[1] - 22), Layer.TOKENS + 1, -12, solid=False
            )

    def _standing(self, unit: Unit) -> str:
        if found := flaw(self.state, unit):
            return tr("It is bluffing: {why}.", why=wording.flaw_text(unit, found))
        return tr("It has stayed from a stalemate.") if not unit.dice else ""

    def _insight(self, key: Hashable, unit: Unit, bluffing: bool) -> Piece:
        x, y = self.rows.places[unit.number]
        printed = replace(Print.of(self.state.box, unit.card), photo="")
        look = Insight(self.rows.widths[unit.seat], 56, printed, looks.verdict(not bluffing))
        return Piece(key, look, (x, y + 44), Layer.TOKENS + 1, solid=False, enter=(x, y + 44))

    def _ghost(self, unit: Unit, aimed: Unit | None) -> Iterator[Piece]:
        look = Fielded(
            self.rows.widths[unit.seat],
            layout.UNIT_HEIGHT,
            self.sight.seats[unit.seat],
            0,
            unit.symbol,
            unit.dice,
            ghost=True,
        )
        yield Piece("ghost", look, self.rows.places[unit.number], Layer.TOKENS, solid=False)
        if aimed:
            yield replace(self._insight("ghost-insight", aimed, flaw(self.state, aimed) is not None), enter=None)

    def _verdicts(self, unit: Unit) -> Iterator[Piece]:
        """On every target: whether aiming there would be honest."""
        state = self.state
        for move in new_aims(state, unit) if self.sight.deed else aims(state):
            aimed = self.sight.aimed(move)
            assert aimed
            honest, key = not flaw(state, aimed), ("verdict", move.notation)
            if aimed.village != NOBODY:
                at = layout.village(aimed.village).center().x(), layout.village(aimed.village).top() + 128
                yield Piece(key, looks.verdict(honest), at, Layer.PREVIEW, solid=False)
                continue
            if other := state.unit(aimed.target):
                x, y = self.rows.places[other.number]
                corner = x + self.rows.widths[other.seat] / 2 - 8, y - layout.UNIT_HEIGHT / 2 + 14
            else:
                corner = layout.LOST.right() - 14, layout.LOST.top() + 8
            yield Piece(
                key, looks.small_verdict(honest), corner, Layer.PREVIEW, label=looks.verdict(honest).text, solid=False
            )

    def _arrow(self, key: Hashable, unit: Unit, colour: str, preview: bool = False) -> Iterator[Piece]:
        """One that aims at a friend is dashed, so as not to look like an attack."""
        (x, y), inwards, slot = self.rows.places[unit.number], 1 if unit.seat else -1, self.rows.slots[unit.number]
        start = x, y + inwards * layout.UNIT_HEIGHT / 2
        if unit.village != NOBODY:
            area, side = layout.village(unit.village), 1 if unit.village else -1
            nearness = slot if side < 0 else max(3, slot) - slot
            end = (
                area.center().x() - side * (area.width() / 2 + 14),
                layout.LANE[1] - inwards * max(8, 62 - 17 * nearness),
            )
            bends = (x, end[1]), ((x + end[0]) / 2, end[1])
        elif unit.aim == LOST_PILE:
            end = layout.LOST.left() + 26, layout.LOST.bottom() + 14
            bends = (x, layout.LANE[1]), (end[0] - 50, layout.LANE[1] - 30)
        elif other := self.state.unit(unit.target):
            (across, down), facing = self.rows.places[other.number], 1 if other.seat else -1
            earlier = takewhile(lambda each: each.number != unit.number, self.state.units)
            share = (0.28, -0.28, 0.46, -0.46)[sum(each.target == other.number for each in earlier) % 4]
            end = (
                across + self.rows.widths[other.seat] * share,
                down + facing * (layout.UNIT_HEIGHT / 2 + 18 + 8 * other.seat),
            )
            depth = 70 if other.seat == unit.seat else 96
            bends = (x, start[1] + inwards * (depth + 10)), (end[0], end[1] + facing * (depth - 14))
        else:
            return
        yield replace(
            Arrow.piece(key, _curve(start, *bends, end), colour, preview or unit.aim == FRIEND), public=not preview
        )


@lru_cache(maxsize=64)
def _curve(*points: Point) -> tuple[Point, ...]:
    """Along a cubic Bézier curve."""
    weights = [
        ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in (step / 18 for step in range(19))
    ]
    return tuple(
        (
            sum(w * x for w, (x, _) in zip(each, points, strict=True)),
            sum(w * y for w, (_, y) in zip(each, points, strict=True)),
        )
        for each in weights
    )
