from dataclasses import field, replace

import pytest

from bot.immutable import immutable, immutable_by_keywords


@immutable
class Point:
    x: int
    secret: str = field(default="", repr=False)
    note: str = field(default="", compare=False)


@immutable_by_keywords
class Named(Point):
    name: str = ""
    tags: list = field(default_factory=list, compare=False, repr=False)


def test_it_compares_and_hashes_by_its_class_and_compared_fields():
    assert len({Point(1), Point(1, note="n"), Point(2), Point(1, "s"), Named(1)}) == 4
    assert replace(Point(1), x=2) == Point(2)


def test_it_shows_no_hidden_field():
    assert repr(Named(1, "s", name="a")) == "Named(x=1, note='', name='a')"


@pytest.mark.parametrize(
    ("values", "named"), [((1, "s", "n", "a"), {}), ((), {}), ((1,), {"x": 1}), ((1,), {"y": 1})]
)
def test_it_refuses_the_arguments_that_a_dataclass_refuses(values, named):
    with pytest.raises(TypeError):
        Named(*values, **named)


def test_a_factory_makes_a_value_for_each():
    assert Named(1).tags == []
    assert Named(1).tags is not Named(1).tags
