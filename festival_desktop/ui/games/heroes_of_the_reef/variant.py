"""Under the seats of a small table: that it plays a house variant, and with one seat, the medals."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF

from festival_desktop.engine.game import Medal
from festival_desktop.engine.language import joined, tr, tr_count
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.ui.looks.piece import Layer, Piece, Sized
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, BOLD, HEADING, text_height
from festival_desktop.ui.paint.medals import draw_medal
from festival_desktop.ui.paint.theme import CREAM, GOLD, MUTED, SEATS


class Notice(Sized):
    """Each medal is its name, its points, and whether the score has reached them."""

    title: str
    text: str
    medals: tuple[tuple[str, int, bool], ...]

    @property
    def spoken(self) -> str:
        return joined((self.title, self.text, *(f"{name} {points}" for name, points, _ in self.medals)))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect)
        canvas.text(QRectF(14, 8, self.width - 28, 28), self.title, 19, GOLD, HEADING)
        foot = self.height - 8 - 40 * len(self.medals)
        canvas.text(QRectF(14, 38, self.width - 28, foot - 38), self.text, colour=MUTED, top=True)
        for rank, (name, points, reached) in enumerate(self.medals):
            y = self.height - 26 - 40 * rank
            draw_medal(canvas, (32, y + 2), 13, rank, reached)
            canvas.text(QRectF(62, y - 14, 110, 28), name, 19, CREAM, BOLD)
            canvas.text(QRectF(self.width - 70, y - 14, 56, 28), str(points), 22, GOLD, BLACK, "right")


def notice(state: State, medals: Sequence[Medal], score: int, top: float) -> Iterator[Piece]:
    variants = state.box.pack.variants
    text = tr_count(
        "Each round closes a space on every arena, and monsters arrive with {n} spot covered.",
        "Each round closes a space on every arena, and monsters arrive with {n} spots covered.",
        variants.neutral_spots,
    )
    if medals:
        text += " " + tr("A rival climbs the Champion track {steps} a night.", steps=variants.rival_steps)
    height = round(text_height(text, 17, SEATS.width() - 28)) + 54 + 40 * len(medals)
    if top + height <= SEATS.bottom():
        shown = tuple((str(medal.name), medal.points, score >= medal.points) for medal in medals)
        look = Notice(SEATS.width(), height, tr("House variant"), text, shown)
        yield Piece("variant", look, (SEATS.center().x(), top + height / 2), Layer.FRAME, public=True)
