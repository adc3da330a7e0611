"""A person's own packs for one game: a folder of TOML files, and which of them new games use."""

import os
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from festival_desktop.engine.errors import PackError
from festival_desktop.engine.game import Game
from festival_desktop.engine.language import tr
from festival_desktop.storage.files import read_bytes, system_cause, write_atomically
from festival_desktop.storage.packs.files import built_in_path, cannot_use, game_of
from festival_desktop.storage.packs.text import check_size

SUFFIX = ".toml"


class _Choice(BaseModel):
    version: Literal[1]
    file: str | None
    own_box: str | None = None


def export_pack(game: Game, path: Path) -> None:
    """Write the built-in pack, with its comments."""
    write_new(path, built_in_path(game.id).read_bytes())


def write_new(path: Path, content: bytes) -> None:
    """Raises `PackError` if the file is there already, or cannot be written."""
    if not _create(path, content):
        raise PackError(tr("{file} is there already. Choose another name, or move that file first.", file=path))


def _create(path: Path, content: bytes) -> bool:
    """False if the name is taken."""
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    except OSError as error:
        raise _cannot_write(path, error) from error
    try:
        with file:
            file.write(content)
    except OSError as error:
        with suppress(OSError):
            path.unlink()
        raise _cannot_write(path, error) from error
    return True


def _cannot_write(path: Path, error: OSError) -> PackError:
    return PackError(tr("Cannot write {file}: {cause}.", file=path, cause=system_cause(error)))


@dataclass(frozen=True, slots=True)
class PackShelf:
    """Whatever writes to it raises `PackError` if that fails."""

    packs: Path
    """Where every game's shelf is."""
    game: Game

    @property
    def folder(self) -> Path:
        return self.packs / self.game.id

    def paths(self) -> list[Path]:
        try:
            found = [path for path in self.folder.iterdir() if path.suffix.lower() == SUFFIX and path.name[0] != "."]
        except OSError:
            return []
        return sorted(found, key=lambda path: path.stem.casefold())

    @property
    def chosen(self) -> Path | None:
        """None is the built-in pack. The file may have gone. Raises `PackError` if the choice cannot be read."""
        return self._path(self._read_choice().file)

    @property
    def own_box(self) -> Path | None:
        """The pack that the household has named as its own box."""
        with suppress(PackError):
            return self._path(self._read_choice().own_box)
        return None

    def choose(self, path: Path | None) -> None:
        self._write_choice(path, self.own_box)

    def name_as_own_box(self, path: Path | None) -> None:
        self._write_choice(self.chosen, path)

    def _path(self, name: str | None) -> Path | None:
        return self.folder / Path(name).name if name else None

    def _read_choice(self) -> _Choice:
        record = self.folder / "chosen.json"
        try:
            return (
                _Choice.model_validate_json(read_bytes(record))
                if os.path.lexists(record)
                else _Choice(version=1, file=None)
            )
        except ValueError as error:
            raise cannot_use(
                record, tr("it is damaged") if isinstance(error, ValidationError) else str(error)
            ) from error

    def _write_choice(self, chosen: Path | None, own_box: Path | None) -> None:
        choice = _Choice(version=1, file=chosen.name if chosen else None, own_box=own_box.name if own_box else None)
        try:
            write_atomically(self.made_folder() / "chosen.json", choice.model_dump_json(exclude_defaults=True).encode())
        except OSError as error:
            raise _cannot_write(self.folder / "chosen.json", error) from error

    def holding(self, content: bytes) -> Path | None:
        with suppress(OSError):
            return next((path for path in self.paths() if path.read_bytes() == content), None)
        return None

    def made_folder(self) -> Path:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise _cannot_write(self.folder, error) from error
        return self.folder

    def copy_built_in(self) -> Path:
        return self.add(tr("My pack"), built_in_path(self.game.id).read_bytes())

    def bring_in(self, source: Path) -> Path:
        """Copy a file here, even with mistakes, which can then be mended. Another game's pack is refused."""
        if source.parent.resolve() == self.folder.resolve() and (self.folder / source.name) in self.paths():
            return self.folder / source.name
        try:
            content = read_bytes(source)
            check_size(content)
        except ValueError as error:
            raise cannot_use(source, str(error)) from error
        other = self.game
        with suppress(PackError):
            other = game_of(source)
        if other is not self.game:
            raise cannot_use(source, tr("it is for “{other}”, not {game}", other=other.title, game=self.game.title))
        return self.add(source.stem, content)

    def add(self, name: str, content: bytes) -> Path:
        folder, name = self.made_folder(), name.lstrip(".") or tr("My pack")
        paths = (folder / (f"{name} {copy}{SUFFIX}" if copy > 1 else name + SUFFIX) for copy in count(1))
        return next(path for path in paths if _create(path, content))
