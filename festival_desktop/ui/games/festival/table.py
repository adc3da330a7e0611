"""Festival! as the frame sees it."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF

from festival_desktop.engine.game import Setup
from festival_desktop.engine.language import tr, tr_count
from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.engine.view import View
from festival_desktop.games.festival.rules import wording
from festival_desktop.games.festival.rules.cards import KINDS
from festival_desktop.games.festival.rules.drawing import Discard, DiscardCard
from festival_desktop.games.festival.rules.finale import PickFinale, TakeFinale, finale_worth, worth
from festival_desktop.games.festival.rules.locations import Go, Travel, cards_drawn_at
from festival_desktop.games.festival.rules.performing import DrawCards, Perform
from festival_desktop.games.festival.rules.road import BETWEEN, CITY, COUNTRY, PALACE, VILLAGE
from festival_desktop.games.festival.rules.rounds import is_last_festival
from festival_desktop.games.festival.rules.state import State
from festival_desktop.games.festival.rules.stealing import STEAL_NOTHING, Rob, Steal, Take, steal
from festival_desktop.ui.games.festival import backdrop, board, guide, hand, layout, looks, offers, panels
from festival_desktop.ui.looks.cards import CardBack
from festival_desktop.ui.looks.panels import Note
from festival_desktop.ui.looks.piece import Flight, Layer, Piece
from festival_desktop.ui.looks.tokens import Badge
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.shapes import middle
from festival_desktop.ui.paint.theme import GOLD, SeatStyle
from festival_desktop.ui.scene.game_table import Guide, Prompt, ScoreWords, SeatSummary, Stat, Table
from festival_desktop.ui.scene.piece_cache import PieceCache


class FestivalTable(Table[State]):
    draw_cover = staticmethod(backdrop.draw_cover)

    def __init__(self, setup: Setup, seats: Sequence[SeatStyle]) -> None:
        super().__init__(setup, seats)
        self._places, self._troupes = PieceCache(board.places), PieceCache(board.troupes)

    def draw_backdrop(self, canvas: Canvas, visible: QRectF) -> None:
        backdrop.draw_countryside(canvas, visible)

    def pieces(self, view: View[State], actor: int | None, preview: Move | None) -> Iterator[Piece]:
        state, asked = view.state, None if actor is None else view.decision
        yield from self._places(state)
        if isinstance(asked, Travel):
            yield from board.passing_through(asked.options(state, asked.seat))
        yield from board.pawns(
            state,
            self.seats,
            actor if isinstance(asked, Travel) else None,
            preview.place if isinstance(preview, Go) else None,
        )
        yield from board.decks(state)
        yield from self._troupes(state, self.seats, isinstance(asked, Steal))
        about = tr("The turn marker. After each Festival it goes to the seat with the fewest points.")
        yield Piece(
            "marker", Badge(28, 28, "flag-variant", GOLD), self.corner_of(state.marker), Layer.FRAME + 3, about=about
        )
        if state.offer:
            picker = next((step.seat for step in reversed(state.agenda) if isinstance(step, PickFinale)), None)
            yield from offers.finale_offer(state, picker)
        elif isinstance(asked, Steal) and state.robbing != NOBODY:
            yield from offers.plunder(state, asked.principal, self.seats[state.robbing].name)
        elif view.seat is not None:
            yield from hand.hand(state, view.seat, isinstance(asked, Discard))
        if isinstance(asked, Perform):
            yield from panels.performance(state, asked.seat, preview)
        elif actor is not None and preview is not None and (note := self._note(state, actor, preview)):
            yield Piece("side", note, middle(layout.SIDE_PANEL), Layer.FRAME)
        else:
            yield panels.set_guide(state, view.seat)

    def _note(self, state: State, actor: int, move: Move) -> Note | None:
        """What the move would do."""
        size = layout.SIDE_PANEL.width(), layout.SIDE_PANEL.height()
        match move:
            case Go(place=place, declines=True):
                title = tr("To {place}, without drawing", place=wording.PLACE_NAMES[place])
                if place == PALACE:
                    return Note(*size, title, tr("You take no Palace card, and it still counts as your visit."))
                return Note(*size, title, tr("Your hand stays as it is, and no Dragon can burn it."))
            case Go(place=place):
                warning = self._warning(state, actor, place)
                return Note(
                    *size,
                    tr("To {place}", place=wording.PLACE_NAMES[place]),
                    f"{board.place_text(state, place)}\n{warning}",
                    bool(warning),
                )
            case TakeFinale(card=index):
                card = state.box.finale[index]
                text = tr(
                    "It scores when the game ends. As your troupe stands, it is worth {points}.",
                    points=wording.points(worth(state, actor, card)),
                )
                return Note(*size, str(wording.finale_title(card)), text)
            case Rob(seat=victim):
                return Note(
                    *size,
                    tr("Steal from {name}", name=self.seats[victim].name),
                    tr("You pick the card next, and can still change your mind."),
                )
            case Take():
                after = state.copy()
                steal(after, actor, state.robbing, move)
                gain, loss = (
                    f"{finale_worth(after, seat) - finale_worth(state, seat):+}" for seat in (actor, state.robbing)
                )
                text = (
                    tr("It joins your loose cards.")
                    if move.group == NOBODY
                    else tr("It joins your loose cards, and its set is broken.")
                )
                change = tr(
                    "Finale cards: {gain} for you, {loss} for {name}.",
                    gain=gain,
                    loss=loss,
                    name=self.seats[state.robbing].name,
                )
                return Note(
                    *size, tr("Steal {card}", card=wording.kind_name(state.box, move.kind)), f"{text}\n{change}"
                )
        return None

    def _warning(self, state: State, actor: int, place: int) -> str:
        held = len(state.hands[actor])
        if is_last_festival(state) and place not in (CITY, BETWEEN):
            return tr("This is your last turn, and you cannot perform there.")
        over = held + cards_drawn_at(state, place) - state.hand_limit(actor) if place in (VILLAGE, COUNTRY) else 0
        return (
            tr("Your hand would be too full: you might have to discard {cards}.", cards=wording.cards(over))
            if over > 0
            else ""
        )

    def prompt(self, view: View[State], actor: int) -> Prompt:
        name, state = self.seats[actor].name, view.state
        match view.decision:
            case Perform() if state.places[actor] == CITY:
                return Prompt(tr("{name}, pick cards to perform, or draw.", name=name), tr("Whole sets earn a bonus."))
            case Perform():
                return Prompt(
                    tr("{name}, you are on stage: pick cards to perform.", name=name), tr("Whole sets earn a bonus.")
                )
            case Discard():
                over = len(state.hands[actor]) - state.hand_limit(actor)
                text = tr_count(
                    "{name}, discard {n} card.", "{name}, discard {n} cards, one at a time.", over, name=name
                )
                return Prompt(text, tr("You may hold {cards}.", cards=wording.cards(state.hand_limit(actor))))
            case Steal(principal=principal) if state.robbing == NOBODY:
                family = wording.FAMILY_NAMES[state.box.steals[principal]]
                text = tr("{name}, you may steal a {family} card.", name=name, family=family)
                return Prompt(text, tr("Click a marked troupe."), ((tr("Steal nothing"), STEAL_NOTHING.notation),))
            case Steal():
                return Prompt(
                    tr("{name}, pick the card to steal.", name=name), tr("Or click the troupe again to go back.")
                )
            case PickFinale():
                return Prompt(tr("{name}, pick a Finale card.", name=name), tr("It scores when the game ends."))
        unasked = tr("Draw when there is one way")
        return Prompt(tr("{name}, where will you go?", name=name), tr("Click a marked sign."), unasked=unasked)

    def question(self, view: View[State], move: Move) -> str:
        match move:
            case Go(place=place, declines=True):
                return tr("Go to {place}, and draw nothing?", place=wording.PLACE_NAMES[place])
            case Go(place=place):
                return tr("Go to {place}?", place=wording.PLACE_NAMES[place])
            case DrawCards(count=count):
                return tr("Draw {cards}?", cards=wording.cards(count))
            case DiscardCard(kind=kind):
                return tr("Discard {card}?", card=wording.kind_name(view.state.box, kind))
            case TakeFinale(card=card):
                return tr("Take {card}?", card=wording.finale_title(view.state.box.finale[card]))
        return tr("Steal nothing?") if move == STEAL_NOTHING else tr("Play no cards?")

    def summary(self, view: View[State], seat: int) -> SeatSummary:
        state = view.state
        cards, powers, finales = len(state.hands[seat]), state.powers[seat].bit_count(), len(state.finales[seat])
        stats = (
            Stat("cards", str(cards), tr("cards")),
            Stat("crown", str(powers), tr("Palace")),
            Stat("medal", str(finales), tr("Finale")),
        )
        places = (tr("Palace"), tr("City"), tr("Village"), tr("Country"), tr("On the road"))
        status = (
            tr("On stage {number}", number=state.stages.index(seat) + 1)
            if seat in state.stages
            else places[state.places[seat]]
        )
        about = tr(
            "Cards in hand: {cards}. Palace cards: {powers}. Finale cards: {finales}.",
            cards=cards,
            powers=powers,
            finales=finales,
        )
        return SeatSummary(stats, status, about)

    def lanterns(self, view: View[State]) -> tuple[int, int]:
        return view.state.festivals, view.state.box.basics.festivals

    def flights(self, before: View[State], after: View[State]) -> Iterator[Flight]:
        old, new = before.state, after.state
        for seat in range(new.players):
            home, (x, y) = self.home_of(seat), middle(layout.troupe(seat, new.players))
            for nth in range(len(new.hands[seat]) - len(old.hands[seat]) if seat != after.seat else 0):
                yield Flight(CardBack(44, 60), (layout.DECK[0] - 50 * nth, layout.DECK[1]), home)
            source = home if old.robbing == NOBODY else middle(layout.troupe(old.robbing, new.players))
            played = [kind for kind in range(len(KINDS) - 1) if new.real_cards(seat, kind) > old.real_cards(seat, kind)]
            for nth, kind in enumerate(played):
                yield Flight(
                    looks.tile(new.box, kind, 44),
                    (source[0] + 30 * nth, source[1]),
                    (x + 14 * nth - 7 * len(played), y),
                )

    def guide(self) -> Guide:
        return guide.guide(self.setup.pack.box, self.seats)

    def score_words(self) -> ScoreWords:
        return ScoreWords(
            tr("points"),
            tr("Where the points came from"),
            tr("Points, round by round"),
            ("cards", "link-variant", "medal"),
            tr("point"),
        )


TABLE = FestivalTable
