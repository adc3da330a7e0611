"""What a move would do."""

from festival_desktop.engine.messages import Who, Words, say, say_count, together
from festival_desktop.engine.presenter import Preview
from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.games.festival.rules import wording
from festival_desktop.games.festival.rules.finale import TakeFinale, finale_worth, worth
from festival_desktop.games.festival.rules.locations import Go, cards_drawn_at, palace_seats
from festival_desktop.games.festival.rules.performing import PERFORM, Cast, Select
from festival_desktop.games.festival.rules.road import BETWEEN, CITY, COUNTRY, PALACE, VILLAGE
from festival_desktop.games.festival.rules.rounds import is_last_festival
from festival_desktop.games.festival.rules.sets import Grouping, best_grouping
from festival_desktop.games.festival.rules.state import State
from festival_desktop.games.festival.rules.stealing import Rob, Take, steal


def preview(state: State, actor: int, move: Move) -> Preview | None:
    match move:
        case _ if isinstance(move, Select | Cast) or move == PERFORM:
            heading, grouping, note = performance(state, move)
            return Preview(heading, wording.points(grouping.points) if grouping else note)
        case Go(place=place, declines=True):
            title = say("To {place}, without drawing", place=wording.PLACE_NAMES[place])
            if place == PALACE:
                return Preview(title, say("You take no Palace card, and it still counts as your visit."))
            return Preview(title, say("Your hand stays as it is, and no Dragon can burn it."))
        case Go(place=place):
            warning = _warning(state, actor, place)
            return Preview(
                say("To {place}", place=wording.PLACE_NAMES[place]),
                together((place_text(state, place), warning), "\n"),
                bool(warning),
            )
        case TakeFinale(card=index):
            card = state.box.finale[index]
            text = say(
                "It scores when the game ends. As your troupe stands, it is worth {points}.",
                points=wording.points(worth(state, actor, card)),
            )
            return Preview(wording.finale_title(card), text)
        case Rob(seat=victim):
            return Preview(
                say("Steal from {name}", name=Who(victim)),
                say("You pick the card next, and can still change your mind."),
            )
        case Take():
            after = state.copy()
            steal(after, actor, state.robbing, move)
            gain, loss = (
                f"{finale_worth(after, seat) - finale_worth(state, seat):+}" for seat in (actor, state.robbing)
            )
            text = (
                say("It joins your loose cards.")
                if move.group == NOBODY
                else say("It joins your loose cards, and its set is broken.")
            )
            change = say(
                "Finale cards: {gain} for you, {loss} for {name}.",
                gain=gain,
                loss=loss,
                name=Who(state.robbing),
            )
            return Preview(
                say("Steal {card}", card=wording.kind_name(state.box, move.kind)), together((text, change), "\n")
            )
    return None


def _warning(state: State, actor: int, place: int) -> Words:
    held = len(state.hands[actor])
    if is_last_festival(state) and place not in (CITY, BETWEEN):
        return say("This is your last turn, and you cannot perform there.")
    over = held + cards_drawn_at(state, place) - state.hand_limit(actor) if place in (VILLAGE, COUNTRY) else 0
    return (
        say("Your hand would be too full: you might have to discard {cards}.", cards=wording.cards(over))
        if over > 0
        else ""
    )


def place_text(state: State, place: int) -> Words:
    if place == PALACE:
        return say_count(
            "Gain a Palace card, with a lasting power. There is room for {n} seat.",
            "Gain a Palace card, with a lasting power. There is room for {n} seats.",
            palace_seats(state),
        )
    if place == CITY:
        return say(
            "Perform cards from your hand for points, or draw {cards}.", cards=wording.cards(state.box.basics.city_draw)
        )
    if place == BETWEEN:
        return say("During a Festival: perform cards, steal if you have a Principal, and then pick a Finale card.")
    return say("Draw {cards}.", cards=wording.cards(cards_drawn_at(state, place)))


def performance(state: State, move: Move | None) -> tuple[Words, Grouping | None, Words]:
    """A title, what the selected cards would score with that move made, and what to say if they cannot be performed."""
    selected = [*state.selected, *([move.kind] if isinstance(move, Select) else [])]
    pinned = tuple(sorted([*state.pinned, *([move.kind] if isinstance(move, Cast) else [])]))
    grouping = best_grouping(state.box.prices, state.box.kinds.count(selected), pinned) if selected else None
    titles: dict[type, Words] = {Select: say("With that card"), Cast: say("In that role")}
    title = titles.get(type(move), say("Your performance"))
    if state.box.kinds.minstrel in selected:
        return title, grouping, say("A Minstrel needs the rest of its set. Add those cards too.")
    return title, grouping, say("Pick cards in your hand to perform them. Whole sets earn a bonus.")
