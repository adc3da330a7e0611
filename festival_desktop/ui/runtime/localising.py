"""Choosing the window's language, for our own texts and for Qt's dialogs."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from festival_desktop.engine.language import SOURCE_LANGUAGE, languages, set_language
from festival_desktop.ui.paint.picture_cache import PICTURES


@cache
def _translator() -> QTranslator:
    return QTranslator(QCoreApplication.instance())


def meant(choice: str) -> str:
    """With no choice, or one that is not there, it is the first of the system's languages that can be shown."""
    wishes = (choice, *(tag.partition("-")[0] for tag in QLocale.system().uiLanguages()))
    known = languages()
    return next((code for code in wishes if code in known), SOURCE_LANGUAGE)


def decimal(figure: str) -> str:
    """With a decimal comma, where the language has one."""
    return figure.replace(".", QLocale().decimalPoint())


def use_language(choice: str) -> None:
    """Screens that are already there must be built again."""
    code, translator = meant(choice), _translator()
    set_language(code)
    system, own = QLocale.system(), QLocale(code)
    # The system's own object would take its months and figures from other variables than its language.
    QLocale.setDefault(QLocale(system.name()) if system.language() == own.language() else own)
    PICTURES.clear()
    QCoreApplication.removeTranslator(translator)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if code != SOURCE_LANGUAGE and translator.load(f"qtbase_{code}", folder):
        QCoreApplication.installTranslator(translator)
