"""The language in use. `tr` translates at once; rules use `messages.say`, which translates when shown."""

import gettext
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

from festival_desktop import resources

DOMAIN = "festival_desktop"
SOURCE_LANGUAGE = "en"
TRANSLATIONS = ("de", "es", "id")
"""The languages that every build must have, which `selftest` holds it to."""
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
ISOLATE, END_ISOLATE = "\u2068", "\u2069"
_ISOLATED = re.compile(f"{ISOLATE}[^{END_ISOLATE}]*{END_ISOLATE}")
_RIGHT_TO_LEFT = frozenset(("R", "AL", "AN"))
NAME = "name"
"""The context of the names in a pack. It keeps a name that someone has made up from being taken for another text."""
_HOLD_NAMES = frozenset(("card", "cards", "goal", "monster", "power", "space", "spaces", "stunt"))
"""The placeholders that stand for a pack's names. A saved journal holds those as they are in the pack."""
_catalogue = _UNTRANSLATED = gettext.NullTranslations()
_code = SOURCE_LANGUAGE
_forgetters: list[Callable[[], None]] = []
P = ParamSpec("P")
T = TypeVar("T")


def languages() -> list[str]:
    """The codes of the languages that can be shown."""
    built = resources.CATALOGUES.glob(f"*/LC_MESSAGES/{DOMAIN}.mo")
    return [SOURCE_LANGUAGE, *sorted(path.parent.parent.name for path in built)]


def language_name(code: str) -> str:
    """In that language itself, from its catalogue's header."""
    header = gettext.translation(DOMAIN, resources.CATALOGUES, [code], fallback=True).info()
    return "English" if code == SOURCE_LANGUAGE else header.get("language-team", code)


def set_language(code: str) -> None:
    global _catalogue, _code
    _code = code
    if code == SOURCE_LANGUAGE:
        _catalogue = _UNTRANSLATED
    else:
        _catalogue = gettext.translation(DOMAIN, resources.CATALOGUES, [code], fallback=True)
    for clear in _forgetters:
        clear()


def current_language() -> str:
    return _code


def is_translated() -> bool:
    return isinstance(_catalogue, gettext.GNUTranslations)


def cached_in_this_language(function: Callable[P, T]) -> Callable[P, T]:
    """For a function whose results hold translated text."""
    cached = lru_cache(maxsize=512)(function)
    _forgetters.append(cached.cache_clear)
    return cast("Callable[P, T]", cached)


def isolated(text: str) -> str:
    """Right-to-left text is marked off, so that it cannot change the order of the sentence round it."""
    if text.isascii() or _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, _ISOLATED.sub("", text))):
        return text
    return f"{ISOLATE}{text}{END_ISOLATE}"


def fill(template: str, values: Mapping[str, object]) -> str:
    """Replace each {name} once. Unlike `str.format`, it is safe on a template that came from a file."""
    if not values:
        return template
    text, places = _split(template)
    for name, following in places:
        text += (isolated(str(values[name])) if name in values else f"{{{name}}}") + following
    return text


@lru_cache(maxsize=1024)
def _split(template: str) -> tuple[str, tuple[tuple[str, str], ...]]:
    """The words before the first placeholder, and then each placeholder with the words after it."""
    first, *rest = _PLACEHOLDER.split(template)
    return first, tuple(zip(rest[::2], rest[1::2], strict=True))


def tr(text: str, /, **values: object) -> str:
    if text and _catalogue is not _UNTRANSLATED:
        text, values = _catalogue.gettext(text), dict(_with_names(values))
    return fill(text, values) if values else text


def tr_as(context: str, text: str, /) -> str:
    """Translate a text that has another sense elsewhere. `context` tells the translator which this is."""
    return _catalogue.pgettext(context, text)


def tr_name(name: str) -> str:
    """A name from a pack. One that no built-in pack has stays as it is."""
    return _catalogue.pgettext(NAME, name)


def tr_count(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Translate a text whose form depends on `count`, which fills {n}."""
    return fill(_catalogue.ngettext(singular, plural, count), {**_with_names(values), "n": count})


def _with_names(values: Mapping[str, object]) -> Mapping[str, object]:
    if _HOLD_NAMES.isdisjoint(values) or not is_translated():
        return values
    return {key: _names(str(value)) if key in _HOLD_NAMES else value for key, value in values.items()}


def _names(listed: str) -> str:
    """One name, or a list of them."""
    joints = tr(", "), tr("{others} and {last}", others="", last="")
    return "".join(map(tr_name, re.split(f"({'|'.join(map(re.escape, joints))})", listed)))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def joined(texts: Iterable[str], stop: str = ".") -> str:
    """One line, with a pause after each text."""
    parts = [line.strip() for text in texts for line in text.split("\n") if line.strip()]
    return " ".join([part if part.endswith(tuple(".,:;!?…")) else part + stop for part in parts[:-1]] + parts[-1:])
