"""Heroes of the Reef as the frame sees it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.events import Entry
from festival_desktop.engine.game import Setup
from festival_desktop.engine.language import tr
from festival_desktop.engine.steps import HIDDEN, NOBODY, Context, Move
from festival_desktop.engine.view import View
from festival_desktop.games.heroes_of_the_reef.presenter import prompts
from festival_desktop.games.heroes_of_the_reef.rules import wording
from festival_desktop.games.heroes_of_the_reef.rules.moves import Choice
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps.attempts import ChooseMatch
from festival_desktop.games.heroes_of_the_reef.rules.steps.characters import LearnPower, OfferPower
from festival_desktop.games.heroes_of_the_reef.rules.steps.dice import ChooseDie
from festival_desktop.games.heroes_of_the_reef.rules.steps.islands import (
    KeepChallenge,
    ReplaceChallenges,
    Shop,
    TakeChallenges,
)
from festival_desktop.games.heroes_of_the_reef.rules.steps.rounds import PickHero
from festival_desktop.games.heroes_of_the_reef.rules.steps.turns import Act
from festival_desktop.ui.games.heroes_of_the_reef import (
    backdrop,
    board,
    choices,
    faces,
    invasion,
    layout,
    previews,
    sheet,
    shelf,
    sketches,
    tray,
    variant,
)
from festival_desktop.ui.games.heroes_of_the_reef.figures import figures
from festival_desktop.ui.games.heroes_of_the_reef.spectacles import SPECTACLES
from festival_desktop.ui.games.heroes_of_the_reef.symbols import FRUIT, ISLAND_ICONS, SHELL, TRAIT_FILLS, TRAIT_ICONS
from festival_desktop.ui.looks.piece import Flight, Layer, Look, Piece
from festival_desktop.ui.looks.spectacle import Spectacle
from festival_desktop.ui.looks.tokens import Picture
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.shapes import middle
from festival_desktop.ui.paint.theme import SEATS, SHELF_TOP, SeatStyle
from festival_desktop.ui.scene.game_table import Region, Table
from festival_desktop.ui.scene.piece_cache import PieceCache

_MOST_IN_FLIGHT = 5


def _shows_tray(state: State) -> bool:
    """The tray makes way for a choice on the board, which a card can bring about in the middle of an attempt."""
    return state.is_attempting and not isinstance(state.agenda[-1], TakeChallenges | ReplaceChallenges | Shop)


def _chooses_bonus(state: State) -> bool:
    return isinstance(step := state.agenda[-1], ChooseDie) and step.deed == "bonus"


class HeroesTable(Table[State]):
    wide = True
    stat_icons = FRUIT, SHELL, "circle-multiple"
    gauge_icons = tuple(zip(TRAIT_ICONS, TRAIT_FILLS, strict=True))
    score_icons = "cards", "gauge", "podium", "trophy", "weather-night", "bullseye-arrow", "sword"
    draw_cover = staticmethod(backdrop.draw_cover)
    figures = staticmethod(figures)
    sketch = staticmethod(sketches.sketch)
    word_picture = staticmethod(sketches.word_picture)

    def __init__(self, setup: Setup, seats: Sequence[SeatStyle]) -> None:
        super().__init__(setup, seats)
        self._laid = PieceCache(self._lay)

    def draw_backdrop(self, canvas: Canvas, visible: QRectF) -> None:
        backdrop.draw_board(canvas, visible, self.setup.pack.box)

    def pieces(self, view: View[State], actor: int | None, preview: Move | None) -> Iterator[Piece]:
        state, laid, note = view.state, self._laid(view, actor), None
        if isinstance(preview, Choice) and actor is not None:
            source = next((piece for piece in laid if piece.move == preview.notation), None)
            if source and (told := self.presenter.preview(view, actor, preview)):
                note = previews.forecast(state, preview, told, source)
                laid = [replace(piece, zoom=None) if piece.move == source.move else piece for piece in laid]
        if state.agenda and isinstance(state.agenda[-1], PickHero):
            yield from (
                choices.starting_cards(state, preview.item) if isinstance(preview, Choice) else [choices.welcome()]
            )
        yield from laid
        if _shows_tray(state):
            yield from self._chances(view, actor, preview)
        if note:
            yield note

    def _chances(self, view: View[State], actor: int | None, preview: Move | None) -> Iterator[Piece]:
        """Pointing at a die shows them as they would be once it is clicked."""
        state, decision = view.state, view.decision
        if preview and decision and actor is not None and (preview.draft or _chooses_bonus(state)):
            trial = state.copy()
            decision.resolve(trial, actor, preview, Context(Chance(0)))
            yield tray.chances(trial, previewed=True)
        elif not (_chooses_bonus(state) or isinstance(state.agenda[-1], ChooseMatch)):
            yield tray.chances(state, previewed=False)

    def _lay(self, view: View[State], actor: int | None) -> Iterator[Piece]:
        state, seats = view.state, self.seats
        step = state.agenda[-1] if state.agenda else None
        legal = view.decision.options(state, actor) if view.decision and actor is not None else ()
        taker = self.home_of(shelf.busy_seat(state))
        yield from board.islands(state, seats)
        yield from board.heroes(state, self)
        yield from board.boat(state)
        yield from board.champion_track(state, seats)
        yield from board.supply(state)
        yield from board.pool(state, legal, bool(legal) and isinstance(step, TakeChallenges | ReplaceChallenges), taker)
        if step and legal:
            yield from board.bins(state, step)
        yield from board.market(state, taker)
        yield from board.fold(state, seats, isinstance(step, Act))
        yield from board.monster_deck(state)
        yield from self._notice(view)
        if isinstance(step, PickHero):
            yield from choices.heroes(state, seats)
            return
        in_tray = _shows_tray(state) and not _chooses_bonus(state)
        yield from self._shelf(view, in_tray and not state.rolls)
        if _shows_tray(state):
            yield from tray.attempt(state, seats, legal)
        if in_tray:
            yield from tray.dice_in_play(state, legal)
        if isinstance(step, LearnPower) and HIDDEN not in state.offer:
            yield from choices.powers(state)
        elif isinstance(step, OfferPower) and legal:
            yield from choices.offered_power(state, step.card)
        elif isinstance(step, KeepChallenge) and HIDDEN not in state.drawn:
            yield from choices.drawn_challenges(state)
        elif isinstance(step, ChooseDie) and (legal or _chooses_bonus(state)):
            yield from choices.dice_to_choose(state, step, str(prompts.die_title(step)))

    def _shelf(self, view: View[State], committing: bool) -> Iterator[Piece]:
        """The viewer's things. An onlooker sees those of the seat that is busy."""
        state = view.state
        seat = shelf.busy_seat(state) if view.seat is None else view.seat
        if state.heroes[seat] == NOBODY:
            return
        away = state.active[seat] if committing and seat == state.turn else ()
        yield from shelf.hero_board(state, seat, layout.HERO_BOARD, Layer.FRAME, away)
        yield from shelf.character(state, seat)
        if view.seat is None:
            yield from shelf.closed_hand(state, seat, self.seats[seat].name)
        else:
            yield from shelf.hand(state, seat)
            yield from board.challenges_in_hand(state, seat)

    def board_of(self, view: View[State], seat: int) -> Iterator[Piece]:
        return sheet.sheet(view.state, seat, self.seats[seat])

    def illustration(self, view: View[State], news: Entry) -> Iterator[Piece]:
        return invasion.roll(view.state, news)

    def room_for_news(self, view: View[State], actor: int | None) -> QRectF | None:
        """Whatever the seats leave of their column."""
        above = [self.panel_of(len(self.seats) - 1), *(piece.bounds for piece in self._notice(view))]
        room = QRectF(SEATS)
        room.setTop(above[-1].bottom() + 9)
        return room if room.height() >= 120 else None

    def _notice(self, view: View[State]) -> Iterator[Piece]:
        state = view.state
        if state.has_variants:
            medals = self.setup.rules.medals(state.box, state.players)
            yield from variant.notice(state, medals, view.scores[0], self.panel_of(state.players - 1).bottom() + 9)

    def in_hand(self, view: View[State], pieces: Sequence[Piece]) -> list[Piece]:
        """A tray comes before the shelf. Of an attempt, the symbols and the dice come first."""
        in_tray = [piece for piece in pieces if layout.TRAY_LAYER <= piece.z < Layer.FRAME and piece.at[1] < SHELF_TOP]
        later = {piece.key: piece for piece in in_tray if _shows_tray(view.state) and tray.is_at_the_side(piece)}
        return [
            *(choices.narrow(piece) for piece in in_tray if piece.key not in later),
            *(
                replace(piece, z=Layer.BOARD)
                for piece in sorted(later.values(), key=lambda piece: -(piece.at[0] // 800))
            ),
            *(shelf.whole_card(view, piece) for piece in super().in_hand(view, pieces) if piece.key != "welcome"),
        ]

    def regions(self) -> list[Region]:
        islands = zip(wording.ISLAND_NAMES, ISLAND_ICONS, layout.SITES, strict=True)
        return [
            Region(tr("Market"), "cart", layout.STALLS),
            *(Region(str(name), icon, site.area) for name, icon, site in islands),
        ]

    def spare_room(self, view: View[State], actor: int | None) -> QRectF | None:
        is_choosing_heroes = NOBODY in view.state.heroes
        return None if is_choosing_heroes else layout.HAND.adjusted(250, -4, -6, -2)

    def spectacle(self, name: str, before: View[State], after: View[State], news: Entry) -> Spectacle:
        return SPECTACLES[name](before.state, after.state, self.seats, news)

    def portrait(self, view: View[State], seat: int) -> Look:
        return faces.hero(view.state.heroes[seat], (330, 410))

    def lanterns(self, view: View[State]) -> tuple[int, int]:
        return view.state.round, len(view.state.box.pack.rounds)

    def flights(self, before: View[State], after: View[State]) -> Iterator[Flight]:
        """Fruit and shells travel from where a hero stands to its seat, and back when they are paid."""
        old, new = before.state, after.state
        for seat, island in enumerate(new.islands):
            place = middle(layout.BOARD) if island == NOBODY or new.is_attempting else layout.SITES[island].row
            x, y = self.home_of(seat)
            for icon, change, offset in (
                (FRUIT, new.fruit[seat] - old.fruit[seat], -80),
                (SHELL, new.shells[seat] - old.shells[seat], -6),
            ):
                for nth in range(min(abs(change), _MOST_IN_FLIGHT)):
                    ends = (place[0] + offset / 2 + 36 * nth, place[1] + offset / 3), (x + offset, y + 22)
                    yield Flight(Picture(36, 36, icon), *(ends if change > 0 else ends[::-1]))


TABLE = HeroesTable
