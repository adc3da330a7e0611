"""Collects the translatable texts into i18n/, and compiles the translations there."""

import sys
import tomllib
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parents[2]
TEMPLATE = ROOT / "i18n" / "festival_desktop.pot"


def extract() -> Catalog:
    catalogue = Catalog(project="Festival Desktop", charset="utf-8")
    keywords: dict[str, Any] = {"tr": None, "say": None, "tr_count": (1, 2), "say_count": (1, 2)}
    keywords |= dict.fromkeys(("tr_as", "say_as"), ((1, "c"), 2))
    for file, _, message, _, context in extract_from_dir(ROOT / "festival_desktop", keywords=keywords):
        add(catalogue, message, Path(file), context)
    for pack in sorted((ROOT / "assets" / "packs").glob("*.toml")):
        for text in pack_texts(pack):
            add(catalogue, text, pack.relative_to(ROOT))
        for name in pack_names(pack):
            add(catalogue, name, pack.relative_to(ROOT), "name")
    for course in sorted((ROOT / "assets" / "lessons").glob("*.toml")):
        for text in course_texts(course):
            add(catalogue, text, course.relative_to(ROOT))
    return catalogue


def add(catalogue: Catalog, text: str | tuple[str, ...], file: Path, context: str | None = None) -> None:
    """gettext knows a message by its singular alone, so two with different plurals would become one."""
    known = catalogue.get(text, context)
    if known and isinstance(text, tuple) and known.pluralizable and tuple(known.id) != text:
        raise ValueError(f"{file}: “{text[0]}” has two plurals, “{known.id[1]}” and “{text[1]}”. Reword one singular.")
    message = catalogue.add(text, locations=[(file.as_posix(), 0)], context=context)
    message.flags.discard("python-format")  # Babel takes "95% interval" for one.


def course_texts(path: Path) -> list[str]:
    course = tomllib.loads(path.read_text("utf-8"))
    entries = [entry for chapter in course["chapters"] for entry in (chapter, *chapter["steps"])] + course["tips"]
    entries += [note for entry in entries for note in entry.get("notes", ())]
    return [entry[key] for entry in entries for key in ("title", "say", "why") if key in entry]


def pack_texts(path: Path) -> list[str]:
    return [entry[key] for entry in _entries(path) for key in ("title", "about") if key in entry]


def pack_names(path: Path) -> list[str]:
    """Something real, which has an `about` to describe it, keeps its own name in every language."""
    return [entry["name"] for entry in _entries(path) if "name" in entry and "about" not in entry]


def _entries(path: Path) -> list[dict[str, Any]]:
    lists = [value for value in tomllib.loads(path.read_text("utf-8")).values() if isinstance(value, list)]
    return [entry for entries in lists for entry in entries]


def write_template() -> None:
    with TEMPLATE.open("wb") as file:
        write_po(file, extract(), width=120, omit_header=True, sort_by_file=True, include_lineno=False)


def compile_translations(folder: Path = TEMPLATE.parent, into: Path | None = None) -> None:
    """Beside their sources, or in the same places under `into`."""
    for source in folder.glob("*/LC_MESSAGES/*.po"):
        target = (into or folder) / source.relative_to(folder).with_suffix(".mo")
        target.parent.mkdir(parents=True, exist_ok=True)
        with source.open("rb") as text, target.open("wb") as compiled:
            write_mo(compiled, read_po(text))


if __name__ == "__main__":
    {"extract": write_template, "compile": compile_translations}[sys.argv[1]]()
