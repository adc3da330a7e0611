"""Set-up, and the beginning and the end of a round."""

from festival_desktop.engine.events import Weight
from festival_desktop.engine.game import best_seats
from festival_desktop.engine.messages import Who, say
from festival_desktop.engine.steps import NOBODY, Automatic, Context
from festival_desktop.games.heroes_of_the_reef.rules.moves import HERO, Choice
from festival_desktop.games.heroes_of_the_reef.rules.state import State, plus
from festival_desktop.games.heroes_of_the_reef.rules.steps import islands, monsters, scoring
from festival_desktop.games.heroes_of_the_reef.rules.steps.characters import triggered
from festival_desktop.games.heroes_of_the_reef.rules.steps.effects import Do, Question, climb
from festival_desktop.games.heroes_of_the_reef.rules.steps.turns import NextTurn
from festival_desktop.games.heroes_of_the_reef.rules.wording import HERO_NAMES, THE_ISLANDS
from festival_desktop.games.heroes_of_the_reef.terms import ARENAS, NEUTRAL, RESILIENCE


class SetUp(Automatic[State], tag="set-up"):
    def run(self, state: State, context: Context) -> None:
        chance = context.chance
        for deck in (state.challenge_deck, state.stunt_deck, state.market_deck):
            chance.shuffle(deck)
        islands.refill_pool(state, context)
        islands.refill_market(state, context)
        state.judge = chance.below(len(ARENAS))
        state.monster_deck = monsters.build_deck(state.box, state.first_game, (), chance)
        monsters.reveal(state, context)
        state.push(*map(PickHero, range(state.players)), Deal(), BeginRound())


class PickHero(Question, tag="pick-hero"):
    task = say("Choose a hero first.")
    private = False

    def options(self, state: State, seat: int) -> list[Choice]:
        return [move for move in HERO if move.item not in state.heroes]

    def resolve(self, state: State, seat: int, move: Choice, context: Context) -> None:
        box, hero = state.box, move.item
        state.heroes[seat], state.hands[seat] = hero, box.starting_challenges[hero]
        state.known = plus(state.known, state.hands[seat])
        state.active[seat] = (0,) * box.basics.novice_dice
        state.supply[0] -= box.basics.novice_dice
        state.fruit[seat] = box.basics.fruit
        state.shells[seat] = box.basics.shells
        state.shields[seat] = box.shield.start
        if state.first_game:
            state.goals[seat] = next(card for card in box.goals_of[hero] if box.goals[card].first_game)
            state.powers[seat] = (box.starting_power[hero],)
            state.open_goals += (seat,)
        told = say("{who} plays {hero}.", who=Who(seat), hero=HERO_NAMES[hero])
        context.tell("hero-picked", seat, told, Weight.MINOR)


class Deal(Automatic[State], tag="deal"):
    def run(self, state: State, context: Context) -> None:
        basics = state.box.basics
        state.marker = state.opener = context.chance.below(state.players)
        order = state.in_order(state.marker)
        for position, seat in enumerate(order):
            state.fruit[seat] += basics.extra_fruit[position]
            state.shells[seat] += basics.extra_shells[position]
        if state.players > 1:
            context.tell("first-player", state.marker, say("{who} is drawn to go first.", who=Who(state.marker)))
        if not state.first_game:
            state.goals = [context.chance.pick(state.box.goals_of[hero]) for hero in state.heroes]
            state.push(*(Do(seat, "power", basics.opening_powers) for seat in order))


class BeginRound(Automatic[State], tag="begin-round"):
    def run(self, state: State, context: Context) -> None:
        box = state.box
        state.round, state.opener, state.turns = state.round + 1, state.marker, 0
        context.tell("round-began", None, say("Round {round}", round=state.round), Weight.HEADING)
        closed = []
        for spaces in box.spaces_on[: len(ARENAS) * state.has_variants]:
            if single := [space for space in spaces if not box.spaces[space].open]:
                space = context.chance.pick(single)
                state.taken[space] = NEUTRAL
                closed.append(box.spaces[space].name)
        if closed:
            context.tell("spaces-closed", None, say("Closed for this round: {spaces}.", spaces=tuple(closed)))
        state.push(NextTurn(), EndRound())


class EndRound(Automatic[State], tag="end-round"):
    """No goal counts dice, so nobody is asked to upgrade them after the last round."""

    def run(self, state: State, context: Context) -> None:
        context.tell("night-began", None, say("Night {round}", round=state.round), Weight.HEADING)
        is_last = state.is_last_round or context.cuts_short(state, state.round)
        resting = [] if is_last else state.in_order(state.marker)
        state.push(
            monsters.Invade(),
            monsters.MonstersAdvance(),
            *map(Rest, resting),
            MoveJudge(),
            Standings(),
            scoring.FinalScoring() if is_last else BeginRound(),
        )


class Rest(Automatic[State], tag="rest"):
    seat: int

    def run(self, state: State, context: Context) -> None:
        seat = self.seat
        state.push(Do(seat, "rest", state.level(seat, RESILIENCE)), *triggered(state, seat, "night"))


class MoveJudge(Automatic[State], tag="move-judge"):
    """The heroes and their discs come home first."""

    def run(self, state: State, context: Context) -> None:
        state.taken, state.islands = [NOBODY] * len(state.taken), [NOBODY] * state.players
        state.judge = (state.judge + 1) % len(ARENAS)
        context.tell("judge-moved", None, say("The Judge moves on to {island}.", island=THE_ISLANDS[state.judge]))


class Standings(Automatic[State], tag="standings"):
    def run(self, state: State, context: Context) -> None:
        if state.players == 1:
            moved = climb(state, 1, state.box.pack.variants.rival_steps)
            context.tell("rival-climbed", None, say("The rival climbs {count} on the Champion track.", count=moved))
        leader, *tied = best_seats(state.champion)
        if tied:
            context.tell("lead-tied", None, say("The lead on the Champion track is tied, so nobody scores for it."))
        elif leader == state.players:
            context.tell("rival-led", None, say("The rival leads the Champion track."))
        else:
            state.laurels[leader] += 1
            told = say("{who} leads the Champion track, for 1 point.", who=Who(leader))
            context.tell("lead-scored", leader, told, Weight.MAJOR)
        if context.telling:
            context.tally(state.round, scoring.scores(state))
