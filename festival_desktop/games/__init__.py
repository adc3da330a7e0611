"""The registry of games. It stays light: a game's rules and pack load when that game is first used."""

from collections.abc import Mapping
from types import MappingProxyType

from festival_desktop.engine.game import FIRST_SEAT, Game, Option
from festival_desktop.engine.language import tr
from festival_desktop.engine.messages import say

_REGISTERED = (
    Game(
        id="banner-festival",
        title="Banner Festival",
        seats=range(2, 6),
        blurb=say("Play high to race, low for a trick, or hang your banners."),
        genre=say("Cards"),
        credit=say("Tidal Blades: Banner Festival is by JB Howell and Michael Mihealsick, published by Skybound."),
        package=f"{__name__}.banner_festival",
    ),
    Game(
        id="the-festivals",
        title="The Festivals",
        seats=range(2, 5),
        blurb=say("Bid tickets in secret and hop islands to the party."),
        genre=say("Routes"),
        credit=say("The Festivals is by Isa Akbar, published by Manikmaya Games."),
        package=f"{__name__}.the_festivals",
        options=(
            Option("typhoons", say("Typhoons"), (0, 1, 2, 3)),
            Option("airplane_breaks_typhoon_tie", say("Airplane breaks a typhoon tie"), (False, True)),
            Option(FIRST_SEAT, say("Who starts"), tuple(range(4))),
        ),
    ),
    Game(
        id="festival",
        title="Festival!",
        seats=range(3, 8),
        blurb=say("Gather musicians on the road, then take the stage."),
        genre=say("Sets"),
        credit=say("Festival! is by Paul Dirks."),
        package=f"{__name__}.festival",
        options=(Option(FIRST_SEAT, say("Who starts"), tuple(range(7))),),
    ),
    Game(
        id="bones-and-banners",
        title="Bones & Banners",
        seats=range(2, 3),
        blurb=say("Draft dice, hide your units, and bluff for two villages."),
        genre=say("Bluffing"),
        credit=say("Bones & Banners is by Tor Viktorsson, published by Åskvigg."),
        package=f"{__name__}.bones_and_banners",
    ),
    Game(
        id="heroes-of-the-reef",
        title="Heroes of the Reef",
        seats=range(1, 5),
        blurb=say("Train your hero, roll for glory, and guard the reef."),
        genre=say("Adventure"),
        credit=say("Tidal Blades: Heroes of the Reef. Its rulebook names no designer."),
        package=f"{__name__}.heroes_of_the_reef",
        options=(Option("first_game", say("First game"), (True, False)),),
    ),
)

GAMES: Mapping[str, Game] = MappingProxyType({game.id: game for game in _REGISTERED})


def find_game(game_id: str) -> Game:
    if game_id not in GAMES:
        raise ValueError(
            tr("There is no game called “{game}”. The games are: {games}.", game=game_id, games=", ".join(GAMES))
        )
    return GAMES[game_id]
