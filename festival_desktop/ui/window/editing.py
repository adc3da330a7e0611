"""What the pack editor's buttons do: photos, spreadsheets, sharing and the trial."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSocketNotifier

from festival_desktop.engine.errors import PackError
from festival_desktop.engine.language import current_language, tr, tr_count
from festival_desktop.engine.pack import FittedJudge
from festival_desktop.storage import sharing
from festival_desktop.storage.files import file_name, system_cause, write_atomically
from festival_desktop.storage.packs.draft import Draft
from festival_desktop.storage.packs.files import read_pack
from festival_desktop.storage.packs.photos import keep_photo
from festival_desktop.storage.packs.schema import Route
from festival_desktop.storage.packs.sheets import deck_as_csv, read_deck
from festival_desktop.ui.pages.editor import pictures
from festival_desktop.ui.pages.editor.cropping import CropPage
from festival_desktop.ui.pages.editor.page import EditorPage
from festival_desktop.ui.pages.widgets import dialogs
from festival_desktop.ui.runtime.timers import timer
from festival_desktop.ui.window.shell import Shell

if TYPE_CHECKING:
    from festival_desktop.phones.camera import Camera


class Editing(QObject):
    """It lasts as long as its page."""

    def __init__(self, shell: Shell, path: Path) -> None:
        """Raises `PackError` if the file cannot be edited."""
        self.page = page = EditorPage(Draft(path))
        super().__init__(page)
        self._shell, self._screens, self._window, self._draft = shell, shell.screens, shell.window, page.draft
        self.camera: Camera | None = None
        self._awaited: tuple[object, Route] | None = None
        """The page that waits for a phone, and the field that its photo is for."""
        self._on_drop: dict[object, Callable[[], None]] = {page: self._close_camera}
        self._herald = timer(self, self._tell_phone, 200)
        answers = {
            "export": self._export,
            "import": self._import,
            "share": self._share,
            "trial": self._try,
            "reopen": self._reopen,
        }
        page.requested.connect(lambda request: self._attempt(answers[request]))
        page.form.photo_asked.connect(self._ask_for_photo)
        page.closed.connect(self._leave)
        self._screens.dropped.connect(self._let_go)
        self._screens.push(page)

    def take_file(self, path: Path) -> None:
        """One that was dropped on the editor."""
        if path.suffix.lower() == ".csv" and self._draft.is_list(self.page.part):
            self._attempt(partial(self._read_sheet, path))
        elif field := self.page.photo_field:
            self._crop(field, path)
        else:
            dialogs.tell(self._window, tr("Choose a card first, and then drop its photo."))

    def _let_go(self, screen: object) -> None:
        self._on_drop.pop(screen, lambda: None)()

    def _attempt(self, work: Callable[[], object]) -> None:
        try:
            work()
        except PackError as error:
            dialogs.tell(self._window, str(error))

    def _leave(self) -> None:
        self.page.keep()
        if self.page.problem:
            question = tr("{problem}\n\nIf you leave now, the latest changes are lost.", problem=self.page.problem)
            dialogs.ask(self._window, question, {tr("Leave anyway"): self._screens.pop})
        elif self._shell.page is self.page:
            self._screens.pop()

    def _reopen(self) -> None:
        self._screens.pop()
        dialogs.tell(
            self._window,
            tr(
                "{file} has been changed by another program, so your last edit was not saved. Open it again.",
                file=self._draft.path.name,
            ),
        )

    def _new_file(self, title: str, name: str, kind: dialogs.FileKind, write: Callable[[Path], object]) -> None:
        def save(path: Path) -> None:
            try:
                write(path)
            except OSError as error:
                raise PackError(
                    tr("Cannot write {file}: {cause}.", file=path.name, cause=system_cause(error))
                ) from error
            dialogs.tell(self._window, tr("Saved as {file}.", file=path.name))

        start = self._shell.saver.start_folder / (file_name(name) + kind.suffixes[0])
        dialogs.pick_new_file(self._window, title, start, kind, lambda path: self._attempt(partial(save, path)))

    def _export(self) -> None:
        content = deck_as_csv(self._draft, self.page.part)
        self._new_file(tr("Export"), self.page.part, _sheets(), lambda path: write_atomically(path, content))

    def _share(self) -> None:
        self._draft.save()
        kind = dialogs.FileKind(tr("Packs"), (sharing.SUFFIX,))
        self._new_file(
            tr("Share…"), self._draft.path.stem, kind, partial(sharing.share, self._draft.path, self._shell.folder)
        )

    def _import(self) -> None:
        folder = self._shell.saver.start_folder
        dialogs.pick_file(
            self._window, tr("Import"), folder, _sheets(), lambda path: self._attempt(partial(self._read_sheet, path))
        )

    def _read_sheet(self, path: Path) -> None:
        deck = self.page.part
        self._draft.put((deck,), entries := read_deck(self._draft, deck, path))
        self.page.show_afresh((deck,))
        name = self.page.glossary.field((deck,))
        dialogs.tell(
            self._window,
            tr_count("“{deck}” now has {n} entry.", "“{deck}” now has {n} entries.", len(entries), deck=name),
        )

    def _try(self) -> None:
        from festival_desktop.ui.pages.editor.trial import TrialPage

        def keep(judge: FittedJudge) -> None:
            self._draft.put(("judge",), judge.model_dump(mode="json"))
            self.page.keep()

        self._draft.save()
        page = TrialPage(self._draft, read_pack(self._draft.game, self._draft.path), self.page.glossary)
        self._on_drop[page] = page.stop
        self._screens.open(page).fitted.connect(keep)

    def _card(self, field: Route) -> str:
        holder = self._draft.get(field[:-1])
        is_named = isinstance(holder, dict) and holder.get("name")
        route = self.page.form.route
        return self.page.glossary.entry(route, holder if is_named else self._draft.get(route))

    def _ask_for_photo(self, way: str, field: Route) -> None:
        if way == "phone":
            self._await_phone(field)
        elif way == "crop":
            self._crop(field, self._shell.folder.photos / file_name(f"{self._draft.get(field)}.jpg"))
        else:
            kind = dialogs.FileKind(tr("Pictures"), (*pictures.SUFFIXES, *map(str.upper, pictures.SUFFIXES)))
            dialogs.pick_file(
                self._window, tr("Choose a file"), self._shell.saver.start_folder, kind, partial(self._crop, field)
            )

    def _crop(self, field: Route, source: Path | bytes) -> None:
        def use(photo: bytes) -> None:
            self._draft.put(field, keep_photo(self._shell.folder.photos, photo))
            self._screens.pop()
            self.page.show_afresh(self.page.form.route)
            self.page.form.focus_on_photo(field)

        try:
            page = CropPage(pictures.read_picture(source), self._card(field))
        except ValueError as error:
            name = source.name if isinstance(source, Path) else tr("The photo")
            dialogs.tell(self._window, tr("Cannot open {file}: {cause}.", file=name, cause=error))
        else:
            self._screens.open(page).cropped.connect(lambda photo: self._attempt(partial(use, photo)))

    def _await_phone(self, field: Route, address: str = "") -> None:
        from festival_desktop.phones.addresses import listen
        from festival_desktop.phones.camera import Camera
        from festival_desktop.ui.pages.editor.camera import CameraPage
        from festival_desktop.ui.phones.hub import page_files

        def move(other: str) -> None:
            self._screens.pop()
            self._close_camera()
            self._await_phone(field, other)

        if self.camera is None:
            try:
                self.camera = Camera(listen(address), page_files("camera.html"))
            except ValueError as error:
                dialogs.tell(self._window, str(error))
                return
            self._bell = QSocketNotifier(self.camera.bell.fileno(), QSocketNotifier.Type.Read, self)
            self._bell.activated.connect(self._take_photo)
            self._herald.start()
        page = CameraPage(f"http://{self.camera.host}/#{self.camera.secret}", self.camera.address, self._card(field))
        self._awaited = page, field
        self._screens.open(page).moved.connect(move)
        self._tell_phone()

    @property
    def _wanted(self) -> Route | None:
        """The field that a photo from the phone would be for."""
        if self._awaited and self._shell.page is self._awaited[0]:
            return self._awaited[1]
        return self.page.photo_field if self._shell.page is self.page else None

    def _tell_phone(self) -> None:
        if self.camera:
            field = self._wanted
            self.camera.words = {
                "language": current_language(),
                "ready": field is not None,
                "title": tr("Photo of {card}", card=self._card(field)) if field else tr("Choose a card on the laptop."),
                "take": tr("Take a photo"),
                "sent": tr("It is on the laptop. Crop it there."),
                "failed": tr("That photo did not reach the laptop. Try again."),
                "gone": tr("The laptop is out of reach, or has left the editor."),
            }

    def _take_photo(self) -> None:
        for photo in self.camera.news() if self.camera else ():
            if field := self._wanted:
                if self._shell.page is not self.page:
                    self._screens.pop()
                self._crop(field, photo)
        self._tell_phone()

    def _close_camera(self) -> None:
        if self.camera:
            self._herald.stop()
            self._bell.setEnabled(False)
            self.camera.close()
            self.camera = None


def _sheets() -> dialogs.FileKind:
    return dialogs.FileKind(tr("Spreadsheets"), (".csv", ".tsv", ".txt"))
