"""What is heard at a table: its sounds, and for those who want it, its words."""

from collections.abc import Hashable

from PySide6.QtCore import QObject

from festival_desktop.engine.language import joined, tr
from festival_desktop.live.aloud import public_prompt
from festival_desktop.live.cues import cues
from festival_desktop.live.moment import Moment
from festival_desktop.live.viewer import Viewer
from festival_desktop.storage.settings import Settings
from festival_desktop.ui.looks.piece import Layer, Piece
from festival_desktop.ui.sound.speaker import Speaker
from festival_desktop.ui.sound.voice import Voice
from festival_desktop.ui.table.screen import TableScreen


class Audio(QObject):
    def __init__(self, screen: TableScreen, settings: Settings, speaker: Speaker, voice: Voice) -> None:
        super().__init__(screen)
        self._screen, self._settings, self._speaker, self._voice = screen, settings, speaker, voice
        self._refusal: object = None
        self._pointed: Hashable = None
        self._told: object = None
        screen.model.changed.connect(self._follow)
        screen.refreshed.connect(self._follow_pointer)

    @property
    def _is_secret(self) -> bool:
        """The others can hear, but may not see."""
        laptop = self._screen.laptop
        return laptop.seat is not None and laptop.hides(laptop.seat)

    def _reads(self, moment: Moment) -> bool:
        seats = moment.curtain.seat if moment.curtain else moment.actor, moment.view.seat
        players = self._screen.game.sitting.party.players
        return self._settings.read_aloud or any(seat is not None and players[seat].read_aloud for seat in seats)

    def _follow(self) -> None:
        model = self._screen.model
        if model.moment.view.seat != model.previous.view.seat:
            self._voice.hush()
        for cue in cues(model.previous, model.moment, self._screen.table.presenter):
            self._speaker.play(cue)
        if self._reads(moment := model.moment) and not moment.plays_on:
            told = (moment.actor, len(moment.journal)) if self._is_secret else self._words(moment)
            if told != self._told:
                self._told = told
                self._say(self._public_words(moment) if self._is_secret else self._words(moment))

    def _words(self, moment: Moment) -> str:
        if moment.advice:
            return moment.advice.text
        prompt, text = self._screen.frame.words(moment, None)[1], self._screen.table.text
        return joined((text(prompt.text), text(prompt.hint)))

    def _public_words(self, moment: Moment) -> str:
        """Even which tip has come up could give a card away."""
        public = self._screen.game.moment_for(Viewer()).view
        return "" if moment.actor is None else self._screen.table.text(public_prompt(public, moment.actor))

    def _follow_pointer(self) -> None:
        picker, moment = self._screen.picker, self._screen.model.moment
        refusal, self._refusal = picker.refusal if picker.refusal is not self._refusal else None, picker.refusal
        if refusal and not self._is_secret:
            self._speaker.play("refusal")
        pointed = picker.hovered if picker.tip_shown else None
        is_new, self._pointed = pointed != self._pointed, pointed
        if not self._reads(moment):
            return
        if refusal and not self._is_secret:
            self._say(refusal[0])
        elif is_new and (piece := picker.pieces.get(pointed)):
            self._say(self._about_publicly(piece) if self._is_secret else _about(piece))

    def _about_publicly(self, piece: Piece) -> str:
        public = self._screen.game.moment_for(Viewer()).view
        if same := next(
            (each for each in self._screen.table.pieces(public, None, None) if each.key == piece.key), None
        ):
            return _about(same)
        return tr("That is a secret. Only an open hand is read aloud.") if piece.z >= Layer.HAND else ""

    def _say(self, text: str) -> None:
        if text:
            self._voice.say(text)


def _about(piece: Piece) -> str:
    return joined(dict.fromkeys((piece.label, (piece.zoom or piece.look).spoken, piece.about)))
