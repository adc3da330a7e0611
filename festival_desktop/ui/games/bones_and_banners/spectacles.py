"""The big moments."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF

from festival_desktop.engine.events import Entry
from festival_desktop.engine.language import joined, tr
from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.bones_and_banners.rules import wording
from festival_desktop.games.bones_and_banners.rules.state import State, Unit
from festival_desktop.games.bones_and_banners.rules.steps.showdown import victor
from festival_desktop.games.bones_and_banners.rules.strength import banners, flaw, side_banners
from festival_desktop.ui.games.bones_and_banners import looks
from festival_desktop.ui.games.bones_and_banners.cards import Portrait, Print
from festival_desktop.ui.looks.controls import Chip
from festival_desktop.ui.looks.piece import Look, Sized
from festival_desktop.ui.looks.spectacle import Exhibit, Figure, Spectacle, dishonour, honour
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, HEADING
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import CREAM, GOLD, INK, MUTED, NIGHT, WOOD, SeatStyle

_LARGE, _SMALL = (360, 450), (150, 190)


class Tally(Sized):
    """Two sides' banners, the greater first."""

    sides: tuple[tuple[SeatStyle, int], tuple[SeatStyle, int]]

    @property
    def spoken(self) -> str:
        return joined(f"{seat.name}: {wording.banners(count)}" for seat, count in self.sides)

    def draw(self, canvas: Canvas) -> None:
        (_, most), (_, fewest), x = *self.sides, self.width / 2
        canvas.art("crossed-swords", (x, 66), 0.68)
        canvas.panel(QRectF(0, 140, self.width, self.height - 140))
        verb = tr("beat") if most > fewest else tr("tie with")
        canvas.text(shapes.around((x, 294), self.width, 32), verb, 26, CREAM, HEADING, "centre")
        for top, (seat, count) in zip((148, 308), self.sides, strict=True):
            words = str(wording.banners(count))
            canvas.text(QRectF(0, top, self.width, 40), words, 30, GOLD if count == most else CREAM, BLACK, "centre")
            step = min(62, (self.width - 44) / max(1, most))
            for at in range(most):
                flag = QRectF(x + step * (at - most / 2) + 3, top + 48, step - 6, 76)
                if at < count:
                    canvas.shape(shapes.pennant(flag), seat.colour, NIGHT, 2)
                    canvas.shape(shapes.symbol(seat.symbol, (flag.center().x(), top + 76), min(10, step / 4)), INK)
                else:
                    canvas.shape(shapes.pennant(flag), None, MUTED, 1.5, dashed=True)
            canvas.box(QRectF(16, top + 42, self.width - 32, 9), WOOD, 4, NIGHT, 1.5)


def _portrait(state: State, unit: Unit, seats: Sequence[SeatStyle], size: Point, foe: Unit | None = None) -> Portrait:
    return Portrait(*size, replace(Print.of(state.box, unit.card), banners=banners(state, unit, foe)), seats[unit.seat])


def _tally(seats: Sequence[SeatStyle], counts: dict[int, int]) -> Exhibit:
    first, second = sorted(counts, key=lambda seat: -counts[seat])
    return Exhibit(Tally(280, 450, ((seats[first], counts[first]), (seats[second], counts[second]))))


def _units(_before: State, state: State, seats: Sequence[SeatStyle], news: Entry) -> Spectacle:
    village = NOBODY if news.kind == "scuffle-revealed" else state.contested
    units = sorted((unit for unit in state.units if unit.village == village), key=lambda unit: unit.seat)
    size = _SMALL if len(units) <= 6 else (104, 150)
    exhibits = (
        Exhibit(
            _portrait(state, unit, seats, size),
            looks.verdict(not flaw(state, unit)),
            seats[unit.seat] if len(units) <= 6 else None,
        )
        for unit in units
    )
    title = tr("The scuffle!") if village == NOBODY else tr("Show your units!")
    return Spectacle(title, tuple(exhibits), tr("A unit is honest if its die and its target suit it. A bluff is lost."))


def _bluff(before: State, state: State, seats: Sequence[SeatStyle], _news: Entry) -> Spectacle:
    unit = next(unit for unit in before.units if not state.unit(unit.number))
    if not unit.face_up:  # It was turned over and caught in one step. An elusive one has retreated.
        retreated = Counter(state.seen_under[unit.seat]) - Counter(before.seen_under[unit.seat])
        unit = unit._replace(card=next(iter(retreated or state.lost[-1:])))
    card = Exhibit(_portrait(before, unit, seats, _SMALL), looks.verdict(False), seats[unit.seat])
    suited = [Exhibit(looks.Die(symbol, 64), line=tr("Suits it")) for symbol in state.box.faces[unit.card].symbols]
    return Spectacle(
        tr("Caught bluffing!"), (Exhibit(looks.Die(unit.symbol, 64), line=tr("Played with")), card, *suited)
    )


def _duel(before: State, _state: State, seats: Sequence[SeatStyle], _news: Entry) -> Spectacle:
    first = next(unit for unit in before.units if unit.number == before.acting)
    second = next(unit for unit in before.units if unit.number == first.target)
    counts = {first.seat: banners(before, first, second), second.seat: banners(before, second, first)}

    def side(unit: Unit, foe: Unit) -> Exhibit:
        lead = counts[unit.seat] - counts[foe.seat]
        badge = honour(tr("Winner")) if lead > 0 else dishonour(tr("Beaten")) if lead else Chip(tr("Tied"), "equal")
        return Exhibit(_portrait(before, unit, seats, _LARGE, foe), badge, seats[unit.seat], shines=lead > 0)

    return Spectacle(tr("A duel!"), (side(first, second), _tally(seats, counts), side(second, first)), topic="scuffle")


def _showdown(_before: State, state: State, seats: Sequence[SeatStyle], _news: Entry) -> Spectacle:
    village = state.contested
    counts = {seat: side_banners(state, village, seat) for seat in (0, 1)}
    winner, sides = victor(state, village, counts[village], counts[1 - village]), list[list[Exhibit]]()
    for seat in counts:
        units, role = state.at_village(village, seat), tr("Defends") if seat == village else tr("Attacks")
        size = _LARGE if len(units) == 1 else (210, 280) if len(units) == 2 else _SMALL
        cards: list[Look] = [_portrait(state, unit, seats, size) for unit in units]
        looks_of = cards or [Figure(240, 200, "0", tr("No unit is left"))]
        badge = honour(tr("Wins a cube"), "cube") if seat == winner else None
        sides.append(
            [
                Exhibit(look, None if at else badge, seats[seat], role, seat == winner)
                for at, look in enumerate(looks_of)
            ]
        )
    return Spectacle(tr("A showdown!"), (*sides[0], _tally(seats, counts), *sides[1]), topic="showdown")


SPECTACLES = {"units": _units, "bluff": _bluff, "duel": _duel, "showdown": _showdown}
