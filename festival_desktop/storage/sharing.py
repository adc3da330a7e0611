"""A pack and its photos as one file: a zip of `pack.toml` and `photos/NAME.jpg`."""

import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from festival_desktop.engine.errors import PackError
from festival_desktop.engine.language import tr
from festival_desktop.storage.archive import Limits, opened_archive, write_archive
from festival_desktop.storage.files import read_bytes, system_cause
from festival_desktop.storage.folder import DataFolder
from festival_desktop.storage.packs.files import cannot_use, game_of
from festival_desktop.storage.packs.photos import LONGEST_SIDE, keep_photo, name_of, photos_in, whole_jpeg
from festival_desktop.storage.packs.shelf import PackShelf
from festival_desktop.storage.packs.text import decode, parse, shortened

SUFFIX = ".festival-pack"
LIMITS = Limits(files=2000, megabytes=500, each_megabytes=2)
_PACK = "pack.toml"
_PHOTO = re.compile(r"photos/([0-9a-f]{24})\.jpg")


def is_shared_pack(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def share(pack: Path, folder: DataFolder, path: Path) -> None:
    """Raises `PackError`. A photo that is missing here is left out."""

    def files() -> Iterator[tuple[str, bytes]]:
        yield _PACK, content
        for name in sorted(set(photos_in(parse(decode(content))))):
            if _PHOTO.fullmatch(place := f"photos/{name}.jpg") and (folder.packs / place).is_file():
                yield place, (folder.packs / place).read_bytes()

    try:
        content = read_bytes(pack)
        write_archive(path, files())
    except ValueError as error:
        raise cannot_use(pack, str(error)) from error
    except OSError as error:
        raise PackError(tr("Cannot write {file}: {cause}.", file=path.name, cause=system_cause(error))) from error


def receive(path: Path, folder: DataFolder) -> tuple[PackShelf, Path]:
    """Puts it on its game's shelf, unless it is there.

    All is checked before anything is written. Raises `PackError`.
    """
    try:
        with opened_archive(path, LIMITS) as archive, TemporaryDirectory() as scratch:
            if _PACK not in archive.namelist():
                raise ValueError(tr("it holds no pack"))
            (pack := Path(scratch, _PACK)).write_bytes(content := archive.read(_PACK))
            shelf = PackShelf(folder.packs, game_of(pack))
            photos = {found[0]: found[1] for found in map(_PHOTO.fullmatch, archive.namelist()) if found}
            for place, name in photos.items():
                picture = whole_jpeg(photo := archive.read(place))
                if not picture or name_of(photo) != name or max(picture.width, picture.height) > LONGEST_SIDE:
                    raise ValueError(tr("its picture “{path}” is damaged", path=shortened(place)))
            for place in photos:
                keep_photo(folder.photos, archive.read(place))
    except ValueError as error:
        raise cannot_use(path, *getattr(error, "mistakes", [str(error)])) from error
    return shelf, shelf.holding(content) or shelf.add(path.stem, content)
