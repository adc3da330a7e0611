"""What a move would do, said beside its piece."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QRectF

from festival_desktop.engine.language import tr, tr_count, tr_name
from festival_desktop.engine.messages import spell
from festival_desktop.engine.steps import NOBODY
from festival_desktop.games.heroes_of_the_reef.rules import wording
from festival_desktop.games.heroes_of_the_reef.rules.moves import Choice
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps import attempts, monsters
from festival_desktop.games.heroes_of_the_reef.rules.steps.characters import applies
from festival_desktop.games.heroes_of_the_reef.rules.steps.extras import TurnDie
from festival_desktop.games.heroes_of_the_reef.rules.steps.islands import ReplaceChallenges, TakeChallenges
from festival_desktop.games.heroes_of_the_reef.rules.steps.turns import would_hunt
from festival_desktop.games.heroes_of_the_reef.rules.terms import ARENAS, FOLD, LAMARA
from festival_desktop.ui.games.heroes_of_the_reef import advice, board, gists, layout, tray
from festival_desktop.ui.looks.piece import Layer, Look, Piece
from festival_desktop.ui.paint.canvas import Canvas
from festival_desktop.ui.paint.lettering import BODY, HEADING, LINE_HEIGHT, text_width, wrapped
from festival_desktop.ui.paint.shapes import Point
from festival_desktop.ui.paint.theme import GOLD, HEIGHT, MUTED, NIGHT, WIDTH

_WIDEST, _MOST_LISTED = 380, 3


@dataclass(frozen=True)
class Forecast(Look):
    """A few lines, with the enlarged card that they are about on their left."""

    title: str
    text: str
    card: Look | None = None

    @property
    def _panel(self) -> Point:
        lines = wrapped(self.text, 17, BODY, _WIDEST)
        width = max(text_width(self.title, 19, HEADING), *(text_width(line, 17) for line in lines))
        return round(min(width + 2, _WIDEST)) + 28, round(len(lines) * 17 * LINE_HEIGHT) + 50

    @property
    def size(self) -> Point:
        width, height = self.card.size if self.card else (-8, 0)
        return width + 8 + self._panel[0], max(height, self._panel[1])

    def draw(self, canvas: Canvas) -> None:
        (width, height), (across, down) = self.size, self._panel
        if self.card:
            self.card.draw_at(canvas, (self.card.size[0] / 2, height / 2))
        panel = QRectF(width - across, (height - down) / 2, across, down)
        canvas.box(panel, NIGHT, 12, MUTED, 1.5)
        canvas.text(QRectF(panel.left() + 14, panel.top() + 8, across - 28, 28), self.title, 19, GOLD, HEADING)
        canvas.text(panel.adjusted(14, 38, -14, -8), self.text, top=True)


def forecast(state: State, seat: int, move: Choice, source: Piece) -> Piece | None:
    """Above the move's piece if there is room, and else below it or beside it."""
    title, lines = _explain(state, seat, move)
    if not lines:
        return None
    look, anchor = Forecast(title, "\n".join(lines), source.zoom), source.bounds
    width, height = look.size
    x, y = anchor.center().x(), anchor.top() - height / 2 - (44 if source.lifts else 22)
    if source.key == ("button", move.notation) and state.is_attempting:
        x, y = anchor.center().x(), layout.TRAY.bottom() + height / 2 + 4  # Clear of the chances and the dice.
    hides_boat = move.verb == "go" and state.box.island_of[move.item] == LAMARA
    if y - height / 2 < 108 or hides_boat:
        y = anchor.bottom() + height / 2 + 34
    if y + height / 2 > HEIGHT - 8:
        x, y = anchor.left() - width / 2 - 14, min(anchor.center().y(), 690 - height / 2)
    return Piece("forecast", look, (min(max(x, width / 2 + 8), WIDTH - width / 2 - 8), y), Layer.TIP, solid=False)


