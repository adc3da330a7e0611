"""The public pieces: places, stages, pawns, decks and troupes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from festival_desktop.engine.language import tr
from festival_desktop.engine.steps import Move
from festival_desktop.games.festival.presenter import previews
from festival_desktop.games.festival.rules import wording
from festival_desktop.games.festival.rules.box import FESTIVAL
from festival_desktop.games.festival.rules.locations import GO, PASS_THROUGH, cards_drawn_at
from festival_desktop.games.festival.rules.road import BETWEEN, CITY, COUNTRY, PALACE, VILLAGE
from festival_desktop.games.festival.rules.state import State
from festival_desktop.games.festival.rules.stealing import ROB
from festival_desktop.ui.games.festival import cards, layout, looks
from festival_desktop.ui.games.festival.troupe import Troupe, troupe_about
from festival_desktop.ui.looks.cards import CardFace
from festival_desktop.ui.looks.piece import Area, Drop, Layer, Piece
from festival_desktop.ui.looks.tokens import Badge, Pawn
from festival_desktop.ui.paint.shapes import middle
from festival_desktop.ui.paint.theme import SAND, SeatStyle


def passing_through(legal: Sequence[Move]) -> Iterator[Piece]:
    """On the corner of a sign: the way to go there and draw nothing."""
    for place, move in PASS_THROUGH.items():
        if move in legal:
            rect = layout.pass_through(place)
            yield Piece(
                ("pass-through", place),
                Badge(rect.width(), rect.height(), "hand-back-right-off", SAND),
                middle(rect),
                Layer.TOKENS + 21,
                move=move.notation,
                label=tr("To {place}, without drawing", place=wording.PLACE_NAMES[place]),
            )


def places(state: State) -> Iterator[Piece]:
    open_ = state.today == FESTIVAL
    faces: dict[int, tuple[str, int, tuple[str, ...], str]] = {
        PALACE: (tr("Palace"), 0, ("crown",), tr("Gain a power")),
        CITY: (tr("City"), state.box.basics.city_draw, ("music",), tr("Draw or perform")),
        VILLAGE: (
            tr("Village"),
            cards_drawn_at(state, VILLAGE),
            (),
            tr("Draw {count}", count=cards_drawn_at(state, VILLAGE)),
        ),
        COUNTRY: (
            tr("Country"),
            cards_drawn_at(state, COUNTRY),
            (),
            tr("Draw {count}", count=cards_drawn_at(state, COUNTRY)),
        ),
        BETWEEN: (
            tr("Festival stages"),
            0,
            ("music", "medal") if open_ else ("lock",),
            tr("Perform, and pick a Finale card") if open_ else tr("Closed until a Festival"),
        ),
    }
    for place in (PALACE, CITY, BETWEEN, VILLAGE, COUNTRY):
        rect = layout.sign(place)
        look = looks.Sign(rect.width(), rect.height(), *faces[place], closed=place == BETWEEN and not open_)
        yield Piece(
            ("place", place),
            look,
            middle(rect),
            Layer.TOKENS + 20,
            move=GO[place].notation,
            about=str(previews.place_text(state, place)),
        )
        picture = rect.adjusted(0, -150, 0, 0)
        yield Piece(
            ("picture", place), Area(picture.width(), picture.height()), middle(picture), stands_for=("place", place)
        )
    for number in range(state.players - 1):
        at, scale = layout.stage(number, state.players - 1)
        yield Piece(("stage", number), looks.StageBooth(open_), at, scale=scale, solid=False)


def pawns(state: State, seats: Sequence[SeatStyle], travelling: int | None, ghost_to: int | None) -> Iterator[Piece]:
    """`travelling` is the person who is choosing where to go, and `ghost_to` the place that they are pointing at."""

    def on_stage(number: int) -> tuple[float, float]:
        (x, y), scale = layout.stage(number, state.players - 1)
        return x, y + 38 * scale - 24

    def on_road(place: int) -> list[int]:
        return [seat for seat, there in enumerate(state.places) if there == place and seat not in state.stages]

    for seat, place in enumerate(state.places):
        if seat in state.stages:
            at = on_stage(state.stages.index(seat))
        else:
            at = layout.standing(
                place, on_road(place).index(seat), len(on_road(place)) + (place == ghost_to != BETWEEN)
            )
        drops = tuple(
            Drop(layout.sign(move.place).adjusted(0, -190, 0, 0), move.notation) for move in GO if seat == travelling
        )
        name = seats[seat].name
        label = "" if place == BETWEEN else f"{name}: {wording.PLACE_NAMES[place]}"
        yield Piece(("pawn", seat), Pawn(seats[seat]), at, Layer.TOKENS + 10, label=label, about=name, drops=drops)
    if travelling is not None and ghost_to is not None:
        there = len(on_road(ghost_to))
        at = on_stage(len(state.stages)) if ghost_to == BETWEEN else layout.standing(ghost_to, there, there + 1)
        yield Piece("ghost", Pawn(seats[travelling], ghost=True), at, Layer.TOKENS + 11, solid=False)


def decks(state: State) -> Iterator[Piece]:
    about = tr(
        "The Ensemble deck has {deck} left, and {discards} discarded. "
        "The Palace has {palace}, and the Finale deck {finale}.",
        deck=wording.cards(len(state.deck)),
        discards=len(state.discards),
        palace=wording.cards(len(state.palace_deck)),
        finale=len(state.finale_deck),
    )
    yield Piece("deck", looks.deck_pile(len(state.deck)), layout.DECK, about=about)
    left = state.box.pack.festival_deck.festivals - state.festivals
    about = tr(
        "From round {round}, a card is turned each round, except just after a Festival. "
        "Festivals among the {cards} left: {festivals}.",
        round=state.box.basics.quiet_rounds + 1,
        cards=wording.cards(len(state.festival_deck)),
        festivals=left,
    )
    today, zoom = CardFace(54, 72, "#6b5a9a", "sleep"), None
    if state.today in looks.DAY_FACES:
        card = cards.day_card(state.box.pack.festival_deck, state.today)
        today, zoom = replace(card, width=54, height=72, text=""), card.zoom(card.text)
    yield Piece("today", today, layout.FESTIVAL_DECK, about=about, zoom=zoom, flips=True, public=True)


def troupes(state: State, seats: Sequence[SeatStyle], robbing: bool) -> Iterator[Piece]:
    """With `robbing`, a person is choosing what to steal."""
    for seat, style in enumerate(seats):
        rect = layout.troupe(seat, state.players)
        look = Troupe.of(state, seat, style, rect)
        piece = Piece(
            ("troupe", seat),
            look,
            middle(rect),
            about=troupe_about(state, seat, look),
            public=True,
        )
        if not look.is_in_full and not robbing:
            piece.zoom = look.enlarged
        if robbing and seat == state.robbing:
            piece.retracts, piece.z = ROB[seat].notation, Layer.TOKENS + 30
        elif robbing:
            piece.move, piece.z = ROB[seat].notation, Layer.TOKENS + 30 if seat in state.stages else Layer.BOARD
        yield piece
