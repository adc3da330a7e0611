"""Festival! in words."""

from collections.abc import Iterator, Mapping, Sequence

from festival_desktop.engine.game import Setup
from festival_desktop.engine.messages import Who, Words, say, say_count
from festival_desktop.engine.pack import PackEntry
from festival_desktop.engine.presenter import Guide, Presenter, Preview, Prompt, SeatSummary, Shortcut
from festival_desktop.engine.steps import NOBODY, Move
from festival_desktop.engine.view import View
from festival_desktop.games.festival.pack import Finale, SetCards
from festival_desktop.games.festival.presenter import guide, previews
from festival_desktop.games.festival.presenter.billings import BILLINGS, NOISES
from festival_desktop.games.festival.presenter.pack_words import PACK_WORDS
from festival_desktop.games.festival.rules import wording
from festival_desktop.games.festival.rules.box import Box
from festival_desktop.games.festival.rules.drawing import Discard, DiscardCard
from festival_desktop.games.festival.rules.finale import PickFinale, TakeFinale
from festival_desktop.games.festival.rules.locations import Go
from festival_desktop.games.festival.rules.performing import PERFORM, Cast, DrawCards, Perform, Select, select_moves
from festival_desktop.games.festival.rules.road import CITY
from festival_desktop.games.festival.rules.rounds import is_last_festival
from festival_desktop.games.festival.rules.sets import best_grouping, with_minstrels
from festival_desktop.games.festival.rules.state import State
from festival_desktop.games.festival.rules.stealing import STEAL_NOTHING, Rob, Steal, Take


def _whole_hand(view: View[State]) -> Iterator[Shortcut]:
    """All that can be played, unless the seat has begun to pick its own."""
    state = view.state
    if view.seat is None or state.selected:
        return
    kinds = state.box.kinds
    hand, select = kinds.count(state.hands[view.seat]), select_moves(kinds)
    plays = (with_minstrels(hand, used) for used in range(hand[kinds.minstrel] + 1))
    points, play = max((way.points, play) for play in plays if (way := best_grouping(state.box.prices, play)))
    if any(play):
        moves = *(select[kind].notation for kind, count in enumerate(play) for _ in range(count)), PERFORM.notation
        label = say("Perform {cards}: +{points}", cards=wording.cards(sum(play)), points=points)
        yield Shortcut(label, moves, is_last_festival(state))


class FestivalPresenter(Presenter[State]):
    billings, noises = BILLINGS, NOISES

    def prompt(self, view: View[State], actor: int) -> Prompt:
        who, state = Who(actor), view.state
        match view.decision:
            case Perform():
                text = say("{name}, you are on stage: pick cards to perform.", name=who)
                text = say("{name}, pick cards to perform, or draw.", name=who) if state.places[actor] == CITY else text
                return Prompt(text, say("Whole sets earn a bonus."), shortcuts=tuple(_whole_hand(view)))
            case Discard():
                over = len(state.hands[actor]) - state.hand_limit(actor)
                text = say_count(
                    "{name}, discard {n} card.", "{name}, discard {n} cards, one at a time.", over, name=who
                )
                return Prompt(text, say("You may hold {cards}.", cards=wording.cards(state.hand_limit(actor))))
            case Steal(principal=principal) if state.robbing == NOBODY:
                family = wording.FAMILY_NAMES[state.box.steals[principal]]
                text = say("{name}, you may steal a {family} card.", name=who, family=family)
                return Prompt(text, say("Pick a marked troupe."), ((say("Steal nothing"), STEAL_NOTHING.notation),))
            case Steal():
                return Prompt(
                    say("{name}, pick the card to steal.", name=who), say("Or pick the troupe again to go back.")
                )
            case PickFinale():
                return Prompt(say("{name}, pick a Finale card.", name=who), say("It scores when the game ends."))
        unasked = say("Draw when there is one way")
        return Prompt(say("{name}, where will you go?", name=who), say("Pick a marked sign."), unasked=unasked)

    def label(self, view: View[State], move: Move) -> Words:
        state, box = view.state, view.state.box
        match move:
            case Go(place=place, declines=True):
                return say("Go to {place}, and draw nothing", place=wording.PLACE_NAMES[place])
            case Go(place=place):
                return say("Go to {place}", place=wording.PLACE_NAMES[place])
            case DrawCards(count=count):
                return say("Draw {cards}", cards=wording.cards(count))
            case Select(kind=kind):
                return say("Add {card}", card=wording.kind_name(box, kind))
            case Cast(kind=kind):
                return say("Have a Minstrel play {card}", card=wording.kind_name(box, kind))
            case DiscardCard(kind=kind):
                return say("Discard {card}", card=wording.kind_name(box, kind))
            case TakeFinale(card=card):
                return say("Take {card}", card=wording.finale_name(box.finale[card]))
            case Rob(seat=victim):
                return say("Steal from {name}", name=Who(victim))
            case Take(kind=kind, group=group) if group == NOBODY:
                return say("Steal {card}", card=wording.kind_name(box, kind))
            case Take(kind=kind):
                number = int(move.notation.split()[-1])
                return say("Steal {card} from set {number}", card=wording.kind_name(box, kind), number=number)
        if move == STEAL_NOTHING:
            return say("Steal nothing")
        return say("Perform") if state.selected else say("Play no cards")

    def whole_choice(self, view: View[State], move: Move, labels: Sequence[Words]) -> Words:
        state = view.state
        if state.pinned:
            return super().whole_choice(view, move, labels)
        if view.seat is not None and len(state.selected) == len(state.hands[view.seat]) > 2:
            return say("Perform your whole hand")
        return say("Perform {cards}", cards=tuple(wording.kind_name(state.box, kind) for kind in state.selected))

    def preview(self, view: View[State], actor: int, move: Move) -> Preview | None:
        return previews.preview(view.state, actor, move)

    def summary(self, view: View[State], seat: int) -> SeatSummary:
        state = view.state
        cards, powers, finales = len(state.hands[seat]), state.powers[seat].bit_count(), len(state.finales[seat])
        stats = (
            (cards, say("cards")),
            (powers, say("Palace")),
            (finales, say("Finale")),
        )
        places = (say("Palace"), say("City"), say("Village"), say("Country"), say("On the road"))
        status = (
            say("On stage {number}", number=state.stages.index(seat) + 1)
            if seat in state.stages
            else places[state.places[seat]]
        )
        about = say(
            "Cards in hand: {cards}. Palace cards: {powers}. Finale cards: {finales}.",
            cards=cards,
            powers=powers,
            finales=finales,
        )
        return SeatSummary(stats, status, about)

    def pack_words(self) -> Mapping[str, Words]:
        return PACK_WORDS

    def card_text(self, entry: PackEntry, box: Box) -> Words:
        if isinstance(entry, SetCards):
            return wording.set_text(entry)
        if isinstance(entry, Finale):
            return say("When the game ends, it scores {text}.", text=wording.finale_text(entry))
        return ""

    def guide(self, setup: Setup) -> Guide:
        return guide.guide(setup.pack.box, setup.players)


PRESENTER = FestivalPresenter()
