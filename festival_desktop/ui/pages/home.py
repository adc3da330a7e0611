"""Home: the game to continue, the games to start, and who is at the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial

from PySide6.QtCore import QRectF, Signal, SignalInstance
from PySide6.QtWidgets import QWidget

from festival_desktop.engine.game import Game, Label
from festival_desktop.engine.language import joined, tr, tr_count
from festival_desktop.games import GAMES
from festival_desktop.storage.party import COLOURS, Party
from festival_desktop.storage.people.person import Person
from festival_desktop.storage.saves.summary import Summary
from festival_desktop.ui.looks.controls import ButtonKind, Chip
from festival_desktop.ui.looks.piece import Sized
from festival_desktop.ui.pages.setup.party_editor import occupant_label
from festival_desktop.ui.pages.widgets.boxes import Column, Row, framed, gap, panel, paper, sized
from festival_desktop.ui.pages.widgets.controls import Dropdown, LookButton, PushButton
from festival_desktop.ui.pages.widgets.labels import Drawing, Text, heading, still
from festival_desktop.ui.pages.widgets.page import Page
from festival_desktop.ui.paint import scenery, shapes
from festival_desktop.ui.paint.avatars import draw_avatar
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.covers import draw_cover
from festival_desktop.ui.paint.dusk import draw_dusk
from festival_desktop.ui.paint.lettering import BLACK, BOLD, HEADING, text_width
from festival_desktop.ui.paint.theme import (
    ACCENT,
    CREAM,
    GOLD,
    HAIRLINE,
    INK,
    MUTED,
    RAISED,
    SAND,
    SOFT_INK,
    SeatStyle,
    seat_styles,
)


@dataclass(frozen=True, slots=True)
class Damaged:
    """The game to continue cannot be opened."""

    problem: str
    has_previous: bool


class SeatChip(Sized):
    seat: SeatStyle
    occupant: str
    says = ("occupant",)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(shapes.grown(self.rect, -1), RAISED, 14, HAIRLINE)
        draw_avatar(canvas, self.seat, (24, self.height / 2), 19)
        canvas.text(QRectF(47, 8, self.width - 52, 26), self.seat.name, 20, CREAM, HEADING)
        canvas.text(QRectF(47, 34, self.width - 50, 22), self.occupant, colour=MUTED)


class Home(Page):
    requested = Signal(str)
    """continue, fall-back, pass-over, library, family, open, settings, about, seats or add-seat."""
    play = Signal(str)
    learn = Signal(str)
    rules = Signal(str)
    puzzles = Signal(str)
    learner_picked = Signal(str)

    def __init__(
        self, party: Party, unfinished: Summary | Damaged | None, people: Sequence[Person], learner: Person
    ) -> None:
        """`unfinished` is the game to continue, or the reason why it cannot be."""
        super().__init__("Festival Desktop")
        self._unfinished, self._marks = unfinished, {game: Column() for game in GAMES}
        corner = (
            ("library", tr("Library"), "bookshelf"),
            ("family", tr("Family"), "account-group"),
            ("open", tr("Open…"), "folder-open"),
            ("settings", tr("Settings"), "cog"),
            ("about", tr("About"), "information-outline"),
        )
        buttons = (PushButton(label, icon, self._asks(request), size=(132, 44)) for request, label, icon in corner)
        motto = Text(tr("Board games on one screen. Pull up a chair."), 23, CREAM, BOLD)
        top: list[QWidget] = [sized(Column(heading(self.title, 70, CREAM), motto, space=0, pad=16), 660, grow=1)]
        if unfinished:
            card = self._damaged(unfinished) if isinstance(unfinished, Damaged) else self._resumable(unfinished)
            top.append(sized(card, 548, grow=0.001))
        tiles = Row(*(sized(self._tile(game), 280, grow=1) for game in GAMES.values()), space=20)
        self.body.fill(
            [
                Row(gap(), *self._learners(people, learner), *buttons),
                sized(Row(*top), height=214),
                sized(tiles, tall=True),
                self._seats(party),
            ]
        )
        self.mark(learner)

    def mark(self, learner: Person) -> None:
        """On each cover, how far that person has come with its lesson."""
        for game, marks in self._marks.items():
            begun = Chip(tr("Lesson begun"), "school") if learner.chapters.get(game) else None
            chip = Chip(tr("Learnt"), "check-bold", "#7fe0b0", INK, INK) if game in learner.learnt else begun
            marks.fill([Row(still(chip))] if chip else [])

    def _learners(self, people: Sequence[Person], learner: Person) -> list[QWidget]:
        if not people:
            return []
        ids, names = [*(each.id for each in people), ""], [*(each.name for each in people), tr("A guest")]
        choice = Dropdown(tr("Whose lessons are marked"), [tr("Lessons: {name}", name=name) for name in names])
        choice.setCurrentIndex(ids.index(learner.id))
        choice.currentIndexChanged.connect(lambda row: self.learner_picked.emit(ids[row]))
        return [choice]

    def _asks(self, request: str) -> Callable[[], None]:
        return partial(self.requested.emit, request)

    def _damaged(self, damaged: Damaged) -> QWidget:
        buttons = [PushButton(tr("Dismiss"), "", self._asks("pass-over"), "outline", (180, 50))]
        if damaged.has_previous:
            buttons.insert(
                0, PushButton(tr("Try the copy before it"), "history", self._asks("fall-back"), "main", (300, 54))
            )
        title, problem = heading(tr("Your last game could not be opened"), 22, ACCENT), Text(damaged.problem, 17, INK)
        return Column(title, sized(problem, tall=True), Row(*buttons), pad=18, draw=paper)

    def _resumable(self, game: Summary) -> QWidget:
        scores = zip(seat_styles(game.party), game.standing.scores if game.standing else (), strict=False)
        words = Column(
            Row(Text(tr("Continue").upper(), 17, ACCENT, BLACK), gap(), Text(_when(game), 17, SOFT_INK)),
            heading(game.title or GAMES[game.game].title, 29, INK),
            Text(game.progress, 17, SOFT_INK),
            sized(Row(*(_score(seat, score) for seat, score in scores), space=4), tall=True),
            PushButton(tr("Resume game"), "play", self._asks("continue"), "main", (44, 54)),
            space=4,
            pad=4,
        )
        cover = Drawing(framed(partial(draw_cover, game.game)), 190, 194)
        return Row(cover, sized(words, 300, grow=1), space=12, pad=10, draw=paper)

    def _tile(self, game: Game) -> QWidget:
        def button(signal: SignalInstance, label: str, icon: str, kind: ButtonKind, name: str) -> PushButton:
            return PushButton(label, icon, partial(signal.emit, game.id), kind, (46, 50 if label else 46), name)

        rules = button(self.rules, "", "book-open-page-variant", "dark", tr("Rules of {game}", game=game.title))
        rules.setToolTip(tr("Rules"))
        puzzles = button(self.puzzles, "", "puzzle", "dark", tr("Puzzles: {game}", game=game.title))
        puzzles.setToolTip(tr("Puzzles"))
        learn = button(self.learn, tr("Learn"), "school", "outline", tr("Learn {game}", game=game.title))
        play = button(self.play, tr("Play"), "play", "main", tr("Play {game}", game=game.title))
        fewest, most = game.seats[0], game.seats[-1]
        seats = (
            tr("{fewest}–{most} seats", fewest=fewest, most=most)
            if fewest < most
            else tr_count("{n} seat", "{n} seats", most)
        )
        chips = Chip(seats, "account-group", SAND, INK, ""), Chip(str(game.genre), "", SAND, INK, "")
        cover = Column(
            Row(sized(self._marks[game.id], 1, grow=1), puzzles, rules, space=4),
            pad=6,
            draw=framed(partial(draw_cover, game.id)),
        )
        words = Column(
            heading(game.title, 28, INK),
            sized(Text(game.blurb, 17, SOFT_INK), height=42),
            Row(*map(still, chips), space=4),
            _label(game.label),
            Row(sized(learn, grow=1), sized(play, grow=1)),
            space=4,
            pad=6,
        )
        return Column(sized(cover, height=140, tall=True), words, space=0, pad=8, draw=paper)

    def _seats(self, party: Party) -> QWidget:
        has_room = len(party.players) < len(COLOURS)
        width = min(212, (1116 - 146 * has_room) // len(party.players) - 8)
        seats: list[QWidget] = [
            LookButton(SeatChip(width, 66, style, occupant_label(player)), style.name, self._asks("seats"))
            for style, player in zip(seat_styles(party), party.players, strict=True)
        ]
        if has_room:
            seats.append(PushButton(tr("Add a seat"), "plus", self._asks("add-seat"), size=(44, 46)))
        title = Column(heading(tr("At the table"), 23), Text(tr("Click a seat to edit it"), 17, MUTED), space=2, pad=6)
        note = Text(tr("Unofficial fan project\nCredits are in About"), 17, MUTED, align="right")
        return Row(sized(title, 196), *seats, sized(note, 170, grow=1), pad=13, draw=panel)

    def draw_backdrop(self, canvas: Canvas, visible: QRectF) -> None:
        draw_dusk(canvas, visible)
        scenery.lantern_string(canvas, (visible.left() - 10, visible.top() + 2), (540, visible.top() - 4), 7, 16, 0.85)
        scenery.lantern_string(canvas, (540, visible.top() - 4), (820, visible.top() - 4), 3, 12, 0.85)
        if not self._unfinished:
            scenery.firework(canvas, (1240, 150), GOLD, 0.8)
            scenery.firework(canvas, (1440, 128), "#7fd0d8", 0.6)


def _label(label: Label) -> QWidget:
    facts = {"least": label.minutes[0], "most": label.minutes[1], "age": label.age}
    level = (tr("Easy"), tr("Medium"), tr("Hard"))[label.difficulty - 1]
    words = tr("{least}–{most} min · {age}+ · {level}", **facts, level=level)
    text = Text(words if label.is_printed else f"≈ {words}", 17, INK, BOLD)
    printed, ours = tr("The length and the age are the rulebook’s."), tr("The length and the age are our estimate.")
    text.setToolTip(joined((printed if label.is_printed else ours, tr("The difficulty is our own view."))))
    text.setAccessibleDescription(text.toolTip())
    return text


def _when(game: Summary) -> str:
    if game.saved_at is None:
        return ""
    days = (date.today() - game.saved_at.astimezone().date()).days
    if days <= 1:
        return tr("Saved today") if days < 1 else tr("Saved yesterday")
    return tr_count("Saved {n} day ago", "Saved {n} days ago", days)


def _score(seat: SeatStyle, score: int) -> QWidget:
    def draw(canvas: Canvas, rect: QRectF) -> None:
        canvas.token(seat, (10, rect.center().y()), 9)
        canvas.text(rect.adjusted(22, 0, 0, 0), str(score), 19, INK, BLACK)

    return Drawing(draw, 28 + text_width(str(score), 19, BLACK), 24, f"{seat.name}: {score}")
