"""A sitting as the JSON of a `.festival` file, and back. docs/saves.md describes the format."""

import json
from contextlib import suppress
from dataclasses import fields, replace
from functools import cache, lru_cache
from typing import Annotated, Any, cast, get_type_hints

from pydantic import BaseModel, Field, NonNegativeInt, create_model
from pydantic_core import to_json, to_jsonable_python

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.driver import Driver, Made
from festival_desktop.engine.events import Tally
from festival_desktop.engine.game import Pack, Setup
from festival_desktop.engine.language import tr
from festival_desktop.engine.snapshot import snapshot
from festival_desktop.engine.steps import BaseState, Context, Step
from festival_desktop.games import find_game
from festival_desktop.storage.json_file import FOLDED, folded, levels, meant_options, with_folded_keys
from festival_desktop.storage.packs.files import built_in_pack, open_pack
from festival_desktop.storage.packs.schema import outline, tidied
from festival_desktop.storage.packs.text import check_limits
from festival_desktop.storage.saves.envelope import FORMAT, VERSION
from festival_desktop.storage.saves.journal import event_data, read_journal
from festival_desktop.storage.saves.reviews import coaching_data, read_reviews
from festival_desktop.storage.saves.summary import Scores, Summary
from festival_desktop.storage.saves.upgrade import upgraded
from festival_desktop.storage.sitting import Sitting


class _Tally(BaseModel, defer_build=True):
    round: Annotated[int, Field(ge=0, lt=10**4)]
    scores: Scores


class _Position(BaseModel, defer_build=True):
    chance: Annotated[str, Field(pattern="^[0-9a-f]{16}$"), FOLDED]
    snapshot: dict[str, Any]


class _Origin(_Position):
    """With how many entries each of the save's lists had by then."""

    moves: NonNegativeInt
    journal: NonNegativeInt
    score_history: NonNegativeInt


class _Body(_Position):
    """All that follows the summary."""

    options: dict[str, Any]
    seed: int | None
    looked: dict[int, NonNegativeInt]
    tips: dict[int, tuple[Annotated[str, FOLDED], ...]] = {}
    asked: tuple[NonNegativeInt, ...] = ()
    pack: dict[str, Any]
    moves: Annotated[list[tuple[NonNegativeInt, Annotated[str, Field(max_length=1000)]]], Field(fail_fast=True)]
    journal: list[Any]
    score_history: Annotated[list[_Tally], Field(fail_fast=True)]
    origin: _Origin | None = None


def encode(sitting: Sitting) -> bytes:
    """The summary comes first, where `read_head` looks for it."""
    driver = sitting.driver
    data = {
        "format": FORMAT,
        "version": VERSION,
        **dict(Summary.of(sitting)),
        "looked": sitting.looked,
        "tips": sitting.tips,
        "asked": sorted(sitting.asked),
        "options": driver.setup.options,
        "seed": driver.seed,
        "pack": driver.setup.pack.data,
        "moves": [(made.seat, made.notation) for made in driver.moves],
        "score_history": driver.context.tallies,
        **_position_data(driver),
    }
    if sitting.reviews:
        data["reviews"] = {seat: coaching_data(report) for seat, report in sitting.reviews.items()}
    if origin := sitting.origin:
        data["origin"] = _position_data(origin) | {
            "moves": len(origin.moves),
            "journal": len(origin.context.events),
            "score_history": len(origin.context.tallies),
        }
    return to_json(data | {"journal": list(map(event_data, driver.context.events))})