def _explain(state: State, seat: int, move: Choice) -> tuple[str, list[str]]:
    box, item = state.box, move.item
    match move.verb:
        case "go":
            return tr_name(box.spaces[item].name), list(_visit(state, seat, move))
        case "visit":
            return str(wording.ISLAND_NAMES[item]), list(_visit(state, seat, move))
        case "attempt":
            return tr("Attempt it"), [_first_roll(state, seat, item), *tray.stakes(state, seat, item)]
        case "fight":
            return tr("Fight it"), list(_fight(state, seat, state.place_visited))
        case "pick" | "discard" if isinstance(state.agenda[-1], ReplaceChallenges):
            return tr("Discard it"), [tr("A card from the deck takes its place."), *_settles(state, move)]
        case "take" | "pick" if item != NOBODY:
            arena = wording.THE_ISLANDS[box.arena_of[item]]
            where = tr("You can attempt it at {island}.", island=arena)
            return tr("Take it"), [where, _first_roll(state, seat, item), *_settles(state, move)]
        case "take" | "pick":
            return tr("The deck"), [tr("Draw a challenge that only you will see."), *_settles(state, move)]
        case "take-picked":
            return tr("One at a time"), [tr("Take what you have picked, and see the new cards before you go on.")]
        case "buy":
            return tr("Buy it"), [tr("You have {count} fruit.", count=state.fruit[seat])]
        case "stunt":
            return tr("Perform it"), [tr("It is then discarded. You may play one stunt a turn.")]
        case "use":
            return tr("Use it"), [tr_count("You have {n} shell.", "You have {n} shells.", state.shells[seat])]
        case "leap":
            return tr("Time Leap"), [tr("Pay from your shield, and turn a rolled die to any face.")]
        case "memory":
            return tr("Michronic Memory"), [str(wording.shield_text(box.shield)[2])]
        case "train":
            return str(wording.TRAIT_NAMES[item]), [tr("It is on notch {notch} now.", notch=state.notch(seat, item))]
        case "lose":
            return tr("Give it up"), [tr("It goes back to the supply, and you keep your shells.")]
        case "block":
            return tr("Block"), [tr("You keep every die, and the shells move onto your shield.")]
        case "decline":
            return tr("No bonus die"), [tr("It goes back to the supply, and you fight with your own dice.")]
        case "pass" if isinstance(state.agenda[-1], TurnDie):
            return tr("No more"), [tr("Leave the dice as they are. What you paid is not given back.")]
        case "stop" | "complete":
            return _ending(state, move)
    return "", []


def _settles(state: State, move: Choice) -> Iterator[str]:
    if state.draft and not move.draft:
        yield tr("This click settles all your picks, and cannot be undone.")
    elif not state.draft and move.item != NOBODY and isinstance(state.agenda[-1], TakeChallenges):
        yield tr("Drag it to your hand to take it at once.")


def _visit(state: State, seat: int, move: Choice) -> Iterator[str]:
    box = state.box
    island, space = (box.island_of[move.item], move.item) if move.verb == "go" else (move.item, NOBODY)
    if space != NOBODY:
        yield tr("This space: {effects}.", effects=gists.in_full(box.spaces[space].reward))
    if box.bonuses[island]:
        yield tr("The island: {effects}.", effects=gists.in_full(box.bonuses[island]))
    if island == LAMARA:
        yield tr("The next buoy: {effects}.", effects=board.next_buoy(state))
    for power in (box.powers[card] for card in state.powers[seat]):
        if power.when == "visit" and applies(state, seat, power, island, NOBODY):
            yield tr("{card}: {effects}.", card=power.name, effects=gists.in_full(power.effect))
    if island == FOLD:
        yield from _fight(state, seat, box.spaces_on[FOLD].index(space))
    elif island < len(ARENAS):
        cards = [card for card in state.hands[seat] if box.arena_of[card] == island]
        yield tr("To try here, and the chance in one roll:") if cards else tr("You hold no challenge for here.")
        for card in cards[:_MOST_LISTED]:
            chance = gists.percent(advice.prospect(state, seat, card, move)[1].complete)
            yield tr("• {card}: {chance}", card=box.challenges[card].name, chance=chance)
        if rest := cards[_MOST_LISTED:]:
            yield tr("• and {count} more", count=len(rest))


def _first_roll(state: State, seat: int, card: int) -> str:
    count, odds = advice.prospect(state, seat, card)
    if not count:
        return tr("You have no ready die just now.")
    return tr_count(
        "With your best ready die, one roll completes it {chance} of the time.",
        "With your best {n} ready dice, one roll completes it {chance} of the time.",
        count,
        chance=gists.percent(odds.complete),
    )


def _fight(state: State, seat: int, place: int) -> Iterator[str]:
    if would_hunt(state, place):
        yield tr("You hunt: a new monster appears, and you must fight it if you have a die to roll.")
        yield board.next_monster(state)
    elif state.monsters[place] == NOBODY:
        yield tr("There is no monster here.")
        return
    else:
        yield tr("You may fight the {monster}.", monster=state.box.monsters[state.monsters[place]].name)
        if level := min(monsters.bonus_level(state, seat, place), len(wording.A_DIE_OF_LEVEL)):
            yield tr("Its weakness gives you {die} as a bonus.", die=wording.A_DIE_OF_LEVEL[level - 1])
    yield tr("Each hit scores 1 point, but the dice that you roll are lost.")


def _ending(state: State, move: Choice) -> tuple[str, list[str]]:
    symbols = attempts.aim(state).symbols
    traits = spell(wording.traits(sorted(symbols[at][0] for at in tray.matched(state))))
    count = len(tray.matched(state))
    notches = tr_count("A notch for {traits}.", "A notch each for {traits}.", count, traits=traits)
    lines = [notches if count else tr("No dial advances.")]
    if state.foe != NOBODY:
        return tr("End the fight"), [*lines, tr("Each hit scores 1 point, but the dice that you roll are lost.")]
    if move.verb == "complete":
        points = gists.points(state.box.challenges[state.challenge].points)
        return tr("Score {points}", points=points), [*lines, tr("The dice are then spent.")]
    return tr("Withdraw"), [*lines, tr("The dice are spent, and a card from the deck replaces this challenge.")]
