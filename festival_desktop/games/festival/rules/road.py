"""The map: Palace, City, Village and Country in a line, with the start and the stages between City and Village."""

from functools import cache

PALACE, CITY, VILLAGE, COUNTRY, BETWEEN = range(5)
PLACES = ("palace", "city", "village", "country", "stage")
_LINKS = ((PALACE, CITY), (CITY, VILLAGE), (VILLAGE, COUNTRY), (CITY, BETWEEN), (VILLAGE, BETWEEN))


@cache
def within_reach(start: int, captain: bool, caravan: bool) -> tuple[int, ...]:
    """The other places at which a turn could end, full or not."""
    links = (*_LINKS, (PALACE, COUNTRY)) if captain else _LINKS
    reached = {start}
    for _ in range(2 if caravan else 1):
        reached |= {place for link in links if reached.intersection(link) for place in link}
    return tuple(sorted(reached - {start}))
