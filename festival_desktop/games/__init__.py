"""The registry of games. It stays light: a game's rules and pack load when that game is first used."""

from collections.abc import Mapping
from types import MappingProxyType

from festival_desktop.engine.game import FIRST_SEAT, Feat, Game, Label, Option
from festival_desktop.engine.language import tr
from festival_desktop.engine.messages import say

_WHO_STARTS = say("Who starts")
_EARLIER_WIN = say("Earlier seats win a little more often, so chance is the fairest.")
_REGISTERED = (
    Game(
        id="banner-festival",
        title="Banner Festival",
        seats=range(2, 6),
        blurb=say("Play high to race, low for a trick, or hang your banners."),
        genre=say("Cards"),
        credit=say("Tidal Blades: Banner Festival is by JB Howell and Michael Mihealsick, published by Skybound."),
        package=f"{__name__}.banner_festival",
        label=Label(minutes=(30, 45), age=10, is_printed=False, difficulty=2),
        head_starts=(5, 10, 15, 20),
        feats=(
            Feat("three-laps", say("Three laps"), say("Race three laps in Banner Festival."), "art/boat"),
            Feat("big-feast", say("Big feast"), say("Earn 15 profit from feasts in Banner Festival."), "art/fruit"),
        ),
    ),
    Game(
        id="the-festivals",
        title="The Festivals",
        seats=range(2, 5),
        blurb=say("Bid tickets in secret and hop islands to the party."),
        genre=say("Routes"),
        credit=say("The Festivals is by Isa Akbar, published by Manikmaya Games."),
        package=f"{__name__}.the_festivals",
        label=Label(minutes=(20, 30), age=8, is_printed=False, difficulty=1),
        head_starts=(2, 4, 6, 8),
        feats=(
            Feat("island-hopper", say("Island hopper"), say("Score at eight festivals in The Festivals."), "art/palm"),
            Feat("storm-rider", say("Storm rider"), say("Win The Festivals with typhoons."), "weather-hurricane"),
        ),
        options=(
            Option(
                "typhoons",
                say("Typhoons"),
                (0, 1, 2, 3),
                say("Each closes one route. The seat in last place moves one after every round."),
            ),
            Option(
                "airplane_breaks_typhoon_tie",
                say("Airplane breaks a typhoon tie"),
                (False, True),
                say("If last place is shared, the airplane’s holder says who moves it. Otherwise nobody does."),
            ),
            Option(FIRST_SEAT, _WHO_STARTS, tuple(range(4)), _EARLIER_WIN),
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
        label=Label(minutes=(30, 45), age=7, is_printed=True, difficulty=1),
        head_starts=(5, 10, 15, 20),
        feats=(
            Feat("dragon-slayer", say("Dragon slayer"), say("Stop a Dragon with a Knight in Festival!"), "sword"),
            Feat("full-ensemble", say("Full ensemble"), say("Complete a superset in Festival!"), "art/harp"),
        ),
        options=(Option(FIRST_SEAT, _WHO_STARTS, tuple(range(7)), _EARLIER_WIN),),
    ),
    Game(
        id="bones-and-banners",
        title="Bones & Banners",
        seats=range(2, 3),
        blurb=say("Draft dice, hide your units, and bluff for two villages."),
        genre=say("Bluffing"),
        credit=say("Bones & Banners is by Tor Viktorsson, published by Åskvigg."),
        package=f"{__name__}.bones_and_banners",
        label=Label(minutes=(20, 40), age=12, is_printed=False, difficulty=2),
        head_starts=(1, 2),
        feats=(
            Feat("sharp-eye", say("Sharp eye"), say("Catch a bluff in Bones & Banners."), "drama-masks"),
            Feat(
                "master-builder", say("Master builder"), say("Have three buildings in Bones & Banners."), "art/castle"
            ),
        ),
    ),
    Game(
        id="heroes-of-the-reef",
        title="Heroes of the Reef",
        seats=range(1, 5),
        blurb=say("Train your hero, roll for glory, and guard the reef."),
        genre=say("Adventure"),
        credit=say("Tidal Blades: Heroes of the Reef. Its rulebook names no designer."),
        package=f"{__name__}.heroes_of_the_reef",
        label=Label(minutes=(60, 90), age=14, is_printed=True, difficulty=3),
        head_starts=(4, 8, 12, 16),
        feats=(
            Feat(
                "beast-slain",
                say("Beast slain"),
                say("Strike a monster’s last blow in Heroes of the Reef."),
                "art/monster-mudcrab",
            ),
            Feat(
                "all-rounder",
                say("All-rounder"),
                say("Make two sets of all three arenas in Heroes of the Reef."),
                "art/arena",
            ),
        ),
        options=(
            Option(
                "first_game",
                say("First game"),
                (True, False),
                say("The rulebook’s gentler set-up, for a table that is new to the game."),
            ),
        ),
    ),
)

GAMES: Mapping[str, Game] = MappingProxyType({game.id: game for game in _REGISTERED})


def find_game(game_id: str) -> Game:
    if game_id not in GAMES:
        raise ValueError(
            tr("There is no game called “{game}”. The games are: {games}.", game=game_id, games=", ".join(GAMES))
        )
    return GAMES[game_id]
