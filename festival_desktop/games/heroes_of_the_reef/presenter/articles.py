"""The rules in full. The numbers come from the pack in play."""

from collections.abc import Iterable, Iterator, Sequence

from festival_desktop.engine.messages import Words, listed, say, say_count, together
from festival_desktop.engine.pack import PackEntry
from festival_desktop.engine.presenter import Topic, article
from festival_desktop.games.heroes_of_the_reef.presenter import card_texts, gists
from festival_desktop.games.heroes_of_the_reef.rules import wording
from festival_desktop.games.heroes_of_the_reef.rules.box import Box
from festival_desktop.games.heroes_of_the_reef.terms import (
    ARENAS,
    CHRONOSSEUM,
    CITADEL,
    DROSKA,
    FOCUS,
    FOLD,
    LAMARA,
    RESILIENCE,
    SPIRIT,
    SYNERGY,
)


def articles(box: Box, players: int) -> tuple[Topic, ...]:
    return (
        *_the_start(box, players),
        *_the_islands(box),
        *_challenges(box),
        *_the_hero(box),
        *_monsters(box),
        *_between_rounds(box),
    )


def _figures(numbers: Iterable[int]) -> Words:
    return listed(tuple(map(str, numbers))) or say("none")


def _awards(points: Sequence[int]) -> list[int]:
    """The places along a dial or a track at which its score changes."""
    return [at for at in range(1, len(points)) if points[at] != points[at - 1]]


def _shells(count: int) -> Words:
    return say_count("{n} shell", "{n} shells", count)


def _ours(text: Words, entries: Iterable[PackEntry]) -> Words:
    return text if any(entry.source == "house" for entry in entries) else ""


def _the_start(box: Box, players: int) -> Iterator[Topic]:
    basics, rounds, players = box.basics, box.pack.rounds, players
    yield article(
        "goal",
        say("The goal"),
        say_count(
            "The tournament lasts {n} round, and then the hero with the most points wins.",
            "The tournament lasts {n} rounds, and then the hero with the most points wins.",
            len(rounds),
        ),
        say("Each challenge that you complete scores the number in its corner."),
        say("Each of your four dials scores for how far you have turned it."),
        say("The Champion track scores for your last space, your rank, and each night that you led alone."),
        say("Each hit on a monster scores 1 point, whatever becomes of the monster."),
        say(
            "Your goal card scores {easy} at its first level, or {hard} instead at its second.",
            easy=basics.goal_points[0],
            hard=basics.goal_points[1],
        ),
        say(
            "A tie goes to whoever is further along the track, then to more points from challenges, or else is shared."
        ),
    )
    yield article(
        "setting-up",
        say("Setting up"),
        say(
            "Choose a hero. You get that hero’s starting challenges, {dice}, {fruit} fruit, {shells}, and a shield "
            "with {charge} more on it.",
            dice=say_count("{n} Novice die", "{n} Novice dice", basics.novice_dice),
            fruit=basics.fruit,
            shells=_shells(basics.shells),
            charge=box.shield.start,
        ),
        say(
            "The first player is drawn by lot. In turn order, the seats get {fruit} extra fruit, and {shells} extra "
            "shells.",
            fruit=_figures(basics.extra_fruit[:players]),
            shells=_figures(basics.extra_shells[:players]),
        )
        if players > 1
        else "",
        say(
            "In a first game, each hero has a set character card and a face-up goal, and the easy monsters come first."
        ),
        say(
            "Otherwise you keep the starting character card or one of {count} others, your goal is drawn in secret, "
            "and only two easy monsters come before the hard ones.",
            count=basics.opening_powers,
        ),
        *_variants(box, players),
        asked=("pick-hero",),
    )
    yield article(
        "turn",
        say("A turn"),
        say(
            "Seats take turns, and each turn uses one of your discs. Round by round, you have {discs}.",
            discs=_figures(each.discs for each in rounds),
        ),
        say(
            "First put a disc on a free space and take its reward. It blocks that space for the round, unless the "
            "rim is dashed. Except at the Fold, you may click the island’s sign instead, and take no space."
        ),
        say("Then take the island’s bonus, which is written on its sign. Every visitor gets that."),
        say(
            "Last, you may attempt one challenge at an arena, or fight at the Fold. The arenas are {arenas}.",
            arenas=listed(wording.THE_ISLANDS[: len(ARENAS)]),
        ),
        say("Before or after any of these, you may play the turn’s one stunt, or pay for a character card’s power."),
        asked=("place", "act"),
    )


