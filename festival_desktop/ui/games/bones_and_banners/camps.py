"""The phase strip, each seat's cubes, dice and deck, and the dice pool."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import joined, tr, tr_as, tr_count
from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.bones_and_banners.rules import army, moves, wording
from festival_desktop.games.bones_and_banners.rules.steps.tactical import Activate, next_die
from festival_desktop.games.bones_and_banners.terms import PHASES, SEATS, TACTICAL
from festival_desktop.ui.games.bones_and_banners import layout
from festival_desktop.ui.games.bones_and_banners.looks import Die, Tone
from festival_desktop.ui.games.bones_and_banners.sight import Sight
from festival_desktop.ui.looks.controls import icon_and_text
from festival_desktop.ui.looks.piece import Area, Layer, Piece, Sized
from festival_desktop.ui.looks.tokens import Badge
from festival_desktop.ui.paint import shapes
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.shapes import middle
from festival_desktop.ui.paint.theme import CREAM, GOLD, INK, MUTED, NIGHT, RAISED, SAND, faded

_PHASE_ICONS = ("bugle", "dice-5", "crosshairs-gps", "hammer", "sword-cross", "flag", "weather-night")


def _phases() -> tuple[tuple[str, str], ...]:
    return (
        (tr("Rally"), tr("Return any units from your hand, then draw from your Army Deck.")),
        (tr("Strategy"), tr("The dice are rolled, and you take turns to pick them.")),
        (tr("Tactical"), tr("Each die plays a unit face down, or recruits a card.")),
        (tr_as("phase", "Building"), tr("You may start one building. Then comes a last word for advisors.")),
        (tr("Scuffle"), tr("Units that aim at units are turned over, and act one at a time.")),
        (tr("Showdown"), tr("At each village, more banners win a cube.")),
        (tr("Round end"), tr("Units retreat, buildings are finished, and the initiative passes.")),
    )


class Strip(Sized):
    phase: int

    @property
    def spoken(self) -> str:
        return _phases()[self.phase][0]

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect, radius=self.height / 2)
        step, low = (self.width - 12) / len(PHASES), self.height - 6
        for phase, (name, _) in enumerate(_phases()):
            left, right, y = 6 + step * phase, 6 + step * (phase + 1) - 4, self.height / 2
            arrow = shapes.polygon(
                [(left - 6, 6), (right - 6, 6), (right + 6, y), (right - 6, low), (left - 6, low), (left + 6, y)]
            )
            if phase in (PHASES[0], PHASES[-1]):
                cap = QRectF(6, 6, 60, low - 6) if phase == PHASES[0] else QRectF(self.width - 66, 6, 60, low - 6)
                inner = QRectF(30, 0, self.width - 60, self.height)
                arrow = arrow.intersected(shapes.rounded(inner, 0)).united(shapes.rounded(cap, y))
            done, now = phase < self.phase, phase == self.phase
            canvas.shape(arrow, GOLD if now else NIGHT if done else RAISED)
            icon, colour = "check-bold" if done else _PHASE_ICONS[phase], INK if now else MUTED if done else CREAM
            icon_and_text(canvas, QRectF(left + 6, 6, step - 12, low - 6), icon, f"{phase + 1}  {name}", 17, colour)


class Camp(Sized):
    """`labels` has one for each die that the seat will hold."""

    cubes: int
    goal: int
    labels: tuple[str, ...]
    lit: int
    deck: int

    @property
    def spoken(self) -> str:
        deck = tr_count("{n} in the Army Deck", "{n} in the Army Deck", self.deck)
        return joined((tr("{left} of {full}", left=self.cubes, full=self.goal), *self.labels, deck))

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self.rect)
        step = (self.width - 12) / self.goal
        for at in range(self.goal):
            cell, won = QRectF(8 + step * at, 8, step - 4, 32), at < self.cubes
            canvas.box(cell, faded(NIGHT, 0.55), 9)
            canvas.icon("cube" if won else "cube-outline", middle(cell), 25, GOLD if won else "#6f6398")
        for slot, label in enumerate(self.labels):
            x = layout.camp_die(0, slot)[0] - layout.camp(0).left()
            canvas.box(shapes.around((x, 76), 46, 46), faded(NIGHT, 0.55), 10)
            colour = GOLD if slot == self.lit else MUTED
            canvas.text(shapes.around((x, 111), 56, 22), label, colour=colour, align="centre")
        canvas.icon("cards-playing", (24, self.height - 19), 21, SAND)
        text = tr_count("{n} in the Army Deck", "{n} in the Army Deck", self.deck)
        canvas.text(QRectF(42, self.height - 30, self.width - 48, 22), text, colour=MUTED)


def strip(sight: Sight) -> Iterator[Piece]:
    area = layout.STRIP
    yield Piece("strip", Strip(area.width(), area.height(), sight.state.phase), middle(area), public=True)
    step = area.width() / len(PHASES)
    for phase, (_, about) in enumerate(_phases()):
        at = area.left() + step * (phase + 0.5), area.center().y()
        yield Piece(("phase", phase), Area(step, area.height()), at, Layer.BOARD + 1, about=about)


def camps(sight: Sight) -> Iterator[Piece]:
    state = sight.state
    turn = next_die(state) if state.phase == TACTICAL and state.drawn == NOBODY else None
    for seat in SEATS:
        dice = sorted(
            (die for die, holder in enumerate(state.holders) if holder == seat),
            key=lambda die: (state.faces[die], not state.used[die]),
        )
        ready = [die for die in dice if not state.used[die]]
        now = ready[0] if turn and turn[0] == seat else None
        labels = [tr("used") if state.used[die] else tr("now") if die == now else "" for die in dice]
        labels += [""] * (state.box.basics.dice_each - len(dice))
        area, lit = layout.camp(seat), NOBODY if now is None else dice.index(now)
        look = Camp(
            area.width(),
            area.height(),
            state.cubes[seat],
            state.box.basics.cubes_to_win,
            tuple(labels),
            lit,
            army.deck_size(state, seat),
        )
        about = tr(
            "Army Deck: {above} above the Shuffle card, and {under} under it. Retreating units go under it.",
            above=len(state.decks[seat]),
            under=len(state.unders[seat]),
        )
        yield Piece(
            ("camp", seat), look, middle(area), Layer.FRAME, label=sight.seats[seat].name, about=about, public=True
        )
        for slot, die in enumerate(dice):
            tone = Tone.SPENT if state.used[die] else Tone.NOW if die == now else Tone.READY
            piece = _die(sight, die, layout.camp_die(seat, slot), tone)
            if seat == sight.actor and die in ready:
                _offer(sight, piece, ready, die)
            yield piece


def initiative(at: shapes.Point) -> Piece:
    about = tr(
        "The initiative: this seat picks the first die, and acts first when dice are level. It passes each round."
    )
    return Piece("initiative", Badge(28, 28, "flag-variant", GOLD), at, Layer.FRAME + 3, about=about, public=True)


def pool(sight: Sight) -> Iterator[Piece]:
    """Equal dice lie in one heap, and the one in front is the one that is picked."""
    state, (x, y), symbols = sight.state, layout.LANE, sorted(set(sight.state.faces))
    for place, symbol in enumerate(symbols):
        heap, across = state.dice(NOBODY, symbol), x + min(104, 480 / len(symbols)) * (place - (len(symbols) - 1) / 2)
        for depth, die in enumerate(heap):
            piece = _die(sight, die, (across, y - 24 + min(46, 110 / len(heap)) * depth), Tone.READY)
            piece.z, piece.scale, piece.angle = piece.z + 8 - depth, 1.3, (die * 7 % 5 - 2) * 3
            piece.enter = x, layout.HORIZON
            if depth:
                piece.stands_for = "die", heap[0]
            else:
                piece.move = moves.PICK_DIE[symbol].notation
            yield piece


def _die(sight: Sight, die: int, at: shapes.Point, tone: Tone) -> Piece:
    symbol = sight.state.faces[die]
    about = tr("A {symbol} die.", symbol=wording.SYMBOL_NAMES[symbol])
    holder = sight.state.holders[die]
    owner, used = "" if holder == NOBODY else sight.seats[holder].name, tr("used") if tone is Tone.SPENT else ""
    label = joined((owner, str(wording.SYMBOL_NAMES[symbol]), used), ",")
    return Piece(("die", die), Die(symbol, 46, tone), at, Layer.FRAME + 2, label=label, about=about, public=True)


def _offer(sight: Sight, piece: Piece, ready: list[int], die: int) -> None:
    """One of the actor's unused dice can be turned, or be added to bolster a unit."""
    state, symbol = sight.state, sight.state.faces[die]
    if sight.deed == "turn-die" and not sight.paying:
        move = moves.TURN_DIE[symbol].notation
        if state.subject == NOBODY:
            piece.move = move
        elif state.subject != symbol:
            piece.switches = moves.TURN_DIE[state.subject].notation, move
        elif die == next(other for other in ready if state.faces[other] == symbol):
            piece.retracts = move
    elif isinstance(sight.asked, Activate) and not sight.deed and ready.index(die) == 1:
        if state.bolstering:
            piece.retracts = moves.BOLSTER.notation
        else:
            piece.move = moves.BOLSTER.notation
