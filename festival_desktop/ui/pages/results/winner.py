"""The picture of who has won."""

from PySide6.QtCore import QRectF, QSize

from festival_desktop.engine.game import best_medal
from festival_desktop.engine.language import joined, tr
from festival_desktop.engine.messages import spell
from festival_desktop.engine.presenter import presenter_of
from festival_desktop.live.verdict import verdict
from festival_desktop.storage.sitting import Sitting
from festival_desktop.ui.looks.controls import Chip
from festival_desktop.ui.pages.widgets.boxes import framed, unit
from festival_desktop.ui.pages.widgets.labels import Drawing
from festival_desktop.ui.paint import scenery, shapes
from festival_desktop.ui.paint.avatars import draw_avatar
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BLACK, HEADING
from festival_desktop.ui.paint.medals import draw_medal
from festival_desktop.ui.paint.theme import CREAM, GOLD, HAIRLINE, MUTED, NIGHT, PINK, faded, seat_styles


class Winner(Drawing):
    def __init__(self, sitting: Sitting) -> None:
        setup = sitting.driver.setup
        self._seats = seat_styles(sitting.party)
        self._scores = sitting.scores
        self._winners = sitting.winners
        self._medals, self._verdict = setup.rules.medals(setup.pack.box, setup.players), verdict(sitting)
        self._medal = None if sitting.ended_early else best_medal(self._medals, self._scores[0])
        points, seed = presenter_of(setup.game).score_words.unit, sitting.driver.seed
        self._score = tr("{score} {unit}", score=self._scores[self._winners[0]], unit=points) if self._winners else ""
        self._assisted = _marks(sitting)
        self._seed = "" if seed is None else tr("Seed {seed}", seed=seed)
        words = joined((*self._verdict, self._score, self._assisted, self._seed))
        super().__init__(framed(self._draw_fitted, 20, HAIRLINE), 440, 700, words)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        """On a line of its own it is lower, so that the winner's name is in sight."""
        return round((480 if width < 600 * unit(self) else 350) * unit(self))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def _draw_fitted(self, canvas: Canvas, rect: QRectF) -> None:
        scale = min(1, rect.height() / 660)
        with canvas.at((0, 0), scale):
            self._draw_winner(canvas, QRectF(rect.topLeft(), rect.size() * (1 / scale)))

    def _draw_winner(self, canvas: Canvas, rect: QRectF) -> None:
        x, y = rect.center().x(), rect.top() + 270
        canvas.box(rect, ("#35205e", "#6b3a78", "#2c1c55"))
        scenery.rays(canvas, (x, y), 700, faded(CREAM, 0.05), 14)
        scenery.stars(canvas, rect.adjusted(0, 0, 0, -400), 40)
        canvas.glow((x, y), 220, GOLD, 0.35)
        scenery.lantern_string(canvas, (rect.left(), rect.top() + 6), (rect.right(), rect.top() + 6), 7, 12)
        for offset, colour, scale in (
            ((-150, -130), GOLD, 0.8),
            ((152, -140), PINK, 0.7),
            ((-160, 40), PINK, 0.45),
            ((156, 30), "#7fd0d8", 0.5),
        ):
            if self._medal or not self._medals:
                scenery.firework(canvas, (x + offset[0], y + offset[1]), colour, scale)
        if self._medal:
            draw_medal(canvas, (x, y), 100, self._medals.index(self._medal))
        else:
            self._draw_rosette(canvas, x, y)
        for side in (-1, 1):
            tail = ((150, 124), (204, 124), (186, 156), (204, 188), (150, 188))
            canvas.shape(shapes.polygon((x + side * dx, y + dy) for dx, dy in tail), "#7c2226")
        ribbon = shapes.around((x, y + 142), 344, 72)
        canvas.box(ribbon, ("#c23a3a", "#a8322d"), 6)
        headline, detail = self._verdict
        canvas.text(shapes.grown(ribbon, -6), headline, 44, CREAM, HEADING, "centre")
        canvas.text(shapes.around((x, y + 228), 400, 48), self._score, 38, GOLD, BLACK, "centre")
        canvas.text(shapes.around((x, y + 296), 390, 76), detail, 20, CREAM, align="centre")
        if self._assisted:
            Chip(self._assisted, "school").draw_at(canvas, (x, rect.bottom() - 52))
        canvas.text(shapes.around((x, rect.bottom() - 22), 400, 26), self._seed, colour=MUTED, align="centre")

    def _draw_rosette(self, canvas: Canvas, x: float, y: float) -> None:
        if not self._medals:
            crown = ((-42, -92), (-50, -140), (-22, -118), (0, -152), (22, -118), (50, -140), (42, -92))
            canvas.shape(shapes.polygon((x + dx, y + dy) for dx, dy in crown), ("#fff0b0", GOLD), NIGHT, 3)
        canvas.shape(shapes.star((x, y), 100, 90, 24), ("#ffe9a8", "#ffae3d"))
        canvas.disc((x, y), 82, NIGHT)
        shared = len(self._winners) > 1
        for at, seat in enumerate(self._winners):
            centre = shapes.polar((x, y), 42 * shared, 360 * at / len(self._winners) - 90)
            draw_avatar(canvas, self._seats[seat], centre, 52 / len(self._winners) ** 0.5 if shared else 77)


def _marks(sitting: Sitting) -> str:
    """What keeps it from being a standard game."""
    hinted = tr("Hints: {names}", names=spell(tuple(sitting.party.names[seat] for seat in sitting.helped)))
    marks = {
        tr("Assisted game"): sitting.assisted,
        hinted if len(sitting.helped) < 3 else tr("With hints"): sitting.helped and not sitting.assisted,
        tr("Head start"): sitting.driver.setup.head_start,
        tr("Short game"): sitting.is_short,
    }
    return " · ".join([mark for mark, applies in marks.items() if applies][:2])