def _variants(box: Box, players: int) -> Iterator[Words]:
    variants = box.pack.variants
    if players <= variants.up_to_seats:
        yield say_count(
            "This table plays our house variant. Each round closes a random space on every arena, and each monster "
            "arrives with {n} plain spot covered.",
            "This table plays our house variant. Each round closes a random space on every arena, and each monster "
            "arrives with {n} plain spots covered.",
            variants.neutral_spots,
        )
    if players == 1:
        yield say(
            "In our solo game, a rival climbs the Champion track {steps} each night, and competes for the lead and "
            "the ranks. Bronze, silver and gold take {medals} points.",
            steps=variants.rival_steps,
            medals=_figures(variants.medals),
        )


def _offers(box: Box, island: int) -> Iterator[Words]:
    """What the island’s spaces and its bonus give."""
    spaces = [box.spaces[at] for at in box.spaces_on[island]]
    if bonus := box.bonuses[island]:
        yield say("The bonus at {island}: {effects}.", island=wording.THE_ISLANDS[island], effects=gists.in_full(bonus))
    yield together(say("{space}: {effects}.", space=each.name, effects=gists.in_full(each.reward)) for each in spaces)


def _our_spaces(box: Box, *islands: int) -> Words:
    spaces = (box.spaces[at] for island in islands for at in box.spaces_on[island])
    ours = tuple(space.name for space in spaces if space.source == "house")
    return say("The rewards of these spaces are ours: {spaces}.", spaces=listed(ours)) if ours else ""


def _the_islands(box: Box) -> Iterator[Topic]:
    loop = together((gists.gist(stop.reward) for stop in box.pack.boat), say("; "))
    yield article(
        "chronosseum-lamara",
        say("The Chronosseum and Lamara"),
        *_offers(box, CHRONOSSEUM),
        *_offers(box, LAMARA),
        say("Everyone moves the same boat, and is paid by each buoy that it reaches. Its loop is: {loop}.", loop=loop),
        together((_our_spaces(box, CHRONOSSEUM, LAMARA), _ours(say("Most buoys are ours."), box.pack.boat))),
    )
    yield article(
        "droska-rings",
        say("The Droska Ring’s market"),
        *_offers(box, DROSKA),
        say_count(
            "{n} market card lies face up, with its price in fruit.",
            "{n} market cards lie face up, each with its price in fruit.",
            box.basics.market,
        ),
        say("A card that you buy works at once and is discarded. Another is dealt in its place straight away."),
        say("A card with a bookmark is kept face up instead. Use it once, whenever you could play a stunt.")
        if any(card.kept for card in box.wares)
        else "",
        say("You shop before your challenge, so a new die can be rolled in the same turn."),
        _our_spaces(box, DROSKA),
        asked=("shop",),
    )
    yield article(
        "citadel-time",
        say("The Citadel of Time"),
        *_offers(box, CITADEL),
        say(
            "Take each challenge from the face-up pool of {count}, or unseen from the deck. You may have the pool "
            "refilled between one card and the next.",
            count=box.basics.pool,
        ),
        say("Your hand is secret and has no limit. Nothing is attempted here: each card names its arena."),
        say("When a card tells you to draw challenges and keep one, they come from the deck."),
        say(
            "Whenever a deck of challenges, stunts or market cards runs out, its discards are shuffled into a new one."
        ),
        _our_spaces(box, CITADEL),
        asked=("take-challenges", "replace-challenges", "keep-challenge"),
    )


