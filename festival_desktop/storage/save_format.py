"""A sitting as the JSON of a `.festival` file, and back. docs/saves.md describes the format."""

import json
from dataclasses import fields
from datetime import UTC, datetime
from functools import lru_cache
from typing import Annotated, Any, TypeAlias, get_type_hints

from pydantic import BaseModel, Field, NonNegativeInt, StrictInt, StrictStr, create_model

from festival_desktop.engine.chance import Chance
from festival_desktop.engine.driver import Driver, Made
from festival_desktop.engine.events import Event, Tally, Weight
from festival_desktop.engine.game import Setup
from festival_desktop.engine.language import tr
from festival_desktop.engine.messages import Argument, Message, Who
from festival_desktop.engine.snapshot import snapshot
from festival_desktop.engine.steps import BaseState, Context, Step
from festival_desktop.games import find_game
from festival_desktop.storage.packs import open_pack
from festival_desktop.storage.party import Party
from festival_desktop.storage.sitting import Sitting

FORMAT = "festival-desktop-save"
VERSION = 1
_SCHEMAS: dict[type[Any], type[BaseModel]] = {}


class _Who(BaseModel):
    seat: NonNegativeInt


class _Message(BaseModel):
    text: str
    plural: str = ""
    args: "dict[str, _Part | list[_Part]]" = {}


_Part: TypeAlias = StrictInt | StrictStr | _Who | _Message
_Message.model_rebuild()


class _Event(BaseModel):
    seat: NonNegativeInt | None
    weight: Weight
    public: _Message
    private: _Message | None = None


class _Tally(BaseModel):
    round: Annotated[int, Field(ge=0, lt=10**4)]
    scores: tuple[Annotated[int, Field(gt=-(10**7), lt=10**7)], ...]


class _Save(BaseModel):
    game: str
    options: dict[str, Any]
    seed: int | None
    party: Party
    assisted: bool
    ended_early: bool
    looked: dict[int, NonNegativeInt]
    tips: dict[int, tuple[str, ...]] = {}
    pack: dict[str, Any]
    moves: list[tuple[NonNegativeInt, str]]
    journal: list[_Event]
    score_history: list[_Tally]
    chance: Annotated[str, Field(pattern="^[0-9a-f]{16}$")]
    snapshot: dict[str, Any]


def encode(sitting: Sitting) -> str:
    driver = sitting.driver
    data = {
        "format": FORMAT,
        "version": VERSION,
        "saved_at": datetime.now(UTC).isoformat(timespec="seconds"),
        "game": driver.setup.game.id,
        "options": driver.setup.options,
        "seed": driver.seed,
        "party": sitting.party.model_dump(),
        "assisted": sitting.assisted,
        "ended_early": sitting.ended_early,
        "looked": sitting.looked,
        "tips": sitting.tips,
        "pack": driver.setup.pack.data,
        "moves": [(made.seat, made.notation) for made in driver.moves],
        "score_history": [{"round": tally.round, "scores": tally.scores} for tally in driver.context.tallies],
        "chance": f"{driver.context.chance.state:016x}",
        "snapshot": snapshot(driver.state),
    }
    events = ",".join(map(_event_json, driver.context.events))
    return f'{_json(data)[:-1]},"journal":[{events}]}}'


def decode(data: dict[str, Any]) -> Sitting:
    """Resumes from the snapshot, never from the moves. Raises `ValueError` or `ValidationError` with the cause."""
    save = _Save.model_validate(data)
    game, players = find_game(save.game), len(save.party.players)
    setup = Setup.checked(game, players, save.options, open_pack(game, save.pack))
    state = restore_state(setup, save.snapshot)
    if faults := setup.rules.faults(state):
        raise ValueError(faults[0])
    seats = [seat for seat, _ in save.moves] + [event.seat or 0 for event in save.journal]
    scores = [setup.rules.scores(state), *(tally.scores for tally in save.score_history)]
    if any(seat >= players for seat in seats) or any(len(row) != players for row in scores):
        raise ValueError(tr("its lists do not fit the number of seats"))
    context = Context(
        Chance(int(save.chance, 16)),
        [Event(e.seat, _message(e.public), e.weight, _message(e.private) if e.private else None) for e in save.journal],
        [Tally(tally.round, tally.scores) for tally in save.score_history],
    )
    driver = Driver(setup, state, context, save.seed, [Made(seat, notation) for seat, notation in save.moves])
    return Sitting(driver, save.party, save.assisted, save.ended_early, save.looked, save.tips)


def restore_state(setup: Setup, data: dict[str, Any]) -> BaseState:
    """The inverse of `snapshot`, with every field's type checked."""
    values = dict(_schema(setup.rules.state_type).model_validate(data))
    step_types = {step_type.tag: step_type for step_type in setup.rules.steps}
    agenda: list[Step] = []
    for step in values.pop("agenda"):
        tag = str(step.get("step"))
        if tag not in step_types:
            raise ValueError(tr("it has an unknown step, “{step}”", step=tag))
        agenda.append(step_types[tag](**dict(_schema(step_types[tag]).model_validate(step))))
    state: BaseState = setup.rules.state_type(box=setup.pack.box, agenda=agenda, **values)
    return state


def _schema(record: type[Any]) -> type[BaseModel]:
    """A pydantic model with the saved fields of a state or a step."""
    if record in _SCHEMAS:
        return _SCHEMAS[record]
    hints = get_type_hints(record) | {"agenda": list[dict[str, Any]]}
    saved: dict[str, Any] = {field.name: (hints[field.name], ...) for field in fields(record) if field.name != "box"}
    return _SCHEMAS.setdefault(record, create_model(record.__name__, **saved))


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


@lru_cache(maxsize=4096)
def _event_json(event: Event) -> str:
    """Remembered, because the journal is most of a save and is written again after every decision."""
    data = {"seat": event.seat, "weight": event.weight, "public": _argument_data(event.public)}
    if event.private:
        data["private"] = _argument_data(event.private)
    return _json(data)


def _argument_data(value: Argument) -> Any:
    if isinstance(value, Message):
        data: dict[str, Any] = {"text": value.template}
        if value.plural:
            data["plural"] = value.plural
        if value.args:
            data["args"] = {key: _argument_data(part) for key, part in value.args.items()}
        return data
    if isinstance(value, Who):
        return {"seat": value.seat}
    return [_argument_data(part) for part in value] if isinstance(value, tuple) else value


def _message(saved: _Message) -> Message:
    return Message(saved.text, {key: _argument(value) for key, value in saved.args.items()}, saved.plural)


def _argument(value: _Part | list[_Part]) -> Argument:
    if isinstance(value, _Message):
        return _message(value)
    if isinstance(value, _Who):
        return Who(value.seat)
    return tuple(map(_argument, value)) if isinstance(value, list) else value
