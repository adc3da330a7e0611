"""How to Play, and what we decided or made up. Its numbers come from the pack in play."""

from collections.abc import Sequence

from festival_desktop.engine.language import tr
from festival_desktop.games.festival.rules.box import Box
from festival_desktop.games.festival.rules.cards import (
    CARAVAN,
    EXOTIC,
    KNIGHT,
    MEMBERS,
    MINSTREL,
    PATRONESS,
    PERCUSSION,
)
from festival_desktop.ui.games.festival import looks
from festival_desktop.ui.games.festival.articles import articles
from festival_desktop.ui.games.festival.gallery import gallery
from festival_desktop.ui.looks.cards import CardBack
from festival_desktop.ui.looks.tokens import Badge, Pawn, Picture
from festival_desktop.ui.paint.theme import EMBER, GOLD, SeatStyle
from festival_desktop.ui.scene.game_table import Guide, Topic, house_parts


def guide(box: Box, seats: Sequence[SeatStyle]) -> Guide:
    goal = tr(
        "Collect musicians, and perform them in sets. After {festivals} Festivals, the most points wins.",
        festivals=box.basics.festivals,
    )
    pack = box.pack
    ours = house_parts(
        (pack.sets, tr("Ours: the instruments in each set, how many there are, and the set bonuses.")),
        (
            (pack.ensemble, pack.festival_deck),
            tr("Ours: the numbers of exotic instruments, Minstrels, Dragons and Festival cards."),
        ),
        (
            (pack.palace,),
            tr("Ours: the number of each Palace card, what each Principal steals, and the Governor’s power."),
        ),
        (pack.finale, tr("Ours: the number and the value of every Finale card.")),
        ((pack.basics,), tr("Ours: some of this pack’s draws, limits and points.")),
    )
    return Guide(goal, _topics(box, seats), _rulings(box), ours, articles(box, seats), gallery(box))


def _topics(box: Box, seats: Sequence[SeatStyle]) -> tuple[Topic, ...]:
    basics = box.basics
    return (
        Topic(
            tr("Walk one step"),
            tr(
                "The road runs from the Palace through the City and the Village to the Country. "
                "On your turn, move to the place next door and do what its sign says. You may never stay put."
            ),
            (Picture(90, 90, "art/castle"), Pawn(seats[0]), Picture(70, 70, "art/windmill")),
        ),
        Topic(
            tr("Draw cards"),
            tr(
                "Draw {village} in the Village, {country} in the Country, or {city} in the City. "
                "You may hold {limit}. Beware of Dragons: they burn cards from your hand.",
                village=basics.village_draw,
                country=basics.country_draw,
                city=basics.city_draw,
                limit=basics.hand_limit,
            ),
            (CardBack(50, 70), CardBack(50, 70), Badge(54, 54, "fire", EMBER)),
        ),
        Topic(
            tr("Perform sets"),
            tr(
                "In the City you may perform instead of drawing. "
                "Each card scores, and a whole set played at once earns a bonus. "
                "Both choirs together earn {superset} more.",
                superset=basics.superset_bonus,
            ),
            tuple(looks.tile(box, kind, 52) for kind in MEMBERS[PERCUSSION]),
        ),
        Topic(
            tr("Minstrels and exotics"),
            tr(
                "A Minstrel fills any gap in a set, but a set needs one real card. "
                "An exotic instrument belongs to no set, and scores {points} by itself.",
                points=basics.exotic_points,
            ),
            (looks.tile(box, MINSTREL, 52), looks.tile(box, EXOTIC, 52)),
        ),
        Topic(
            tr("Palace cards"),
            tr(
                "The Palace gives a power for the rest of the game: to travel further, hold or draw more, slay "
                "Dragons, or steal on a stage. You may go only once before the first Festival."
            ),
            tuple(
                Badge(54, 54, looks.POWER_ICONS[power], looks.POWER_COLOUR) for power in (CARAVAN, KNIGHT, PATRONESS)
            ),
        ),
        Topic(
            tr("Festivals"),
            tr(
                "From round {round} a Festival may begin. "
                "Step onto a stage from the City or the Village, perform, and pick a Finale card that scores at the "
                "end. There is one stage too few!",
                round=basics.quiet_rounds + 1,
            ),
            (looks.StageBooth(True), Badge(54, 54, "trophy", GOLD)),
        ),
    )


def _rulings(box: Box) -> tuple[str, ...]:
    return (
        tr(
            "The start and the stages lie between City and Village. "
            "The Palace holds one seat, or two with {seats} seats or more. Who starts is chosen at set-up.",
            seats=box.basics.second_palace_seat_from,
        ),
        tr("A Caravan moves up to two steps, the Captain’s link among them, and only the place where it stops counts."),
        tr("No Festival card is turned in the round after a Festival."),
        tr(
            "Several sets may be played at once. Each female and male set played together are a superset, and still "
            "count as two choir sets."
        ),
        tr("A Minstrel is played only in a set, scores its point, and stays what it was played as."),
        tr(
            "On a stage you perform, and may then steal one card for each Principal. "
            "No points move, but a broken set no longer counts for Symmetry."
        ),
        tr(
            "A Dragon counts as a card drawn. Finish drawing, discard down to the limit, then lose cards at random. "
            "A Knight replaces every Dragon."
        ),
        tr("Drawing at the Palace, the Village and the Country is optional: all of that place’s cards, or none."),
        tr("An empty deck gives what there is. A second copy of a Palace card is discarded for good."),
        tr("After a Festival the lowest score goes first; in a tie, the first of them clockwise from the marker."),
        tr("Hands and discards are secret; all else is public. A tie in points and in Palace cards is shared."),
    )