def decode(data: dict[str, Any]) -> Sitting:
    """Resumes from the snapshot, never from the moves. Raises `ValueError` or `ValidationError` with the cause."""
    data = {
        key: value if key in ("pack", "journal", "moves") else with_folded_keys(value) for key, value in data.items()
    }
    head, save = Summary.model_validate(data | {"standing": None}), _Body.model_validate(data)
    game, players = find_game(head.game), len(head.party.players)
    pack = _opened(game.id, json.dumps(save.pack))
    setup = Setup.checked(game, players, meant_options(game, save.options), pack)
    events, tallies = read_journal(save.journal), [Tally(tally.round, tally.scores) for tally in save.score_history]
    moves = [Made(seat, notation) for seat, notation in save.moves]
    seats = [*(made.seat for made in moves), *(event.seat or 0 for event in events), *head.stand_ins, *head.helped]
    state = _checked_state(setup, save.snapshot)
    setup = replace(setup, head_start=state.head_start, last_round=state.last_round)
    if any(seat >= players for seat in seats) or any(len(tally.scores) != players for tally in tallies):
        raise ValueError(tr("its lists do not fit the number of seats"))
    origin = None
    if then := save.origin:
        context = Context(Chance(int(then.chance, 16)), events[: then.journal], tallies[: then.score_history])
        origin = Driver(setup, _checked_state(setup, then.snapshot), context, save.seed, moves[: then.moves])
    driver = Driver(setup, state, Context(Chance(int(save.chance, 16)), events, tallies), save.seed, moves)
    if data["version"] == 1:
        driver, origin = upgraded(driver, origin)
    sitting = Sitting(
        driver,
        head.party,
        head.assisted,
        head.ended_early,
        save.looked,
        save.tips,
        title=head.title,
        changed_pack=head.changed_pack,
        own_box=head.own_box,
        stand_ins=head.stand_ins,
        helped=head.helped,
        origin=origin,
        asked=frozenset(save.asked),
        reviews=read_reviews(data.get("reviews")),
    )
    if head.saved_at:
        sitting.dated = sitting.fingerprint, head.saved_at
    return sitting


def restore_state(setup: Setup, data: dict[str, Any]) -> BaseState:
    """The inverse of `snapshot`, with every field's type checked."""
    values = dict(_schema(cast("type", setup.rules.state_type)).model_validate(data))
    step_types = setup.game.steps
    agenda: list[Step] = []
    for step in values.pop("agenda"):
        tag = folded(str(step.get("step")))
        if tag not in step_types:
            raise ValueError(tr("it has an unknown step, “{step}”", step=tag[:60]))
        agenda.append(step_types[tag](**dict(_schema(cast("type", step_types[tag])).model_validate(step))))
    state: BaseState = setup.rules.state_type(box=setup.pack.box, agenda=agenda, **values)
    return state


def _checked_state(setup: Setup, data: dict[str, Any]) -> BaseState:
    state = restore_state(setup, data)
    numbers = (value for level in levels(to_jsonable_python(snapshot(state))) for value in level if type(value) is int)
    if any(abs(number) >= 10**7 for number in numbers):
        raise ValueError(tr("a number is out of range"))
    if len(state.head_start) not in (0, setup.players):
        raise ValueError(tr("its lists do not fit the number of seats"))
    if faults := setup.rules.faults(state):
        raise ValueError(faults[0])
    if len(setup.rules.scores(state)) != setup.players:
        raise ValueError(tr("its lists do not fit the number of seats"))
    return state


def _position_data(driver: Driver) -> dict[str, Any]:
    return {"chance": f"{driver.context.chance.state:016x}", "snapshot": snapshot(driver.state)}


@lru_cache(maxsize=16)
def _opened(game_id: str, text: str) -> Pack:
    """Most saves of a game have the same pack."""
    game, data, usual = find_game(game_id), json.loads(text), built_in_pack(game_id)
    if data == usual.data:
        return usual
    check_limits(data)
    tidy = tidied(outline(game.schema), data)
    if "game" in tidy:
        tidy["game"] = folded(tidy["game"])
    with suppress(ValueError):
        if game.schema.model_validate(tidy) == game.schema.model_validate(usual.data):
            return usual
    with suppress(ValueError):
        return open_pack(game, data)
    return open_pack(game, tidy)


@cache
def _schema(record: type[Any]) -> type[BaseModel]:
    """A pydantic model with the saved fields of a state or a step."""
    hints = get_type_hints(record) | {"agenda": list[dict[str, Any]]}
    saved: dict[str, Any] = {
        field.name: (hints[field.name], field.default if field.kw_only else ...)
        for field in fields(record)
        if field.name != "box"
    }
    return create_model(record.__name__, **saved)
