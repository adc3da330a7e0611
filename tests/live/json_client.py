"""A seat or an onlooker at the other end of a line that carries nothing but JSON."""

import json
from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from festival_desktop.engine.errors import IllegalMove
from festival_desktop.engine.messages import spell
from festival_desktop.live.client import Client
from festival_desktop.live.game import LiveGame
from festival_desktop.live.moment import Moment
from festival_desktop.storage.json_file import first_mistake


class _Request(BaseModel):
    do: Literal["play", "retract", "undo"]
    move: Annotated[str, Field(max_length=1000)] = ""
    revision: int = 0


class JsonClient(Client):
    """A moment is sent only if it differs from the last, so the line is silent while others weigh their secrets."""

    def __init__(self, game: LiveGame, seat: int | None, send: Callable[[str], None]) -> None:
        self._send, self._sent = send, ""
        super().__init__(game, seat)

    def show(self, moment: Moment) -> None:
        super().show(moment)
        if (text := json.dumps(self._data(moment))) != self._sent:
            self._sent = text
            self._send(text)

    def receive(self, text: str) -> None:
        try:
            request = _Request.model_validate_json(text)
            if request.do == "undo":
                self.game.undo(self)
            else:
                (self.choose if request.do == "play" else self.retract)(request.move, request.revision)
        except ValidationError as error:
            self._send(json.dumps({"refused": first_mistake(error)}))
        except IllegalMove as error:
            self._send(json.dumps({"refused": str(error)}))

    def _data(self, moment: Moment) -> dict[str, object]:
        view, names = moment.view, self.game.sitting.party.names
        return {
            "view": json.loads(view.to_json()),
            "journal": list(map(str, moment.journal)),
            "narration": str(moment.narration or ""),
            "prompt": "" if moment.actor is None else spell(self.presenter.prompt(view, moment.actor).text, names),
            "moves": {move.notation: spell(self.presenter.label(view, move), names) for move in moment.moves},
            "revision": moment.revision,
            "can_undo": moment.undoer is not None,
            "is_over": moment.is_over,
        }
