from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from festival_desktop.engine.chance import Chance, derive_seed


def test_it_gives_splitmix64s_reference_values():
    chance = Chance(1234567)
    assert [chance.below(2**64) for _ in range(3)] == [6457827717110365317, 3203168211198807973, 9817491932198370423]


@settings(derandomize=True, max_examples=50, deadline=None, database=None)
@given(st.integers(), st.lists(st.integers(), max_size=30))
def test_a_shuffle_keeps_every_item(seed, items):
    shuffled = items.copy()
    Chance(seed).shuffle(shuffled)
    assert sorted(shuffled) == sorted(items)


def test_every_order_is_about_as_likely():
    chance, orders = Chance(1), Counter()
    for _ in range(6000):
        items = [1, 2, 3]
        chance.shuffle(items)
        orders[tuple(items)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_derived_seeds_do_not_collide():
    assert len({derive_seed(seed, a, b) for seed in range(10) for a in range(10) for b in range(10)}) == 1000