def _challenges(box: Box) -> Iterator[Topic]:
    basics, shield = box.basics, box.shield
    _, leap, memory = wording.shield_text(shield)
    yield article(
        "rolling-for",
        say("Rolling for a challenge"),
        say("At an arena, play a challenge with its icon from your hand. You have to roll all of its solid symbols."),
        say("Choose ready dice, up to your Focus. Each die beyond that costs 1 fruit, and none can join later."),
        say("A rolled symbol matches one on the card. A star is wild, and stands for any one symbol."),
        say("Keep any dice and roll the others again, as often as you dare: the danger die joins every roll."),
        say("The dashed symbol is the Push It. It is never needed, but matching it too turns a dial one notch more."),
        say("A fight is rolled in the same way. The tray shows the exact chances of your next roll."),
        asked=("commit", "roll-again", "reroll"),
    )
    yield article(
        "completing-withdrawing",
        say("Completing or withdrawing"),
        say("A completed challenge scores its points, and each matched symbol turns that trait’s dial one notch."),
        say("It may also move you up the Champion track, and it earns a better bonus die against some monsters."),
        say(
            "If a roll falls short, you may withdraw once its danger is paid for. The card is discarded without "
            "scoring, and you draw another from the deck."
        ),
        say("Solid symbols that you had matched still turn their dials when you withdraw. The Push It does not."),
        say("Either way, the dice that you rolled are now spent."),
        say("Where your dice could match in ways that differ, here or in a fight, you choose the symbols."),
        asked=("choose-match",),
    )
    yield article(
        "danger-shield",
        say("Danger and the shield"),
        say(
            "Round by round, the danger die is of level {levels}. Point at it to see its faces.",
            levels=_figures(each.danger for each in box.pack.rounds),
        ),
        say("Deal with its crosses before anything else. To block, move one of your shells onto your shield for each."),
        say(
            "If you do not block them all, one die of the attempt goes back to the supply, and its symbol with it. "
            "You choose which, and two crosses still take only one. Losing the last ends the attempt."
        ),
        say("Shells on the shield cannot block again, but they have two other uses on your turn."),
        leap,
        memory,
        say("As your turn ends, the shield keeps no more than {shells}.", shells=_shells(shield.limit)),
        _ours(say("The faces of the danger dice are ours."), box.pack.danger),
        asked=("face-danger", "turn-die", "choose-face"),
    )
    yield article(
        "dice",
        say("Your dice"),
        say("A new die is ready to roll. After a challenge it is spent, until something refreshes it."),
        say("An upgrade trades a die for one of the next level: Novice, Initiate, Elite, and then Guild."),
        say(
            "A white Novice becomes red, for Focus and Spirit, or blue, for Resilience and Synergy. It keeps that "
            "colour as an Elite, and as a Guild die it serves one of the two traits."
        ),
        say(
            "A split face counts as either of its symbols, and a double face as both. Point at a die to see its faces."
        ),
        say("If the supply lacks the die that you are due, take another of its level, or failing that a lower one."),
        say(
            "As your turn ends, return any dice beyond {limit}, counting ready and spent together.",
            limit=basics.dice_limit,
        ),
        _ours(say("The faces of the dice above Novice are ours."), box.dice),
        asked=("choose-die",),
    )


def _the_hero(box: Box) -> Iterator[Topic]:
    def rises(trait: int) -> Words:
        dial = box.dials[trait]
        return say(
            "It starts at {start}, and rises at notches {at}.", start=dial.start, at=_figures(sorted(dial.rises))
        )

    def scores() -> Iterator[Words]:
        for points in dict.fromkeys(dial.points for dial in box.dials):
            alike = tuple(
                name for name, dial in zip(wording.TRAIT_NAMES, box.dials, strict=True) if dial.points == points
            )
            yield say(
                "On {traits}, notches {at} are worth {points}. Each dial scores the best that it has reached.",
                traits=listed(alike),
                at=_figures(_awards(points)),
                points=_figures(points[at] for at in _awards(points)),
            )

    yield article(
        "traits-dials",
        say("Traits and dials"),
        say(
            "Each symbol that you match turns its trait’s dial a notch, until the dial is full. The number in the "
            "middle is the trait’s level, which rises at each dot."
        ),
        say("Focus is how many dice you may roll without fruit. {dial}", dial=rises(FOCUS)),
        say("Spirit multiplies your stunts. {dial}", dial=rises(SPIRIT)),
        say("Resilience is how many dice you refresh and upgrade each night. {dial}", dial=rises(RESILIENCE)),
        say("Synergy brings a character card with each rise. {dial}", dial=rises(SYNERGY)),
        *scores(),
        _ours(say("Where the dials rise and score is our own choice."), box.dials),
        asked=("choose-trait",),
    )
    yield article(
        "stunts-character",
        say("Stunts and character cards"),
        say("A stunt is kept in your hand, played once and discarded. The higher your Spirit, the more it does."),
        say(
            "You may play one in each of your turns, even between rolls, but not while danger is still to be paid for."
        ),
        say(
            "When your Synergy rises, draw {count} of your hero’s character cards and keep one for the rest of the "
            "game. What is left goes under that deck.",
            count=box.basics.synergy_powers,
        ),
        say("Most character cards work by themselves. Click one with a price to use it, as often as you can pay."),
        say("One that might not help, such as one that moves the boat, can be declined each time."),
        say("That price is paid with your own shells, never with those on the shield."),
        say("When a card or a goal looks at a challenge’s symbols, the Push It counts too, matched or not."),
        asked=("learn-power", "offer-power", "offer-power-openly"),
    )


