"""Effects in a word or two, for where their sentences do not fit, and chances in figures."""

from collections.abc import Sequence
from fractions import Fraction

from festival_desktop.engine.messages import Message, Words, listed, say, say_count, together
from festival_desktop.games.heroes_of_the_reef.pack import Effect
from festival_desktop.games.heroes_of_the_reef.rules import wording
from festival_desktop.games.heroes_of_the_reef.terms import Deed

_DICE = (say("Novice die"), say("Initiate die"), say("Elite die"), say("Guild die"))
_WORDS: dict[Deed, tuple[Message, Message]] = {
    "fruit": (say("fruit"), say_count("{n} fruit", "{n} fruit", 0)),
    "shells": (say_count("shell", "shells", 0), say_count("{n} shell", "{n} shells", 0)),
    "charge": (say("shield"), say("shield +{n}")),
    "champion": (say("climb"), say("climb {n}")),
    "stunt": (say("stunt"), say_count("{n} stunt", "{n} stunts", 0)),
    "challenge": (say("challenge"), say_count("{n} challenge", "{n} challenges", 0)),
    "study": (say("study"), say_count("1 of {n} challenge", "1 of {n} challenges", 0)),
    "replace": (say("swap"), say("swap {n}")),
    "refresh": (say("refresh"), say("refresh {n}")),
    "upgrade": (say("upgrade"), say("upgrade {n}")),
    "train": (say("dial"), say("dial +{n}")),
    "marker": (say("flag"), say("go first")),
    "boat": (say("boat"), say("boat +{n}")),
    "buy": (say("buy"), say("buy {n}")),
    "trade": (say("trade"), say("{n} × buy, or fruit")),
    "turn": (say("turn"), say_count("turn {n} die", "turn {n} dice", 0)),
    "reroll": (say("re-roll"), say("re-roll {n}")),
    "lose-die": (say("lose die"), say_count("–{n} die", "–{n} dice", 0)),
    "lose-fruit": (say("lose fruit"), say_count("–{n} fruit", "–{n} fruit", 0)),
    "lose-shells": (say("lose shells"), say_count("–{n} shell", "–{n} shells", 0)),
    "fall": (say("fall"), say("fall {n}")),
    "roll": (say("dice"), say("roll {n} more")),
    "guard": (say("guard"), say("danger –{n}")),
    "calm": (say("calm"), say_count("{n} safe roll", "{n} safe rolls", 0)),
    "discount": (say("bargain"), say("prices –{n}")),
    "pierce": (say("pierce"), say("armour –{n}")),
    "salvage": (say("save"), say_count("save {n} die", "save {n} dice", 0)),
    "style": (say("style"), say("style +{n}")),
    "spirit": (say("Spirit"), say("Spirit +{n}")),
    "leap": (say("leap"), say("leap cost –{n}")),
}
"""For each effect: a bare word, and a few with its number."""
_ONCE: dict[Deed, Message] = {"study": _WORDS["challenge"][1], "trade": say("buy, or fruit")}


def _words(effect: Effect, times: int, numbered: bool) -> Words:
    n = effect.n * times
    if effect.do == "die":
        return _DICE[min(n, len(_DICE)) - 1] if numbered else say("die")
    words = _ONCE[effect.do] if numbered and n == 1 and effect.do in _ONCE else _WORDS[effect.do][numbered]
    return Message(words.template, {"n": n}, words.plural)


def gist(effects: Sequence[Effect], times: int = 1) -> Words:
    return together((_words(effect, times, True) for effect in effects), say(", "))


def caption(effects: Sequence[Effect]) -> Words:
    return together((_words(effect, 1, False) for effect in effects), say(", "))


def opening(effects: Sequence[Effect]) -> Words:
    """The first of them, and a sign of any others, which can go on a line of its own."""
    return together((caption(effects[:1]), " …" * (len(effects) > 1)), "")


def in_full(effects: Sequence[Effect], times: int = 1) -> Words:
    return listed(wording.phrases(effects, times))


def points(count: int) -> Words:
    return say_count("{n} point", "{n} points", count)


def percent(chance: Fraction) -> Words:
    """Only what is certain reads as 0% or 100%."""
    if chance in (0, 1):
        return say("{figure}%", figure=int(100 * chance))
    tenths = round(1000 * chance)
    bound, (whole, tenth) = {0: "<", 1000: ">"}.get(tenths, ""), divmod(min(999, max(1, tenths)), 10)
    figure = say("{whole}.{tenths}", whole=whole, tenths=tenth) if tenth else str(whole)
    return say("{figure}%", figure=together((bound, figure), ""))


def exactly(chance: Fraction) -> Words:
    if chance in (0, 1):
        return say("certain") if chance else say("no chance")
    return say("{ways} in {rolls}", ways=chance.numerator, rolls=chance.denominator)
