import random
import re

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bot.catalogue import load_catalogue
from bot.text.patterns import compiled, expand
from bot.text.phrases import are_met, folded, needs_of
from bot.text.scanner import CROWD_PATTERNS, MOST_CROWDED_BLOCKS, Scanner
from bot.text.sets import PatternSet, PhraseSet

PIECES = (
    *("abc", "Def", "ghi?", "j k", "lm ?", "no +", "pq+", "rs{0,2}", "tu{2}", "vw*?", "|", "é汉"),
    *("(xyz|uvw)", "(?:one|)", "(two (2|too))?", "[]|)]", "[^(]", r"\.so", r"\x41", r"\d", "."),
)


def test_the_scanner_finds_what_trying_each_pattern_finds():
    catalogue = load_catalogue()
    examples = [text for each in catalogue.signatures.values() for text in each.examples.matches]
    for first in (0, 1, 2):
        text = "\n".join(examples[first::40]).swapcase()[:10_000]
        expected = {source for source in catalogue.triggers if compiled(source).search(text)}
        assert len(expected) > 30
        assert catalogue.scanner.found_in(text) == expected


@pytest.mark.parametrize("place", [0, 8185, 20_000, 40_000])
def test_a_match_is_found_anywhere_in_a_long_text(place):
    text = "x" * place + "no such\nwidget" + "x" * (40_000 - place)
    assert Scanner(["no such widget", "no such gadget"]).found_in(text) == {"no such widget"}


@pytest.mark.parametrize("source", [r"start[\s\S]*finish", "(?s)start.*finish"])
def test_a_pattern_for_many_lines_may_span_the_whole_text(source):
    assert Scanner([source]).found_in("start" + "\nline" * 9000 + " finish") == {source}


@pytest.mark.parametrize("source", ["abc(?i)?", "(" * 1000 + "ab" + ")" * 1000], ids=len)
def test_an_odd_pattern_is_still_found(source):
    assert Scanner([source]).found_in("ab") == {source}


@pytest.mark.parametrize(
    ("source", "text"), [("abc (?i) def", "abc  def"), ("abc\x1fdef", "abc\x1fdef")], ids=ascii
)
def test_odd_white_space_in_a_pattern_does_not_rule_it_out(source, text):
    assert Scanner([source]).found_in(text) == {source}


@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join), st.data())
@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@pytest.mark.slow
def test_the_phrases_of_a_pattern_are_in_whatever_it_matches(source, data):
    text = data.draw(st.from_regex(re.compile(expand(source), re.ASCII), fullmatch=True))
    assume(compiled(source).search(text))
    assert source in Scanner([source]).possible_in(text.encode(errors="replace"))
    assert are_met(needs_of(source), folded(text))


def test_phrases_are_found_alike_with_and_without_the_automaton():
    phrases = {"no such file", "kernel", "Ошибка", "a.b", "страница\u00a01"}
    text = "NO \t such\nFile \u212aernel оШИБКА страница\u00a01 a-b"
    assert PhraseSet(phrases).found_in(text.encode()) == phrases - {"a.b"}
    assert {each for each in phrases if are_met([[[each]]], folded(text))} == phrases - {"a.b"}


def test_phrases_run_across_spaces_and_leave_out_what_is_optional():
    assert needs_of(r"No such files? (here|there)\.so|\d+") == [
        [["no such file"], ["here", "there"], [".so"]],
        [],
    ]
    assert needs_of(r"\Qany|thing\E") == [[]]


def test_a_set_that_runs_out_of_memory_misses_nothing():
    # The first pattern has a million states, and the text visits thousands of them.
    text = "".join(random.Random(0).choices("ab", k=50_000)) + " widget"
    sources = ["a[ab]{20}c", "widget"]
    assert PatternSet(sources, memory=100_000).found_in(text.encode()) == {"widget"}


def test_a_set_that_is_too_large_is_split():
    sources = [f"widget{number}[a-z]{{40}}" for number in range(60)]
    found = PatternSet(sources, memory=100_000).found_in(b"widget59" + b"x" * 40)
    assert found == {sources[59]}


def test_no_patterns_find_nothing():
    assert Scanner([]).found_in("text") == set()


def test_the_scan_of_a_log_made_of_the_patterns_own_words_ends_early():
    words = [f"widget{number}" for number in range(CROWD_PATTERNS + 1)]
    blocks = [" ".join(words).encode()] * 100
    assert len(Scanner(words).found_in_each(blocks, str)) == MOST_CROWDED_BLOCKS
