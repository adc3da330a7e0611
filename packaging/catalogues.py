"""Collects the translatable texts into i18n/, and compiles the translations there."""

import sys
import tomllib
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
TEMPLATE = ROOT / "i18n" / "festival_desktop.pot"


def extract() -> Catalog:
    catalogue = Catalog(project="Festival Desktop", charset="utf-8")
    keywords = {"tr": None, "say": None, "tr_count": (1, 2), "say_count": (1, 2)}
    for file, _, message, _, _ in extract_from_dir(ROOT / "festival_desktop", keywords=keywords):
        catalogue.add(message, locations=[(Path(file).as_posix(), 0)])
    for pack in sorted((ROOT / "assets" / "packs").glob("*.toml")):
        for text in pack_texts(pack):
            catalogue.add(text, locations=[(pack.relative_to(ROOT).as_posix(), 0)])
    for course in sorted((ROOT / "assets" / "lessons").glob("*.toml")):
        for text in course_texts(course):
            catalogue.add(text, locations=[(course.relative_to(ROOT).as_posix(), 0)])
    return catalogue


def course_texts(path: Path) -> list[str]:
    course = tomllib.loads(path.read_text("utf-8"))
    entries = [entry for chapter in course["chapters"] for entry in (chapter, *chapter["steps"])] + course["tips"]
    return [entry[key] for entry in entries for key in ("title", "say", "why") if key in entry]


def pack_texts(path: Path) -> list[str]:
    """An entry's `title` and `about` are prose. The rest of a pack is numbers, ids and proper names."""
    lists = [value for value in tomllib.loads(path.read_text("utf-8")).values() if isinstance(value, list)]
    return [entry[key] for entries in lists for entry in entries for key in ("title", "about") if key in entry]


def write_template() -> None:
    with TEMPLATE.open("wb") as file:
        write_po(file, extract(), width=120, omit_header=True, sort_by_file=True, include_lineno=False)


def compile_translations(folder: Path = TEMPLATE.parent) -> None:
    for source in folder.glob("*/LC_MESSAGES/*.po"):
        with source.open("rb") as text, source.with_suffix(".mo").open("wb") as compiled:
            write_mo(compiled, read_po(text))


if __name__ == "__main__":
    {"extract": write_template, "compile": compile_translations}[sys.argv[1]]()
