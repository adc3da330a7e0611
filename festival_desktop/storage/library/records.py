"""Each player's results. They are worked out from the library's finished games, and stored nowhere else."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal, TypeAlias

from festival_desktop.storage.library.games import Entry
from festival_desktop.storage.party import Player, name_key

Kind: TypeAlias = Literal["standard", "assisted", "changed"]


@dataclass(frozen=True, slots=True)
class Result:
    game: str
    kind: Kind
    date: datetime
    score: int
    won: bool


@dataclass(slots=True)
class Career:
    """`player` is as they last sat, and `name` is empty for a level of bot. The results run from the oldest."""

    name: str
    player: Player
    results: list[Result] = field(default_factory=list)

    def of(self, game: str, kind: Kind) -> list[Result]:
        return [result for result in self.results if (result.game, result.kind) == (game, kind)]


def careers(entries: Iterable[Entry]) -> list[Career]:
    """People by how much they have played, then bots. A game that was ended early does not count.

    Of games with the same luck and moves, only the first counts: playing on from its replay may well end the same way.
    """
    games = {}
    for entry in sorted(entries, key=lambda entry: (entry.date, entry.written)):
        summary = entry.summary
        if not summary or not (standing := summary.standing) or summary.ended_early or entry.problem:
            continue
        if standing.over and standing.fingerprint not in games:
            games[standing.fingerprint] = entry.date, summary, standing
    found: dict[tuple[str, str | None], Career] = {}
    for date, summary, standing in games.values():
        for seat, (name, player) in enumerate(zip(summary.party.names, summary.party.players, strict=True)):
            stood_in = seat in summary.stand_ins
            bot = None if stood_in else player.bot
            name = "" if bot else name
            career = found.setdefault((name_key(name), bot), Career(name, player))
            career.name, career.player = name, replace(player, bot=bot)
            kind: Kind = (
                "changed" if summary.changed_pack else "assisted" if summary.assisted or stood_in else "standard"
            )
            career.results.append(Result(summary.game, kind, date, standing.scores[seat], seat in standing.winners))
    return sorted(found.values(), key=lambda career: (not career.name, -len(career.results), career.name.casefold()))
