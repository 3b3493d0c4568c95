"""An error line is answered only if it is the subject, and the answer is new to the reporter."""

import pytest

from tests.support.signatures import diagnose_with

LINE = "Non-zero status code returned while running Tile node. Status Message: widget not found"
ERROR = f"```\n[E:onnxruntime:, sequential_executor.cc:572 ExecuteKernel] {LINE}\n```\n"
FIX = [{"text": "Set `widget.search_path`."}, {"text": "Export the model again."}]
OLD = "### ONNX Runtime Version or Commit ID\n\n1.20.0\n\n### Describe the issue\n\n"
IN_THE_CODE = "`core/framework/loader.cc` frees the handle twice."


def is_answered(body, title="It stops", **fields):
    return bool(diagnose_with(body, title, widget={"fix": FIX, **fields}).findings)


@pytest.mark.parametrize(
    "remark",
    [
        IN_THE_CODE,
        "The handle is freed in `loader.cc:120` and again on the way out.",
        "`Loader::Release` runs twice.",
        "https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/core/a.cc#L12 runs twice.",
        "It gets here too early:\n```cpp\nORT_RETURN_IF_NOT(handle, name);\n```",
        "```diff\n--- a/onnxruntime/core/a.cc\n+++ b/onnxruntime/core/a.cc\n-  Free();\n```",
        "**Root cause:** the second free, added in #12345.",
        "I have opened PR #12345 for it.",
        "Setting widget.search_path works around it.",
        "I pass a deliberately invalid shape.",
        "onnxruntime 1.19.2 works, and 1.20.0 fails.",
        "The model loads with ORT_DISABLE_ALL.",
        "It runs fine on the CPU EP, but fails on CUDA.",
    ],
)
def test_a_general_answer_is_not_for_one_who_has_gone_further(remark):
    assert is_answered(ERROR)
    assert not is_answered(ERROR + remark)


@pytest.mark.parametrize(
    "remark",
    [
        "It is thrown in `sequential_executor.cc:572`.",
        "I call `Ort::Session` from `main.cpp`.",
        "Is it related to PR #12345?",
        "Does `core/framework/loader.cc` look in the working directory?",
        "See PR #12345.\n\n### Proposed solution\n\nNo idea",
        "Setting widget.search_path does not work around it.",
        "It fails with ORT_DISABLE_ALL too.",
        "It does not work on the CPU EP either.",
    ],
)
def test_what_only_looks_like_an_analysis_changes_nothing(remark):
    assert is_answered(ERROR + remark)


@pytest.mark.parametrize(
    ("remark", "cause"),
    [
        ("onnxruntime 1.19.2 works, and 1.20.0 fails.", "Newer releases check the widget."),
        ("The model loads with ORT_DISABLE_ALL.", "A fusion drops the widget."),
        ("It runs fine on the CPU EP.", "This provider needs a widget."),
    ],
)
def test_an_answer_that_explains_the_difference_is_given(remark, cause):
    assert is_answered(ERROR + remark, cause=cause)


@pytest.mark.parametrize(
    "fields", [{"fixed_in": "1.21.0"}, {"fix": "Upgrade to 1.21 or later."}], ids=str
)
def test_a_release_is_news_only_if_it_is_known_to_be_later(fields):
    assert is_answered(OLD + ERROR + IN_THE_CODE, **fields)
    assert not is_answered(ERROR + IN_THE_CODE, **fields)
    assert not is_answered(OLD.replace("1.20.0", "1.22.0") + ERROR + IN_THE_CODE, **fields)


@pytest.mark.parametrize(("later", "expected"), [("1.22.0", False), ("1.21.0-dev.20250101", True)])
def test_a_fix_is_not_offered_to_one_who_sees_the_fault_after_it(later, expected):
    body = f"{OLD}{ERROR}onnxruntime {later} fails as well."
    assert is_answered(body, fixed_in="1.21.0") == expected


@pytest.mark.parametrize(
    ("title", "lead_in", "expected"),
    [
        ("Softmax gives wrong results", "On another machine:", False),
        ("Softmax is 3x slower", "On another machine:", False),
        ("Softmax gives a wrong shape, and the next node fails", "It says:", True),
        ("It aborts", "I could not test an older release, which says:", False),
        ("It aborts", "This one is probably unrelated:", False),
        ("It aborts", "Is this unrelated?", True),
        ("It aborts", "The CPU correctly rejects it:", False),
        ("It aborts", "It does not fail cleanly:", True),
        ("Tile aborts instead of returning an error", "With other axes:", False),
        ("Add an option to skip it", "## Proposal\n\nA flag. Today:", False),
    ],
)
def test_an_error_that_is_not_the_subject(title, lead_in, expected):
    assert is_answered(f"{lead_in}\n{ERROR}", title) == expected


def test_a_long_report_is_not_answered_on_a_few_words_in_its_body():
    described = {"match": None, "describes": ["widget vanishes"]}
    body = "My widget vanishes. " + "Here is one more remark. " * 80
    assert is_answered(body[:100], **described)
    assert not is_answered(body, **described)
    assert is_answered(body, "The widget vanishes", **described)


@pytest.mark.parametrize(
    ("remark", "is_given"),
    [
        ("It fails with ORT_DISABLE_ALL too.", False),
        ("I get the same error with optimizations off.", False),
        ("The same model loads with ORT_DISABLE_ALL.", True),
        ("It also works without optimizations.", True),
        ("I have not tried ORT_DISABLE_ALL.", True),
    ],
)
def test_an_optimizer_is_not_blamed_for_what_also_fails_without_it(remark, is_given):
    fix = [{"text": "Turn it off.", "run": 'load(path, disabled_optimizers=["WidgetFusion"])'}]
    assert is_answered(ERROR + remark, fix=fix, rank="defect") == is_given


def test_a_message_quoted_from_cmakes_source_yields_to_a_real_error():
    quoted = 'The file has this:\n```\nmessage(FATAL_ERROR "widget not found")\n```\n'
    assert is_answered(quoted)
    assert not is_answered(f"{quoted}```\nfoo.cc:3:1: error: 'Bar' does not name a type\n```")


@pytest.mark.parametrize(
    ("title", "expected"), [("CoreML: bad shape", False), ("Input shape", True)]
)
def test_a_providers_name_does_not_make_a_warning_the_subject(title, expected):
    warning = {"match": ["CoreML skips this input shape"], "rank": "warning"}
    body = f"{ERROR}\n{'Then more. ' * 40}\nCoreML skips this input shape"
    assert is_answered(body, title, **warning) == expected
