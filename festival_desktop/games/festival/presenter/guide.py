"""How to Play, and what we decided or made up. Its numbers come from the pack in play."""

from festival_desktop.engine.messages import Words, say
from festival_desktop.engine.presenter import Guide, Topic, article, house_parts
from festival_desktop.games.festival.presenter.articles import articles
from festival_desktop.games.festival.presenter.gallery import gallery
from festival_desktop.games.festival.rules.box import Box


def guide(box: Box, players: int) -> Guide:
    goal = say(
        "Collect musicians, and perform them in sets. After {festivals} Festivals, the most points wins.",
        festivals=box.basics.festivals,
    )
    pack = box.pack
    ours = house_parts(
        (pack.sets, say("Ours: the instruments in each set, how many there are, and the set bonuses.")),
        (
            (pack.ensemble, pack.festival_deck),
            say("Ours: the numbers of exotic instruments, Minstrels, Dragons and Festival cards."),
        ),
        (
            (pack.palace,),
            say("Ours: the number of each Palace card, what each Principal steals, and the Governor’s power."),
        ),
        (pack.finale, say("Ours: the number and the value of every Finale card.")),
        ((pack.basics,), say("Ours: some of this pack’s draws, limits and points.")),
    )
    return Guide(goal, _topics(box), _rulings(box), ours, articles(box, players), gallery(box))


def _topics(box: Box) -> tuple[Topic, ...]:
    basics = box.basics
    return (
        article(
            "how-walk-one",
            say("Walk one step"),
            say(
                "The road runs from the Palace through the City and the Village to the Country. "
                "On your turn, move to the place next door and do what its sign says. You may never stay put."
            ),
        ),
        article(
            "how-draw-cards",
            say("Draw cards"),
            say(
                "Draw {village} in the Village, {country} in the Country, or {city} in the City. "
                "You may hold {limit}. Beware of Dragons: they burn cards from your hand.",
                village=basics.village_draw,
                country=basics.country_draw,
                city=basics.city_draw,
                limit=basics.hand_limit,
            ),
        ),
        article(
            "how-perform-sets",
            say("Perform sets"),
            say(
                "In the City you may perform instead of drawing. "
                "Each card scores, and a whole set played at once earns a bonus. "
                "Both choirs together earn {superset} more.",
                superset=basics.superset_bonus,
            ),
        ),
        article(
            "how-minstrels-exotics",
            say("Minstrels and exotics"),
            say(
                "A Minstrel fills any gap in a set, but a set needs one real card. "
                "An exotic instrument belongs to no set, and scores {points} by itself.",
                points=basics.exotic_points,
            ),
        ),
        article(
            "how-palace-cards",
            say("Palace cards"),
            say(
                "The Palace gives a power for the rest of the game: to travel further, hold or draw more, slay "
                "Dragons, or steal on a stage. You may go only once before the first Festival."
            ),
        ),
        article(
            "how-festivals",
            say("Festivals"),
            say(
                "From round {round} a Festival may begin. "
                "Step onto a stage from the City or the Village, perform, and pick a Finale card that scores at the "
                "end. There is one stage too few!",
                round=basics.quiet_rounds + 1,
            ),
        ),
    )


def _rulings(box: Box) -> tuple[Words, ...]:
    return (
        say(
            "The start and the stages lie between City and Village. "
            "The Palace holds one seat, or two with {seats} seats or more. Who starts is chosen at set-up.",
            seats=box.basics.second_palace_seat_from,
        ),
        say(
            "A Caravan moves up to two steps, the Captain’s link among them, and only the place where it stops counts."
        ),
        say("No Festival card is turned in the round after a Festival."),
        say(
            "Several sets may be played at once. Each female and male set played together are a superset, and still "
            "count as two choir sets."
        ),
        say("A Minstrel is played only in a set, scores its point, and stays what it was played as."),
        say(
            "On a stage you perform, and may then steal one card for each Principal. "
            "No points move, but a broken set no longer counts for Symmetry."
        ),
        say(
            "A Dragon counts as a card drawn. Finish drawing, discard down to the limit, then lose cards at random. "
            "A Knight replaces every Dragon."
        ),
        say("Drawing at the Palace, the Village and the Country is optional: all of that place’s cards, or none."),
        say("An empty deck gives what there is. A second copy of a Palace card is discarded for good."),
        say("After a Festival the lowest score goes first; in a tie, the first of them clockwise from the marker."),
        say("Hands and discards are secret; all else is public. A tie in points and in Palace cards is shared."),
    )
