"""The public pieces: islands and their spaces, heroes, the boat, the tracks, the pool, the market and the monsters."""

from collections.abc import Iterator, Sequence
from typing import Any

from festival_desktop.engine.language import cached_in_this_language, capital, tr, tr_count, tr_name
from festival_desktop.engine.steps import NOBODY, Move, Step
from festival_desktop.games.heroes_of_the_reef.pack import Effect
from festival_desktop.games.heroes_of_the_reef.presenter import gists, shortcuts
from festival_desktop.games.heroes_of_the_reef.presenter.previews import next_buoy, next_monster
from festival_desktop.games.heroes_of_the_reef.rules import wording
from festival_desktop.games.heroes_of_the_reef.rules.box import Box
from festival_desktop.games.heroes_of_the_reef.rules.moves import FIGHT, PICK_DECK, TAKE_DECK, TAKE_PICKED, Choice
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps.islands import TakeChallenges
from festival_desktop.games.heroes_of_the_reef.terms import ARENAS, CITADEL, FOLD, ISLANDS, NEUTRAL
from festival_desktop.ui.games.heroes_of_the_reef import dice, faces, layout, looks
from festival_desktop.ui.games.heroes_of_the_reef.cards import Stub, Ticket, fits
from festival_desktop.ui.games.heroes_of_the_reef.symbols import ARENA_FILLS, ISLAND_ICONS, rewards
from festival_desktop.ui.looks.controls import Chip
from festival_desktop.ui.looks.piece import Area, Drop, Layer, Piece
from festival_desktop.ui.looks.tokens import Badge, Picture, SeatToken, side_by_side
from festival_desktop.ui.paint.lettering import BOLD, text_width
from festival_desktop.ui.paint.shapes import Point, middle
from festival_desktop.ui.paint.theme import CREAM, GOLD, HEIGHT, INK, MUTED, NIGHT, WIDTH, SeatStyle, darker, faded
from festival_desktop.ui.scene.game_table import Table

_MOST_TICKETS, _TICKET = 3, (36, 44)
_SPACES = Layer.TOKENS + 20


def islands(state: State, seats: Sequence[SeatStyle]) -> Iterator[Piece]:
    box = state.box
    for island in range(len(layout.SITES)):
        yield _sign(box, island)
        for number in box.spaces_on[island]:
            by = state.taken[number]
            yield from _space(box, number, by, None if by in (NOBODY, NEUTRAL) else seats[by])
    judge = Chip(tr("Judge"), "gavel", GOLD, INK, NIGHT)
    about = tr(
        "Complete a challenge where the Judge is to climb {steps} on the Champion track. The Judge moves each night.",
        steps=box.basics.judge_bonus,
    )
    label = f"{judge.text}: {wording.ISLAND_NAMES[state.judge]}"
    yield Piece(
        "judge", judge, layout.SITES[state.judge].judge, Layer.TOKENS + 5, label=label, about=about, public=True
    )


def sign(island: int, bonus: Sequence[Effect]) -> looks.Sign:
    size = layout.size(layout.SITES[island].sign)
    whole = tr("Visit: {bonus}", bonus=gists.gist(bonus) if bonus else tr("fight"))
    texts = whole, capital(str(gists.caption(bonus)))
    text = next((text for text in texts if fits(text, size[0] - 43, 22)), None) or capital(str(gists.opening(bonus)))
    return looks.Sign(*size, ISLAND_ICONS[island], str(wording.ISLAND_NAMES[island]), text)


@cached_in_this_language
def _sign(box: Box, island: int) -> Piece:
    site, bonus = layout.SITES[island], box.bonuses[island]
    about = (
        tr("Every visitor may {bonus}.", bonus=gists.in_full(bonus))
        if bonus
        else tr("Each of the two spaces lets you fight the monster at that place.")
    )
    move = box.visit[island].notation if island != FOLD else f"visit {ISLANDS[FOLD]}"
    return Piece(("sign", island), sign(island, bonus), middle(site.sign), move=move, about=about, public=True)


