"""The catalogues as data, and a pseudo-language that is made from the template."""

import re
from functools import cache

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from tests.kit import ROOT

SOURCES = {path.parent.parent.name: path for path in sorted(ROOT.glob("i18n/*/LC_MESSAGES/*.po"))}
PSEUDO = "qps"
LONGER = 0.3
_MARKED = str.maketrans("aeiouAEIOU", "áéíóúÁÉÍÓÚ")
_CODES = ("d MMM yyyy",)


@cache
def template():
    with (ROOT / "i18n" / "festival_desktop.pot").open("rb") as file:
        return read_po(file)


@cache
def catalogue(code):
    if code != PSEUDO:
        with SOURCES[code].open("rb") as file:
            return read_po(file)
    made = Catalog(language_team=lengthened("Pseudo"), fuzzy=False)
    for message in filter(lambda message: message.id, template()):
        text = tuple(map(lengthened, message.id)) if message.pluralizable else lengthened(message.id)
        made.add(message.id, text, context=message.context)
    return made


def lengthened(text):
    """Every vowel has an accent, and each word repeats its last letters: "Undo {move}" is "Úndóó {move}"."""
    owed = 0.5

    def stretch(found):
        nonlocal owed
        word = found[0]
        if word.startswith("{"):
            return word
        more, owed = divmod(owed + LONGER * (len(word) + (found.start() > 0)), 1)
        return (word + (2 * word.lower())[2 * len(word) - int(more) :]).translate(_MARKED)

    return text if text in _CODES else re.sub(r"\{\w+\}|[A-Za-z]+", stretch, text)


def unmarked(text):
    """The words that no catalogue of the pseudo-language can have given."""
    return set(re.findall(r"\b\w*[aeiouAEIOU]\w*", text)) if re.search("[aeiouAEIOU]", text) else set()


def compile_into(folder, code):
    path = folder / code / "LC_MESSAGES" / "festival_desktop.mo"
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        write_mo(file, catalogue(code))
