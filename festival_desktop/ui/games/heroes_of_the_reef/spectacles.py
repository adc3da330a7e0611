"""The big moments."""

from collections.abc import Sequence

from festival_desktop.engine.events import Entry
from festival_desktop.engine.language import tr, tr_count
from festival_desktop.games.heroes_of_the_reef.presenter import gists
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.steps.monsters import place_rolled
from festival_desktop.ui.games.heroes_of_the_reef import dice, faces
from festival_desktop.ui.games.heroes_of_the_reef.invasion import InvasionDie
from festival_desktop.ui.looks.spectacle import Exhibit, Figure, Spectacle, dishonour, honour
from festival_desktop.ui.paint.theme import SeatStyle

_MONSTER, _HERO = (330, 430), (170, 210)


def _challenge(before: State, state: State, _seats: Sequence[SeatStyle], news: Entry) -> Spectacle:
    card, seat = state.completed[news.seat or 0][-1], news.seat or 0
    points = Figure(130, 150, f"+{state.box.challenges[card].points}", tr("points"))
    thrown = zip(before.tray, before.faces, strict=True)
    rolled = (Exhibit(dice.Die(64, kind, state.box.faces[kind][face])) for kind, face in thrown)
    face = Exhibit(faces.challenge(state.box, card, (180, 230)), shines=True)
    return Spectacle(
        tr("Challenge completed!"), (Exhibit(faces.hero(state.heroes[seat], _HERO)), face, *rolled, Exhibit(points))
    )


def _invasion(_before: State, state: State, seats: Sequence[SeatStyle], news: Entry) -> Spectacle:
    roll = news.message.args["roll"]
    assert isinstance(roll, int)
    place = place_rolled(state, roll)
    monster, heroes = state.box.monsters[state.monsters[place]], []
    for seat, style in enumerate(seats):
        badge = honour(tr("Safe"), "shield-check") if seat in state.wounds[place] else dishonour(tr("Struck"), "flash")
        heroes.append(Exhibit(faces.hero(state.heroes[seat], _HERO), badge, style))
    beast = Exhibit(faces.monster(state, place, seats, _MONSTER))
    why = tr("All who have not hit it {effects}.", effects=gists.in_full(monster.invasion))
    return Spectacle(tr("An invasion!"), (Exhibit(InvasionDie(104, 104, roll)), beast, *heroes), why, "night")


def _kill(before: State, state: State, seats: Sequence[SeatStyle], news: Entry) -> Spectacle:
    place = next(at for at, card in enumerate(before.monsters) if card != state.monsters[at])
    monster, wounds = before.box.monsters[before.monsters[place]], before.wounds[place]
    heroes = (
        Exhibit(
            faces.hero(state.heroes[seat], (220, 280) if seat == news.seat else _HERO),
            honour(tr("The last blow"), "sword") if seat == news.seat else None,
            style,
            tr_count("{n} hit", "{n} hits", wounds.count(seat)),
            seat == news.seat,
        )
        for seat, style in enumerate(seats)
        if seat in wounds
    )
    beast = Exhibit(faces.monster(before, place, seats, _MONSTER), dishonour(tr("Slain")))
    why = tr("All who hit it {effects}.", effects=gists.in_full(monster.reward))
    return Spectacle(tr("The monster falls!"), (beast, *heroes), why, "hits-kills")


SPECTACLES = {"challenge": _challenge, "invasion": _invasion, "kill": _kill}