@cached_in_this_language
def _space(box: Box, number: int, by: int, taker: SeatStyle | None) -> tuple[Piece, ...]:
    printed, at, key = box.spaces[number], layout.space(box, number), ("space", number)
    look = looks.Space(layout.SPACE_SIZE, layout.SPACE_SIZE, rewards(printed.reward), printed.open, by != NOBODY)
    about = tr("{space}: {effects}.", space=printed.name, effects=gists.in_full(printed.reward))
    pieces = [Piece(key, look, at, _SPACES, move=box.go[number].notation, about=about, public=True)]
    text = capital(str(gists.caption(printed.reward)))
    if box.island_of[number] == FOLD:
        text = (tr("Edge"), tr("Inner Reef"))[box.spaces_on[FOLD].index(number)]
    elif text_width(text, 17, BOLD) > layout.SITES[box.island_of[number]].step - 14:
        text = capital(str(gists.opening(printed.reward if len(printed.reward) > 2 else printed.reward[:1])))
    if by == NEUTRAL:
        text, lock = tr("Closed"), Picture(34, 34, "lock", MUTED)
        pieces.append(Piece(("disc", number), lock, at, _SPACES + 1, stands_for=key, public=True))
    elif taker:
        text, home = tr("Taken"), (layout.BOARD.left() - 100, at[1])
        disc = SeatToken(42, 42, taker)
        pieces.append(Piece(("disc", number), disc, at, _SPACES + 1, stands_for=key, enter=home, leave=at, public=True))
    chip = Chip(text, "", faded(NIGHT, 0.9), CREAM if by == NOBODY else MUTED, "", text_width(text, 17, BOLD) // 1 + 16)
    return *pieces, Piece(("caption", number), chip, (at[0], at[1] + 46), _SPACES + 1, stands_for=key, public=True)


def challenges_in_hand(state: State, seat: int) -> Iterator[Piece]:
    """On each arena, the viewer's challenges that are held there. Pointing at one is pointing at the card itself."""
    box = state.box
    for arena in range(len(ARENAS)):
        cards = [card for card in state.hands[seat] if box.arena_of[card] == arena]
        if not cards:
            continue
        strip = layout.below_sign(arena)
        tickets = {card: Ticket(*_TICKET, faces.challenge(box, card)) for card in cards[:_MOST_TICKETS]}
        label, step = Chip(tr_count("{n} to try", "{n} to try", len(cards)), line=""), _TICKET[0] + 4
        x, y = strip.center().x() - (label.size[0] + step * len(tickets)) / 2, strip.center().y() - 1
        names = tr(", ").join(tr_name(box.challenges[card].name) for card in cards)
        about = tr("From your hand, you could attempt these here: {cards}.", cards=names)
        yield Piece(("in-hand", arena), label, (x + label.size[0] / 2, y), Layer.BOARD + 1, about=about)
        for at, (card, look) in enumerate(tickets.items()):
            centre = x + label.size[0] + 2 + step * (at + 0.5), y
            yield Piece(("ticket", card), look, centre, Layer.BOARD + 1, stands_for=("challenge", card))


def heroes(state: State, table: Table[Any]) -> Iterator[Piece]:
    for seat, island in enumerate(state.islands):
        if island != NOBODY:
            here, home = state.islands.count(island), table.home_of(seat)
            yield Piece(
                ("hero", seat),
                looks.Standee(50, 50, state.heroes[seat], table.seats[seat]),
                side_by_side(layout.SITES[island].berth, state.islands[:seat].count(island), here, 50, 132),
                Layer.TOKENS + 10 + (seat == state.turn),
                about=tr(
                    "{hero}, played by {name}.",
                    hero=wording.HERO_NAMES[state.heroes[seat]],
                    name=table.seats[seat].name,
                ),
                enter=home,
                leave=home,
                public=True,
            )
    if state.marker != NOBODY and state.players > 1:
        about = tr("The first-player marker. Its holder opens the next round.")
        badge = Badge(30, 30, "flag-variant", GOLD)
        yield Piece("marker", badge, table.corner_of(state.marker), Layer.FRAME + 3, about=about, public=True)


def boat(state: State) -> Iterator[Piece]:
    loop = state.box.pack.boat
    for at, stop in enumerate(loop):
        about = tr("When you move the boat onto or past this buoy: {effects}.", effects=gists.in_full(stop.reward))
        yield Piece(("buoy", at), Area(40, 32), layout.buoy(at, len(loop)), about=about)
    x, y = layout.buoy(state.boat, len(loop))
    about = tr("The boat sails clockwise. Next: {effects}.", effects=next_buoy(state))
    yield Piece("boat", Picture(46, 46, "art/boat"), (x, y - 8), Layer.TOKENS + 8, about=about, public=True)


def champion_track(state: State, seats: Sequence[SeatStyle]) -> Iterator[Piece]:
    points, track = state.box.pack.champion.points, layout.TRACK
    about = tr(
        "You score the last award that you have reached. Each night a sole leader scores 1 point, "
        "and at the end the ranks score {awards}.",
        awards=tr(", ").join(map(str, state.box.basics.rank_points)),
    )
    yield Piece("track", Area(*layout.size(track)), middle(track), about=about)
    for seat, position in enumerate(state.champion):
        slot, is_rival = layout.track_slot(position, len(points)), seat >= len(seats)
        order, here = state.champion[:seat].count(position), state.champion.count(position)
        name = tr("The rival") if is_rival else seats[seat].name
        yield Piece(
            ("champion", seat),
            Badge(23, 23, "ghost", MUTED) if is_rival else SeatToken(21, 21, seats[seat]),
            side_by_side(middle(slot), order, here, 24, slot.width()),
            Layer.TOKENS,
            about=tr(
                "{name} is on space {space}, for {points}.",
                name=name,
                space=position,
                points=gists.points(points[position]),
            ),
            public=True,
        )


def pool(state: State, legal: Sequence[Move], drafting: bool, taker: Point) -> Iterator[Piece]:
    """`drafting` says that the state's draft is of cards, and is the viewer's own."""
    box, draft = state.box, state.draft if drafting else ()
    deck = middle(layout.CHALLENGE_DECK)
    for card, cell in zip(state.pool, layout.pool_cells(len(state.pool)), strict=True):
        move = next((move for move in (box.pick[card], box.discard[card]) if move in legal), box.take[card])
        yield Piece(
            ("challenge", card),
            Stub(*layout.size(cell), faces.challenge(box, card)),
            middle(cell),
            Layer.TOKENS + (cell.top() - cell.left() / WIDTH) / HEIGHT,  # A marker reaches over its neighbours.
            move="" if card in draft else move.notation,
            retracts=box.pick[card].notation if card in draft else "",
            zoom=faces.challenge(box, card),
            drops=_taken_at_once(state, move, card in draft) if drafting else (),
            enter=deck,
            leave=taker,
            public=True,
        )
    left = len(state.challenge_deck) - draft.count(NOBODY)
    about = tr("The challenge deck, with {count} discards beside it.", count=len(state.challenge_discards))
    look = looks.Pile(*layout.size(layout.CHALLENGE_DECK), tr("Challenges: {count}", count=max(0, left)))
    move = PICK_DECK if PICK_DECK in legal else TAKE_DECK
    yield Piece("challenge-deck", look, deck, move=move.notation, about=about, public=True)
    if picked := draft.count(NOBODY):
        at = layout.CHALLENGE_DECK.left() + 24, deck[1] - 44
        yield Piece(
            "picked",
            looks.Pile(60, 40, tr("×{count}", count=picked)),
            at,
            _SPACES + 2,
            retracts=PICK_DECK.notation,
            enter=deck,
        )


def _taken_at_once(state: State, move: Choice, picked: bool) -> tuple[Drop, ...]:
    """Dragging a card to the shelf takes it, and so refills the pool before the next is chosen."""
    if not isinstance(state.agenda[-1], TakeChallenges) or (move.draft and state.draft and not picked):
        return ()
    return (Drop(layout.SHELF, (TAKE_PICKED if picked or move.draft else move).notation),)


def market(state: State, taker: Point) -> Iterator[Piece]:
    for at, cell in enumerate(layout.grid(layout.MARKET, len(state.market), 120, 84, 6)):
        card = state.market[at]
        yield Piece(
            ("ware", at, card),
            faces.ware(state, card, layout.size(cell)),
            middle(cell),
            Layer.TOKENS + 1,  # Its marker reaches over the pool.
            move=state.box.buy[card].notation,
            zoom=faces.full_ware(state, card),
            drops=(Drop(layout.SHELF, state.box.buy[card].notation),),
            enter=middle(layout.MARKET_DECK),
            leave=taker,
            public=True,
        )
    deck = looks.Pile(*layout.size(layout.MARKET_DECK), str(len(state.market_deck)))
    about = tr("The market deck. A card that is bought is replaced at once.")
    yield Piece("market-deck", deck, middle(layout.MARKET_DECK), about=about, public=True)


def fold(state: State, seats: Sequence[SeatStyle], acting: bool) -> Iterator[Piece]:
    """With `acting`, a hero has arrived, so only the monster at that hero's space stands for a fight."""
    for place, (card, rect) in enumerate(zip(state.monsters, layout.MONSTERS, strict=True)):
        if card != NOBODY:
            out_of_reach = acting and state.place_visited not in (place, NOBODY)
            yield Piece(
                ("monster", card),
                faces.monster(state, place, seats, layout.size(rect)),
                middle(rect),
                Layer.TOKENS,
                move="" if out_of_reach else FIGHT.notation,
                about=tr("This monster is fought from the Fold’s other space.") if out_of_reach else "",
                zoom=faces.full_monster(state, place, seats),
                enter=layout.SITES[FOLD].berth,
                leave=(rect.center().x() + 60, rect.center().y() + 60),
                public=True,
            )


def monster_deck(state: State) -> Iterator[Piece]:
    if state.monster_deck:
        back, about = state.box.monsters[state.monster_deck[-1]], str(next_monster(state))
        arena = ARENAS.index(back.weakness)
        text = tr("Next: hard") if back.hard else tr("Next: easy")
        chip = Chip(text, ISLAND_ICONS[arena], darker(ARENA_FILLS[arena], 0.45), CREAM, ARENA_FILLS[arena])
        yield Piece("monster-deck", chip, layout.MONSTER_DECK, Layer.TOKENS, label=about, about=about, public=True)


def supply(state: State) -> Iterator[Piece]:
    """The round's danger die and the dice that are left lie at the Citadel."""
    x, y = middle(layout.below_sign(CITADEL))
    level, zoom = state.danger_level, dice.danger_faces(state.box, state.danger_level)
    about = tr("This round’s danger die. It is rolled with every roll of an attempt.")
    yield Piece("danger", dice.DangerDie(36, level), (x - 54, y - 2), about=about, zoom=zoom, flips=True, public=True)
    left = dice.Chart(
        tr("Dice in the supply"), tuple(dice.Die(44, kind) for kind in range(len(state.supply))), tuple(state.supply)
    )
    about = tr_count("{n} stunt is in its deck.", "{n} stunts are in their deck.", len(state.stunt_deck))
    about += "\n" + tr_count(
        "{n} monster is still to come.", "{n} monsters are still to come.", len(state.monster_deck)
    )
    chip = Chip(tr("Supply"), "dice-multiple", faded(NIGHT, 0.8), line="")
    yield Piece("supply", chip, (x + 24, y - 2), about=about, zoom=left, public=True)


def bins(state: State, step: Step) -> Iterator[Piece]:
    """A bin on each card that the ready answer would discard."""
    cards = shortcuts.hardest(state, step)
    for card, cell in zip(state.pool, layout.pool_cells(len(state.pool)), strict=True):
        if card in cards:
            at = cell.right() - 12, cell.center().y() - 2
            yield Piece(("hardest", card), Badge(24, 24, "delete", CREAM), at, Layer.TOKENS + 1, solid=False)
