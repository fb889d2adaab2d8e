"""The generator behind samples and trials shuffles evenly."""

from collections import Counter

from fluxx_core.engine.model.chance import key_from
from fluxx_core.sampling.quick_chance import FOR_DEALING, FOR_TRIALS, quick_chance


def chi_square(counts, cells):
    expected = counts.total() / cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_each_order_is_as_likely_and_the_streams_of_a_key_are_unrelated():
    pairs = Counter(
        tuple(
            "".join(quick_chance(key_from(seed), stream).shuffled([*"abc"]))
            for stream in (FOR_DEALING, FOR_TRIALS)
        )
        for seed in range(7_200)
    )
    assert len(pairs) == 36 and chi_square(pairs, 36) < 67  # chance passes this once in 1,000


def test_each_card_is_as_likely_at_each_place_of_shuffle_after_shuffle():
    chance = quick_chance(b"\0", FOR_DEALING)
    assert chance.copy().shuffled([*range(10)]) == chance.shuffled([*range(10)])
    places = Counter(
        each for _ in range(3_000) for each in enumerate(chance.shuffled([*range(10)]))
    )
    assert len(places) == 100 and chi_square(places, 100) < 140
