"""The public facts at the head of a save: all that home, the library and the records need of it."""

from datetime import UTC, datetime
from typing import Annotated, Any, Self, TypeAlias

from pydantic import BaseModel, BeforeValidator, Field, NonNegativeInt

from festival_desktop.engine.game import best_medal
from festival_desktop.engine.language import tr
from festival_desktop.games import find_game
from festival_desktop.storage.json_file import FOLDED
from festival_desktop.storage.party import Party
from festival_desktop.storage.saves.journal import argument_data, read_message
from festival_desktop.storage.sitting import Sitting

LONGEST_TITLE = 60


def _date(value: object) -> datetime | None:
    """A game is never refused for its date."""
    try:
        date = datetime.fromisoformat(str(value).strip())
    except ValueError:
        return None
    return date.replace(tzinfo=date.tzinfo or UTC) if 1970 < date.year < 3000 else None


Scores: TypeAlias = Annotated[tuple[Annotated[int, Field(gt=-(10**7), lt=10**7)], ...], Field(fail_fast=True)]
Seats: TypeAlias = Annotated[tuple[NonNegativeInt, ...], Field(fail_fast=True)]


class Standing(BaseModel, frozen=True):
    """It follows from the rest of a save, and is there so that the rest need not be read."""

    progress: dict[str, Any]
    scores: Scores
    over: bool
    winners: Seats
    """With one seat, a win is a medal."""
    fingerprint: str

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


class Summary(BaseModel, frozen=True):
    saved_at: Annotated[datetime | None, BeforeValidator(_date)] = None
    game: Annotated[str, FOLDED]
    party: Party
    assisted: bool
    ended_early: bool
    title: Annotated[str, Field(max_length=LONGEST_TITLE)] = ""
    changed_pack: bool = False
    own_box: bool = False
    stand_ins: Seats = ()
    helped: Seats = ()
    standing: Standing | None = None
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
            changed_pack=bool(sitting.changed_pack),
            own_box=sitting.own_box,
            stand_ins=sitting.stand_ins,
            helped=sitting.helped,
            standing=Standing.of(sitting),
        )

    def model_post_init(self, _context: object, /) -> None:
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
