"""One person's panel: their lessons, puzzles, rivals and badges."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from festival_desktop.engine.game import Feat, Level
from festival_desktop.engine.language import tr
from festival_desktop.games import GAMES
from festival_desktop.storage.lessons import read_course
from festival_desktop.storage.people import badges, records
from festival_desktop.storage.people.database import Db
from festival_desktop.storage.people.person import Person
from festival_desktop.storage.puzzles import GRADES, built_in_puzzles
from festival_desktop.ui.looks.people import Rosette, style_of
from festival_desktop.ui.pages.puzzles import grade_name
from festival_desktop.ui.pages.setup.party_editor import occupants
from festival_desktop.ui.pages.widgets.boxes import Column, Row, framed, gap, sized
from festival_desktop.ui.pages.widgets.controls import PushButton
from festival_desktop.ui.pages.widgets.labels import Drawing, Text, heading, still
from festival_desktop.ui.paint import scenery, shapes
from festival_desktop.ui.paint.avatars import draw_avatar
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.covers import draw_cover
from festival_desktop.ui.paint.lettering import BLACK, BOLD, HEADING
from festival_desktop.ui.paint.theme import CREAM, GOLD, INK, RAISED, SAND, SOFT_INK, SeatStyle, darker, faded

_DONE, _BEGUN, _SOLVED = "#2aa574", "#e8603c", "#7a66d8"
_RIVALS, _BADGES = 3, 5


@dataclass(frozen=True, slots=True)
class Portrait:
    person: Person
    rating: int | None
    level: Level
    best_game: str
    rivals: Mapping[str, tuple[int, int]]
    badges: Sequence[Feat]

    @classmethod
    def of(cls, person: Person, db: Db) -> "Portrait":
        rated = {game.title: rating for game in GAMES.values() if (rating := records.rating(db, person.id, game.id))}
        best = max(rated, key=rated.__getitem__) if len(rated) > 1 else ""
        return cls(
            person,
            records.rating(db, person.id),
            records.suggested_level(db, person.id) or "casual",
            best,
            records.head_to_head(db, person.id),
            badges.earned(db, person),
        )


def portrait_parts(portrait: Portrait, people: Mapping[str, Person], ask: Callable[[str], object]) -> list[QWidget]:
    """`ask` is given edit, results or badges."""
    return [
        _banner(portrait, ask),
        *_lessons(portrait.person),
        *_puzzles(portrait.person),
        *_rivals(portrait, people),
        *_badges(portrait.badges, partial(ask, "badges")),
    ]


def _banner(portrait: Portrait, ask: Callable[[str], object]) -> QWidget:
    def draw(canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, ("#2c1c55", "#6b3a78", "#a8506e"))
        scenery.firework(canvas, (rect.width() - 190, 34), GOLD, 0.45)
        scenery.pagoda(canvas, (rect.width() - 96, rect.height() - 50), 0.6, "#2f9aa0")

    style, rating = style_of(portrait.person), portrait.rating
    lines = (
        tr("Not rated yet") if rating is None else tr("Rating {rating}", rating=rating),
        tr("Best at {game}", game=portrait.best_game) if portrait.best_game else "",
        tr("A good match: {bot}", bot=occupants()[portrait.level][1]),
    )
    words = Column(heading(style.name, 38, CREAM), *(Text(line, 18, CREAM, BOLD) for line in lines if line), space=0)
    buttons = Column(
        PushButton("", "pencil", partial(ask, "edit"), size=(46, 46), name=tr("Change {name}", name=style.name)),
        PushButton("", "chart-line", partial(ask, "results"), size=(46, 46), name=tr("Results")),
    )
    for button, tip in zip(buttons.parts, (tr("Name, picture and more"), tr("Results")), strict=True):
        button.setToolTip(tip)
    avatar = Drawing(lambda canvas, rect: draw_avatar(canvas, style, shapes.middle(rect), 58), 130, 124)
    return Row(avatar, sized(words, 200, grow=1), sized(buttons, 46), space=12, pad=10, draw=framed(draw, 14, ""))


def _title(title: str, note: str) -> QWidget:
    return Row(heading(title, 22, INK), gap(), Text(note, 17, SOFT_INK))


def _of(done: int, total: int) -> str:
    return tr("{done} of {total}", done=done, total=total)


def _draw_bar(canvas: Canvas, bar: QRectF, share: float, colour: str) -> None:
    canvas.box(bar, darker(SAND, 0.12), bar.height() / 2)
    if share:
        canvas.box(QRectF(bar.left(), bar.top(), max(bar.height(), share * bar.width()), bar.height()), colour, 4)


def _lessons(person: Person) -> list[QWidget]:
    def draw(game: str, done: int, total: int, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, SAND, 12)
        framed(partial(draw_cover, game), 9, "")(canvas, QRectF(3, 3, rect.width() - 6, 72))
        _draw_bar(canvas, QRectF(7, 79, rect.width() - 14, 7), done / total, _DONE if done == total else _BEGUN)
        canvas.text(QRectF(0, 87, rect.width(), 24), _of(done, total), 17, INK, BLACK, "centre")
        if done == total:
            canvas.disc((rect.width() - 18, 18), 12, "#7fe0b0", INK, 1.5)
            canvas.icon("check-bold", (rect.width() - 18, 18), 16, INK)

    totals = {game: len(read_course(game).chapters) for game in GAMES}
    done = {game: n if game in person.learnt else min(n, person.chapters.get(game, 0)) for game, n in totals.items()}
    tiles = (
        sized(
            Drawing(partial(draw, game, done[game], n), 104, 112, f"{GAMES[game].title}: {_of(done[game], n)}"), grow=1
        )
        for game, n in totals.items()
    )
    return [_title(tr("Lessons finished"), _of(sum(done.values()), sum(totals.values()))), Row(*tiles, space=6)]


@cache
def _puzzle_ids() -> dict[int, set[str]]:
    puzzles = [puzzle for game in GAMES for puzzle in built_in_puzzles(game)]
    return {grade: {puzzle.id for puzzle in puzzles if puzzle.grade == grade} for grade in GRADES}


def _puzzles(person: Person) -> list[QWidget]:
    def draw(name: str, done: int, total: int, canvas: Canvas, rect: QRectF) -> None:
        canvas.box(rect, SAND, 12)
        canvas.text(QRectF(10, 4, rect.width() - 20, 26), name, 17, INK, BLACK)
        canvas.text(QRectF(10, 4, rect.width() - 20, 26), _of(done, total), 17, INK, align="right")
        _draw_bar(canvas, QRectF(10, 35, rect.width() - 20, 8), done / total, _SOLVED)

    counts = [(grade_name(grade), len(ids & person.solved), len(ids)) for grade, ids in _puzzle_ids().items()]
    tiles = (sized(Drawing(partial(draw, *each), 180, 52, f"{each[0]}: {_of(*each[1:])}"), grow=1) for each in counts)
    whole = _of(sum(done for _, done, _ in counts), sum(total for _, _, total in counts))
    return [_title(tr("Puzzles solved"), whole), Row(*tiles, space=6)]


def _rivals(portrait: Portrait, people: Mapping[str, Person]) -> list[QWidget]:
    def draw(rival: SeatStyle, ahead: int, behind: int, canvas: Canvas, rect: QRectF) -> None:
        bar = QRectF(26, 2, rect.width() - 200, rect.height() - 4)
        own = 44 + (bar.width() - 88) * (ahead / (ahead + behind) if ahead + behind else 0.5)
        canvas.token(style, (10, rect.center().y()), 9)
        canvas.box(bar.adjusted(0, 0, own - bar.width() - 1, 0), RAISED, 8)
        canvas.box(bar.adjusted(own + 1, 0, 0, 0), rival.colour, 8, faded(INK, 0.3))
        canvas.text(bar.adjusted(8, 0, 0, 0), str(ahead), 18, CREAM, BLACK)
        canvas.text(bar.adjusted(0, 0, -8, 0), str(behind), 18, INK, BLACK, "right")
        draw_avatar(canvas, rival, (bar.right() + 24, rect.center().y()), 17)
        canvas.text(QRectF(bar.right() + 46, 0, 128, rect.height()), rival.name, 17, INK, HEADING)

    style, rows = style_of(portrait.person), list[QWidget]()
    for who, (ahead, behind) in list(portrait.rivals.items())[:_RIVALS]:
        rival = style_of(people[who])
        words = tr("Against {name}: ahead {ahead}, behind {behind}", name=rival.name, ahead=ahead, behind=behind)
        rows.append(Drawing(partial(draw, rival, ahead, behind), 300, 36, words))
    none = Text(tr("It starts with a game against someone else in the family."), 17, SOFT_INK)
    return [_title(tr("Head to head"), tr("Who finished ahead")), sized(Column(*rows or [none], space=2), tall=True)]


def _badges(earned: Sequence[Feat], show_all: Callable[[], object]) -> list[QWidget]:
    shown = [*earned[-(_BADGES - 1) :], *(badge for badge in badges.BADGES if badge not in earned), *earned[::-1]]
    rosettes = []
    for badge in list({each.id: each for each in shown}.values())[:_BADGES]:
        rosettes.append(rosette := sized(still(Rosette.of(badge, badge in earned)), grow=1))
        rosette.setToolTip(str(badge.how))
    count = _of(len(earned), len(badges.BADGES))
    button = PushButton(count, "medal", show_all, "outline", (44, 40), tr("All badges: {count}", count=count))
    return [Row(heading(tr("Badges"), 22, INK), gap(), button), Row(*rosettes, space=2)]
