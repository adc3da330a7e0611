"""The viewer's hand, with what its cards make or nearly make."""

from collections.abc import Iterator

from festival_desktop.engine.language import tr
from festival_desktop.engine.messages import spell
from festival_desktop.games.festival.rules import wording
from festival_desktop.games.festival.rules.drawing import discard_moves
from festival_desktop.games.festival.rules.performing import chosen_grouping, select_moves
from festival_desktop.games.festival.rules.sets import Grouping
from festival_desktop.games.festival.rules.state import State
from festival_desktop.ui.games.festival import layout, looks
from festival_desktop.ui.games.festival.cards import ensemble_card
from festival_desktop.ui.looks.cards import Fan
from festival_desktop.ui.looks.controls import Chip
from festival_desktop.ui.looks.panels import Tray
from festival_desktop.ui.looks.piece import Layer, Look, Piece
from festival_desktop.ui.paint.theme import GOLD, INK


def hand(state: State, seat: int, discarding: bool) -> Iterator[Piece]:
    cards, grouping = state.hands[seat], chosen_grouping(state) if state.selected else None
    if not cards:
        yield Piece(
            "no-cards",
            Tray(420, 110, tr("Your hand is empty"), tr("Draw cards in the Village or the Country.")),
            (layout.HAND.center().x(), 804),
            Layer.FRAME,
        )
    fan, kinds = Fan(layout.HAND, len(cards), 124), state.box.kinds
    for position, kind in enumerate(cards):
        nth, (at, angle) = cards[:position].count(kind), fan.place(position)
        selected = nth < state.selected.count(kind)
        role = grouping.roles[nth] if grouping and selected and kind == kinds.minstrel else None
        caption = "" if role is None else str(wording.kind_name(state.box, role))
        look, name = ensemble_card(state.box, kind, fan.card_width, caption), str(wording.kind_name(state.box, kind))
        about = _about(state, kind)
        zoom = look.zoom(
            name, about if kind >= kinds.exotic else str(wording.set_text(state.box.sets[kinds.category_of[kind]]))
        )
        yield Piece(
            ("card", kind, nth),
            look,
            at,
            Layer.HAND + position,
            angle,
            move="" if selected else (discard_moves if discarding else select_moves)(kinds)[kind].notation,
            retracts=select_moves(kinds)[kind].notation if selected else "",
            label=f"{name} {caption}".strip(),
            about="" if zoom else about,
            zoom=zoom,
            lifts=True,
            enter=layout.DECK,
        )
    for category, members in enumerate(kinds.members):
        positions = [position for position, kind in enumerate(cards) if kind in members]
        if positions and (label := _label(state, seat, category, grouping)):
            x = (fan.place(positions[0])[0][0] + fan.place(positions[-1])[0][0]) / 2
            yield Piece(("label", category), label, (x, layout.HAND.bottom() + 21), Layer.LIFTED + 5, solid=False)


def _label(state: State, seat: int, category: int, grouping: Grouping | None) -> Look | None:
    bonus = state.box.prices.bonuses[category]
    if grouping and grouping.sets[category]:
        return Chip(f"+{bonus * grouping.sets[category]}", "link-variant", GOLD, INK, "")
    kinds = state.box.kinds
    held = kinds.count(state.hands[seat])
    missing = [kind for kind in kinds.members[category] if not held[kind]]
    if not missing:
        return Chip(tr("Whole set"), "link-variant", line=GOLD)
    return looks.Needs(looks.emblems(state.box)[missing[0]]) if len(missing) == 1 else None


def _about(state: State, kind: int) -> str:
    name, kinds = wording.kind_name(state.box, kind), state.box.kinds
    if kind == kinds.exotic:
        return tr("An exotic instrument scores {points} by itself.", points=wording.points(state.box.prices.exotic))
    if kind == kinds.minstrel:
        return tr("A Minstrel stands in for any card of a set. It is never played alone.")
    category = kinds.category_of[kind]
    members = spell(tuple(wording.kind_name(state.box, member) for member in kinds.members[category]))
    return tr(
        "{name}. Playing {members} together earns {bonus} more.",
        name=name,
        members=members,
        bonus=state.box.prices.bonuses[category],
    )
