"""For the editor: the picture of each entry of a pack, and of each of its fixed words."""

from collections.abc import Sequence
from math import ceil
from typing import get_args

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import tr, tr_count, tr_name
from festival_desktop.engine.pack import PackEntry
from festival_desktop.games.heroes_of_the_reef import pack, terms
from festival_desktop.games.heroes_of_the_reef.presenter import card_texts
from festival_desktop.games.heroes_of_the_reef.rules import wording
from festival_desktop.games.heroes_of_the_reef.rules.box import Box, face_of
from festival_desktop.games.heroes_of_the_reef.terms import DICE, HEROES, ISLANDS, TRAITS
from festival_desktop.ui.games.heroes_of_the_reef import board, faces, looks, symbols
from festival_desktop.ui.games.heroes_of_the_reef.dice import Chart, DangerDie, Die
from festival_desktop.ui.looks.piece import Look, Sized
from festival_desktop.ui.looks.tokens import Badge, Picture
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.illustration import illustrate
from festival_desktop.ui.paint.lettering import BLACK, HEADING, text_height
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import CREAM, GOLD, INK, MUTED, NIGHT, PANEL, SeatStyle, lighter

_WIDTH, _WORD, _IN_A_ROW = 260, 28, 5


class Plate(Look):
    """A part of the board, between its name and what it does."""

    title: str
    part: Look
    scale: float
    text: str
    says = ("title", "text")

    def _heights(self) -> tuple[float, float, float]:
        title = text_height(self.title, 22, _WIDTH - 20, HEADING)
        return title, self.part.size[1] * self.scale + 24, text_height(self.text, 18, _WIDTH - 20)

    @property
    def size(self) -> Point:
        return _WIDTH, ceil(sum(self._heights())) + 28

    def draw(self, canvas: Canvas) -> None:
        title, part, text = self._heights()
        canvas.paper(self.rect)
        canvas.text(QRectF(10, 8, _WIDTH - 20, title), self.title, 22, INK, HEADING, "centre")
        ground = QRectF(6, title + 12, _WIDTH - 12, part)
        canvas.box(ground, PANEL, 10)
        self.part.draw_at(canvas, shapes.middle(ground), self.scale)
        canvas.text(QRectF(10, ground.bottom() + 6, _WIDTH - 20, text), self.text, 18, INK, align="centre")


class Track(Look):
    """The points on each space, in rows. Those that differ from the last are gold."""

    points: tuple[int, ...]

    @property
    def size(self) -> Point:
        return 46 * _IN_A_ROW, 40 * ceil(len(self.points) / _IN_A_ROW)

    def draw(self, canvas: Canvas) -> None:
        for at, points in enumerate(self.points):
            slot = QRectF(2 + 46 * (at % _IN_A_ROW), 4 + 40 * (at // _IN_A_ROW), 42, 32)
            colour = GOLD if at and points != self.points[at - 1] else MUTED
            canvas.box(slot, NIGHT, 14, colour, 1.5)
            canvas.text(slot, str(points), 19, colour, BLACK, "centre")


class Symbol(Sized):
    spot: symbols.Spot

    def draw(self, canvas: Canvas) -> None:
        self.spot.draw(canvas, shapes.middle(self.rect), self.width)


class Portrait(Sized):
    hero: int

    def draw(self, canvas: Canvas) -> None:
        illustrate(canvas, self.rect, symbols.HERO_FILLS[self.hero], f"hero-{HEROES[self.hero]}")


class Deed(Sized):
    rewards: symbols.Rewards

    def draw(self, canvas: Canvas) -> None:
        canvas.disc(shapes.middle(self.rect), self.width / 2 - 0.5, CREAM, NIGHT, 1)
        symbols.draw_rewards(canvas, self.rewards, shapes.middle(self.rect), 20)


def sketch(entry: PackEntry, box: Box, seats: Sequence[SeatStyle]) -> Look | None:  # noqa: ARG001
    match entry:
        case pack.Challenge():
            return faces.challenge_card(entry)
        case pack.Stunt():
            return faces.stunt_card(entry, card_texts.first_spirit(box))
        case pack.Ware():
            return faces.ware_card(entry, entry.cost)
        case pack.Monster():
            return faces.monster_card(entry)
        case pack.Power():
            return faces.power_card(entry)
        case pack.Goal():
            return faces.goal_card(box, entry)
        case pack.Shield():
            return faces.shield_card(entry)
    return _part_of_the_board(entry, box) or _dice(entry, box)


def _part_of_the_board(entry: PackEntry, box: Box) -> Look | None:
    text = "\n".join(map(str, card_texts.lines(entry, box)))
    match entry:
        case pack.Space():
            space = looks.Space(68, 68, symbols.rewards(entry.reward), entry.open)
            island = wording.ISLAND_NAMES[ISLANDS.index(entry.island)]
            return Plate(tr_name(entry.name), space, 1.5, f"{island}\n{text}")
        case pack.BoatSpace():
            return Plate(tr("Boat space"), looks.Buoy(symbols.rewards(entry.reward)), 1.6, text)
        case pack.Island():
            return Plate(tr("Bonus for each visit"), board.sign(ISLANDS.index(entry.island), entry.bonus), 1, text)
        case pack.Champion():
            return Plate(tr("Champion track"), Track(entry.points), 1, tr("Points on each space"))
        case pack.Dial():
            trait = TRAITS.index(entry.trait)
            name, notches = str(wording.TRAIT_NAMES[trait]), len(entry.points) - 1
            dial = looks.Dial(90, 106, trait, "", 0, notches, entry.rises, entry.start, "")
            return Plate(name, dial, 1.4, tr("Points at each notch") + "\n" + tr(", ").join(map(str, entry.points)))
    return None


def _dice(entry: PackEntry, box: Box) -> Look | None:
    match entry:
        case pack.Die():
            kind = DICE.index(entry.die)
            shown = tuple(Die(44, kind, face_of(face)) for face in entry.faces)
            return Chart(tr("{kind} die", kind=wording.DIE_NAMES[kind]), shown)
        case pack.DangerDie():
            alike = [sum(map(int.__eq__, die.faces, entry.faces)) for die in box.pack.danger]
            level = alike.index(max(alike)) + 1
            return Chart(tr("Danger"), tuple(DangerDie(44, level, marks) for marks in entry.faces))
        case pack.Round():
            turns = tr_count("{n} turn each", "{n} turns each", entry.discs)
            return Plate(turns, DangerDie(60, entry.danger), 1.4, tr("Danger die, level {level}", level=entry.danger))
    return None


def word_picture(word: str) -> Look | None:
    if word in TRAITS:
        return Symbol(_WORD, _WORD, symbols.Spot(TRAITS.index(word)))
    if word in ISLANDS:
        fill = (*symbols.ARENA_FILLS, GOLD, MUTED)[ISLANDS.index(word)]
        return Badge(_WORD, _WORD, symbols.ISLAND_ICONS[ISLANDS.index(word)], lighter(fill, 0.25))
    if word in HEROES:
        return Portrait(_WORD, _WORD, HEROES.index(word))
    if word in DICE:
        return Die(_WORD, DICE.index(word))
    if word in pack.FACES:
        return Die(_WORD, 0, face_of(word))
    if word in terms.ARMOURS[1:]:
        return Die(_WORD, DICE.index(f"red {word}"))
    if word in get_args(terms.MonsterPicture):
        return Picture(_WORD, _WORD, f"art/monster-{word}")
    if word in terms.DEEDS:
        return Deed(_WORD, _WORD, ((symbols.DEED_ICONS[word], -1 if word in terms.PENALTIES else 1),))
    return None
