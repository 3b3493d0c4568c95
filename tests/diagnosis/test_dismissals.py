"""Who gets no stock answer: one who knows better, and one who reports on another package."""

import pytest

from tests.support.signatures import diagnose_with

ERROR = "```\nerror: widget not found\n```\n"
REMEDIES = [{"text": "Set `widget.search_path`."}, {"text": "Pass `--bundle_widget`."}]
CAUSE = "\n\n### Root cause\n\nThe loader frees the handle twice."


def remedies(body, title="It stops", **fields):
    findings = diagnose_with(body, title, widget={"fix": REMEDIES, **fields}).findings
    return len(findings[0].remedies) if findings else 0


@pytest.mark.parametrize(
    ("remark", "left"),
    [
        ("Should I set widget.search_path?", 2),
        ("Setting `widget.search_path` does not help.", 1),
        ("I tried widget.search_path, and it still stops.", 1),
        ("I know of widget.search_path. That makes no difference.", 1),
        ("Neither widget.search_path nor anything else is set. Rebooting did not help.", 2),
        ("I already tried `widget.search_path` and `--bundle_widget`.", 0),
        (f"Adding widget.search_path does not load it.{CAUSE}", 0),
        ("This is not #1, which was about the installer.", 0),
        ("It is different from https://github.com/microsoft/onnxruntime/issues/1.", 0),
        ("This is not #12.", 2),
        ("It looks like #1.", 2),
    ],
)
def test_what_the_reporter_has_ruled_out_is_not_advised(remark, left):
    assert remedies(ERROR + remark) == left


def test_an_option_that_is_the_subject_has_not_been_tried_as_a_remedy():
    body = f"{ERROR}Setting widget.search_path does not work."
    assert remedies(body, "widget.search_path is ignored") == 2


@pytest.mark.parametrize(
    ("analysis", "is_answered"),
    [
        ("", True),
        (CAUSE, False),
        ("\n\n**Suggested fix:** check the handle.", False),
        (" I traced it to the loader.", False),
        (" The root cause is unclear to me.", True),
        (" What the cause is, I cannot tell.", True),
    ],
)
def test_a_reporter_who_names_the_cause_gets_no_answer_on_words_alone(analysis, is_answered):
    described = {"match": None, "describes": ["widget vanishes"]}
    assert bool(remedies(f"My widget vanishes.{analysis}", **described)) == is_answered


@pytest.mark.parametrize(
    ("said", "is_answered"),
    [
        ('helper.make_node("Widget", ["x"], ["y"])', False),
        ('helper.make_node("Gadget", ["x"], ["y"])', True),
        ('onnxruntime 1.20.0\nhelper.make_node("Widget", ["x"], ["y"])', True),
    ],
)
def test_one_who_made_the_failing_node_is_told_only_of_a_later_release(said, is_answered):
    body = f"{said}\n```\nerror: Widget not found\n```\n"
    assert bool(remedies(body, fixed_in="1.21.0")) == is_answered


def test_the_release_with_the_fix_is_told_even_to_them():
    assert remedies(f"onnxruntime 1.20.0\n{ERROR}{CAUSE}", fixed_in="1.21.0")


@pytest.mark.parametrize(
    ("fields", "is_answered"),
    [
        ({}, True),
        ({"fixed_in": "1.21.0"}, False),
        ({"fix": "Install `onnxruntime-gpu` instead."}, False),
        ({"fix": "Upgrade to 1.22 or later."}, False),
        ({"fix": "Build again.", "build": {"set": {"--skip_tests": None}}}, False),
        ({"match": None, "describes": ["widget not found"]}, False),
        ({"also": ["genai"], "fix": "Install `onnxruntime-gpu` instead."}, True),
    ],
)
def test_advice_on_our_own_releases_is_not_for_another_package(fields, is_answered):
    assert bool(remedies(f"import onnxruntime_genai as og\n{ERROR}", **fields)) == is_answered
    assert remedies(f"import onnxruntime\n# Not through genai.\n{ERROR}", **fields)
