"""The seven parts of the score, and the end of the game."""

from festival_desktop.engine.events import Weight
from festival_desktop.engine.game import Medal, ScorePart, best_medal, best_seats
from festival_desktop.engine.messages import Who, say, say_count
from festival_desktop.engine.steps import Automatic, Context
from festival_desktop.games.heroes_of_the_reef.pack import Goal
from festival_desktop.games.heroes_of_the_reef.rules.box import Box
from festival_desktop.games.heroes_of_the_reef.rules.state import State
from festival_desktop.games.heroes_of_the_reef.rules.wording import MEDAL_NAMES
from festival_desktop.games.heroes_of_the_reef.terms import TRAITS

_LABELS = (say("Challenges"), say("Dials"), say("Rank"), say("Track"), say("Leads"), say("Goal"), say("Hits"))


def goal_dials(goal: Goal) -> list[int]:
    return [at for at, trait in enumerate(TRAITS) if goal.count == "notches" and goal.trait in (None, trait)]


def goal_progress(state: State, seat: int, goal: Goal) -> int:
    match goal.count:
        case "challenges":
            return sum(state.box.suits(goal, card) for card in state.completed[seat])
        case "hits":
            return state.hits[seat]
        case "champion":
            return state.champion[seat]
        case "notches":
            return min(state.notch(seat, trait) for trait in goal_dials(goal))
    return state.record(seat, goal.count)


def goal_points(state: State, seat: int) -> int:
    goal = state.box.goals[state.goals[seat]]
    progress = goal_progress(state, seat, goal)
    return (0, *state.box.basics.goal_points)[sum(progress >= level for level in goal.levels)]


def rank_points(state: State, seat: int) -> int:
    """Tied seats share the awards of the places that they fill, rounded down."""
    ahead, level = sum(at > state.champion[seat] for at in state.champion), state.champion.count(state.champion[seat])
    return sum(state.box.basics.rank_points[ahead : ahead + level]) // level


def points(state: State, seat: int) -> tuple[int, ...]:
    """Ranks count only at the end, and a goal only once it is face up."""
    box = state.box
    return (
        sum(box.challenges[card].points for card in state.completed[seat]),
        sum(dial.points[state.notch(seat, trait)] for trait, dial in enumerate(box.dials)),
        rank_points(state, seat) if state.ranked else 0,
        box.pack.champion.points[state.champion[seat]],
        state.laurels[seat],
        goal_points(state, seat) if seat in state.open_goals else 0,
        state.hits[seat],
    )


def score_parts(state: State) -> list[ScorePart]:
    return [
        ScorePart(*part)
        for part in zip(_LABELS, zip(*(points(state, seat) for seat in range(state.players)), strict=True), strict=True)
    ]


def scores(state: State) -> list[int]:
    return [sum(points(state, seat), state.start_of(seat)) for seat in range(state.players)]


def leaders(state: State) -> tuple[int, ...]:
    rows = [points(state, seat) for seat in range(state.players)]
    return best_seats([(sum(row, state.start_of(seat)), state.champion[seat], row[0]) for seat, row in enumerate(rows)])


def medals(box: Box, players: int) -> list[Medal]:
    return [Medal(*medal) for medal in zip(MEDAL_NAMES, box.pack.variants.medals, strict=True) if players == 1]


class FinalScoring(Automatic[State], tag="final-scoring"):
    def run(self, state: State, context: Context) -> None:
        context.tell("scoring-began", None, say("Final scoring"), Weight.HEADING)
        state.ranked = True
        awards = tuple(say("{who} ({count})", who=Who(s), count=rank_points(state, s)) for s in range(state.players))
        told = say("Points for rank on the Champion track: {awards}.", awards=awards)
        context.tell("ranks-scored", None, told, Weight.MAJOR)
        state.push(*map(ScoreGoal, range(state.players)), Finish())


class ScoreGoal(Automatic[State], tag="score-goal"):
    seat: int

    def run(self, state: State, context: Context) -> None:
        seat = self.seat
        if seat not in state.open_goals:
            state.open_goals += (seat,)
            context.reveal()
        text = say_count(
            "{who} has {n} point from the goal {goal}.",
            "{who} has {n} points from the goal {goal}.",
            goal_points(state, seat),
            who=Who(seat),
            goal=state.box.goals[state.goals[seat]].name,
        )
        context.tell("goal-scored", seat, text, Weight.MAJOR)


class Finish(Automatic[State], tag="finish"):
    def run(self, state: State, context: Context) -> None:
        final = scores(state)
        context.tally(state.round, final)
        if state.players > 1:
            context.announce_winners(leaders(state), max(final))
            return
        if medal := best_medal(medals(state.box, 1), final[0]):
            text = say(
                "{who} scores {points}, and earns a medal: {medal}.", who=Who(0), points=final[0], medal=medal.name
            )
        else:
            text = say("{who} scores {points}, short of a medal.", who=Who(0), points=final[0])
        context.tell("solo-ended", 0, text, Weight.MAJOR)
