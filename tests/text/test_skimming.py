import pytest

from bot.text.skimming import STRETCH_BLOCKS, STRETCHES_AT_ONCE, first_sightings, skimmed


def words(data):
    return set(data.decode().split())


@pytest.mark.parametrize("count", [0, 1, STRETCH_BLOCKS * STRETCHES_AT_ONCE + 1])
def test_the_blocks_keep_their_order(count):
    blocks = [b"%d" % number for number in range(count)]
    assert list(skimmed(words, blocks, bool)) == list(map(words, blocks))


def test_a_stretch_with_nothing_new_is_passed_over():
    blocks = [b"old"] * (3 * STRETCH_BLOCKS - 1) + [b"new"]
    counts = list(map(len, first_sightings(words, blocks, 2)))
    assert counts == [1] * STRETCH_BLOCKS + [0] * STRETCH_BLOCKS + [1] * STRETCH_BLOCKS


def test_a_caller_that_stops_leaves_the_rest_unread():
    read = []
    next(skimmed(read.append, [b""] * (STRETCH_BLOCKS * STRETCHES_AT_ONCE * 3), bool))
    assert len(read) == STRETCHES_AT_ONCE