def _monsters(box: Box) -> Iterator[Topic]:
    yield article(
        "fighting-fold",
        say("Fighting at the Fold"),
        *_offers(box, FOLD),
        say("Neither space fills up, and each lets you fight the monster at that place. Roll as for a challenge."),
        say("Every die that you roll in a fight goes back to the supply afterwards."),
        say(
            "A monster is weak to the arena in its corner. One challenge completed there lends you a Novice bonus "
            "die, two an Initiate, three an Elite, and more a Guild die. It needs no Focus or fruit, and may be "
            "rolled alone or declined."
        ),
        say(
            "With no monster in sight, going to the Edge is a hunt: the next monster is turned up, and with a die to "
            "roll you must fight it. If it survives, no monster invades, moves or appears that night."
        ),
        _our_spaces(box, FOLD),
    )
    yield article(
        "hits-kills",
        say("Hits and kills"),
        say(
            "When you stop rolling, you hit each free spot that your dice match. A hit scores 1 point, turns that "
            "trait’s dial a notch, and stays on the monster."
        ),
        say(
            "A square spot is armoured. It takes an Initiate or better of its colour, or with a black edge an Elite "
            "or better. A Guild die has the colour of its trait."
        ),
        say("A spot with a trophy also moves you a step up the Champion track."),
        card_texts.PAIRED if any(body.pairs for body in box.bodies) else "",
        say(
            "Whoever covers the last spot kills the monster. Everyone who has hit it takes its reward, and then the "
            "killer takes its kill bonus."
        ),
        say("A twin monster has two shaded rows. A fight hits only one of them, and each has its own kill bonus."),
    )


def _between_rounds(box: Box) -> Iterator[Topic]:
    basics, track = box.basics, box.pack.champion.points
    yield article(
        "night",
        say("The night"),
        say(
            "When all discs are used, a die of {sides} sides picks the invader: the monster at the Inner Reef on "
            "{inner} or less, and otherwise the one at the Edge. Whoever has no hit on it suffers its penalty.",
            sides=basics.invasion_die,
            inner=basics.inner_reef_up_to,
        ),
        say(
            "Then the monster at the Inner Reef flees, and whoever has no hit on it falls {steps} on the Champion "
            "track. The one at the Edge moves in, and a new one appears.",
            steps=basics.flee_penalty,
        ),
        say(
            "Choose as many dice as your Resilience, ready or spent. Each is refreshed, and upgraded once. Other "
            "spent dice stay spent."
        ),
        say("The discs come home, the Judge moves to the next arena, and a sole leader on the track scores 1 point."),
        say("The holder of the first-player marker opens the next round. The last night has no upgrades."),
        asked=("choose-die-openly",),
    )
    yield article(
        "champion-track",
        say("The Champion track"),
        say(
            "Climb {steps} when you complete a challenge where the Judge is. The Judge starts at a random arena, and "
            "goes round {arenas} in that order.",
            steps=basics.judge_bonus,
            arenas=listed(wording.THE_ISLANDS[: len(ARENAS)]),
        ),
        say(
            "Climb {steps} each time that you finish a set: one completed challenge from each of the three arenas.",
            steps=basics.diversity_bonus,
        ),
        say("Buoys, monsters and cards can move you too. Nobody falls below the start, and the top holds one hero."),
        say(
            "Spaces {spaces} are worth {points}. You score the best one that you are on or past when the game ends.",
            spaces=_figures(_awards(track)),
            points=_figures(track[at] for at in _awards(track)),
        ),
        say(
            "The ranks then score {points}, from the leader down. Tied heroes share their places’ points, rounded "
            "down.",
            points=_figures(basics.rank_points),
        ),
        _ours(say("The track’s length, and where its awards lie, are ours."), [box.pack.champion]),
    )
