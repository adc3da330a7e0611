"""The page's own words, in the app's language."""

from festival_desktop.engine.language import cached_in_this_language, current_language, tr


@cached_in_this_language
def page_words() -> dict[str, str]:
    return {
        "language": current_language(),
        "typeCode": tr("Type the code that the laptop shows."),
        "findCode": tr("It is on the Phones page, under the picture to scan."),
        "join": tr("Join"),
        "joining": tr("You are joining"),
        "whoAreYou": tr("Who are you?"),
        "pickSeat": tr("Pick your seat"),
        "thisIsMe": tr("This is me"),
        "private": tr("Only this phone will show your cards."),
        "waitForStart": tr("You have your seat. The game starts on the laptop."),
        "hand": tr("Hand"),
        "board": tr("Board"),
        "journal": tr("Journal"),
        "rules": tr("Rules"),
        "yourTurn": tr("Your turn"),
        "choices": tr("Choices on the board"),
        "hint": tr("Hint"),
        "undo": tr("Undo"),
        "close": tr("Close"),
        "zoomIn": tr("Zoom in"),
        "zoomOut": tr("Zoom out"),
        "asText": tr("Read as text"),
        "search": tr("Search the rules and cards"),
        "notFound": tr("Nothing has all of those words. Try fewer, or a word from a card."),
        "nothingYet": tr("Nothing has happened."),
        "reconnecting": tr("Reconnecting…"),
        "seatKept": tr("Your seat is kept."),
        "playAgain": tr("Keep this page open for the next game."),
    }
