import pytest

from bot.text.in_pairs import SHARE_BLOCKS, scanned


@pytest.mark.parametrize("count", [0, 1, SHARE_BLOCKS, SHARE_BLOCKS + 1, 5 * SHARE_BLOCKS - 1])
def test_every_block_is_scanned_and_they_keep_their_order(count):
    assert list(scanned(str, range(count))) == list(map(str, range(count)))


def test_a_caller_that_stops_leaves_the_rest_unread():
    read = []
    next(scanned(read.append, range(10 * SHARE_BLOCKS)))
    assert len(read) == 2 * SHARE_BLOCKS
