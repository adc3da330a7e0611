"""The public facts at the head of a save: all that home, the library and the records need of it."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Any, Self

from pydantic_core import core_schema

from festival_desktop.engine.game import best_medal
from festival_desktop.engine.language import tr
from festival_desktop.games import find_game
from festival_desktop.storage.checked import COUNT, FLAG, NAME, TEXT, by_name, record, several
from festival_desktop.storage.journal_format import argument_data, read_message
from festival_desktop.storage.party import Party
from festival_desktop.storage.sitting import Sitting

LONGEST_TITLE = 60
SCORE_LIMIT = 10**7


def _date(value: object) -> datetime | None:
    """A game is never refused for its date."""
    try:
        date = datetime.fromisoformat(str(value).strip())
    except ValueError:
        return None
    return date.replace(tzinfo=date.tzinfo or UTC) if 1970 < date.year < 3000 else None


@dataclass(frozen=True, kw_only=True)
class Standing:
    """It follows from the rest of a save, and is there so that the rest need not be read."""

    progress: Annotated[dict[str, Any], by_name()]
    scores: Annotated[tuple[int, ...], several(core_schema.int_schema(gt=-SCORE_LIMIT, lt=SCORE_LIMIT))]
    over: Annotated[bool, FLAG]
    winners: Annotated[tuple[int, ...], several(COUNT)]
    """With one seat, a win is a medal."""
    fingerprint: Annotated[str, TEXT]

    @classmethod
    def of(cls, sitting: Sitting) -> Self:
        setup, scores = sitting.driver.setup, sitting.scores
        medals = setup.rules.medals(setup.pack.box, setup.players)
        return cls(
            progress=argument_data(setup.rules.progress(sitting.driver.state)),
            scores=scores,
            over=sitting.is_over,
            winners=() if medals and not best_medal(medals, scores[0]) else sitting.winners,
            fingerprint=sitting.fingerprint,
        )


@dataclass(frozen=True, kw_only=True)
class Summary:
    saved_at: Annotated[datetime | None, core_schema.no_info_plain_validator_function(_date)] = None
    game: Annotated[str, NAME]
    party: Annotated[Party, record(Party)]
    assisted: Annotated[bool, FLAG]
    ended_early: Annotated[bool, FLAG]
    title: Annotated[str, core_schema.str_schema(max_length=LONGEST_TITLE)] = ""
    changed_pack: Annotated[bool | None, core_schema.nullable_schema(FLAG)] = None
    """None in a save from before it was written down."""
    stand_ins: Annotated[tuple[int, ...], several(COUNT)] = ()
    standing: Annotated[Standing | None, core_schema.nullable_schema(record(Standing))] = None
    """None until a save that has none has been read whole."""

    @classmethod
    def of(cls, sitting: Sitting) -> Self:
        return cls(
            saved_at=sitting.played_at,
            game=sitting.driver.setup.game.id,
            party=sitting.party,
            assisted=sitting.assisted,
            ended_early=sitting.ended_early,
            title=sitting.title,
            changed_pack=sitting.changed_pack,
            stand_ins=sitting.stand_ins,
            standing=Standing.of(sitting),
        )

    def __post_init__(self) -> None:
        find_game(self.game)
        if standing := self.standing:
            read_message(standing.progress)
            seats = len(self.party.players)
            if len(standing.scores) != seats or any(seat >= seats for seat in standing.winners):
                raise ValueError(tr("its lists do not fit the number of seats"))

    @property
    def progress(self) -> str:
        if self.standing is None:
            return ""
        if self.ended_early:
            return tr("Ended early · {progress}", progress=read_message(self.standing.progress))
        return tr("Game over") if self.standing.over else str(read_message(self.standing.progress))
