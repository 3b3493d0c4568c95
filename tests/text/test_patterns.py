import re

import pytest

from bot.text.known_needs import known_needs
from bot.text.patterns import Pattern, compiled
from bot.text.phrases import needs_of

TEXT = "caf\u00e9 12 \u65e5\u672c <a>\n3 \U0001f600 <" + "b" * 3000 + "> "


@pytest.mark.parametrize("source", [r"(\d)(\d)?", r"<[^>]*>|(?P<sign>\d)", r"^\d|>\x20$", r"(\d*)"])
def test_matches_are_those_of_pythons_re_also_in_a_crowd(source):
    text = (TEXT.replace("b" * 3000, "") * 250) + ("" if "*)" in source else TEXT * 2)
    ours, theirs = Pattern(source), re.compile(source, re.MULTILINE)

    def described(matches):
        return [(m.start(), m.end(), m.group(), m.groups(), m.groupdict()) for m in matches]

    assert described(ours.finditer(text)) == described(theirs.finditer(text))
    assert ours.sub("-", text) == ours.sub(lambda _: "-", text) == theirs.sub("-", text)


def test_half_a_surrogate_pair_moves_no_position():
    assert Pattern("b").search("\ud800\u00e9b").start() == 2


@pytest.mark.parametrize("text", ["a NO \t such\nWidget 7 b", "no such gadget 7", "\ud83d", ""])
def test_knowing_its_phrases_changes_no_answer(text, monkeypatch):
    source = r"no such widget (\d)"

    def answers():
        found = [Pattern(source).search(text), *Pattern(source).finditer(text)]
        return [each and each.group(1) for each in found], Pattern(source).sub("-", text)

    expected = answers()
    monkeypatch.setitem(known_needs(), source, needs_of(source))
    assert answers() == expected


def test_a_signatures_pattern_captures_only_by_name():
    found = compiled(r"(a|b)+ (?P<version>\d+)(x)?").search("ab 12")
    assert (found.groups(), found.groupdict()) == (("12",), {"version": "12"})
