import pytest

from tests.support.signatures import diagnose_with

ERROR = "error: widget not found"


def ids(diagnosis):
    return [finding.id for finding in diagnosis.findings]


def test_evidence_is_the_cleaned_line_from_the_body():
    log = f"ok\n#7 12.50 \x1b[31m{ERROR}\x1b[0m in /opt\nok"
    assert diagnose_with(log, title="widget not found").findings[0].evidence == f"{ERROR} in /opt"


def test_a_false_condition_rules_out_and_explains():
    diagnosis = diagnose_with(f"CUDA 11.8\n{ERROR}", widget={"when": {"cuda": ">=12"}})
    assert ids(diagnosis) == []
    assert (
        diagnosis.explanations[0].reason == "their CUDA is 11.8, and this cause needs 12 or newer"
    )


def test_an_unknown_condition_is_stated_but_a_requirement_is_not_met():
    assumed = diagnose_with(ERROR, widget={"when": {"cuda": ">=12"}})
    assert assumed.findings[0].assumptions == ("CUDA `>=12`",)
    assert ids(diagnose_with(ERROR, widget={"requires": {"cuda": ">=12"}})) == []


@pytest.mark.parametrize(("version", "fires"), [("1.16.3", True), ("1.17.0", False)])
def test_a_release_with_the_fix_is_not_diagnosed(version, fires):
    diagnosis = diagnose_with(f"onnxruntime {version}\n{ERROR}", widget={"fixed_in": "1.17.0"})
    assert [f.fix for f in diagnosis.findings] == ["Install the widget.\nFixed in 1.17.0."] * fires


def test_the_root_cause_outranks_an_earlier_symptom():
    signatures = {"symptom": {"match": ["build failed"], "rank": "symptom"}, "widget": {}}
    assert ids(diagnose_with(f"build failed\n{ERROR}", **signatures)) == ["widget"]
    assert ids(diagnose_with("build failed", **signatures)) == ["symptom"]


def test_outranks_beats_position():
    signatures = {"early": {"match": ["first"]}, "widget": {"outranks": ["early"]}}
    assert ids(diagnose_with(f"first\n{ERROR}", **signatures)) == ["widget"]


def test_the_deciding_fact_is_asked_for_only_while_unknown():
    rivals = {
        "old": {"when": {"cuda": "<12"}, "ask": "cuda"},
        "recent": {"when": {"cuda": ">=12"}, "ask": "cuda"},
    }
    unsure = diagnose_with(ERROR, **rivals)
    assert ids(unsure) == ["old", "recent"]
    assert "nvcc --version" in unsure.question.command
    sure = diagnose_with(f"{ERROR}\nCuda compilation tools, release 12.4", **rivals)
    assert (ids(sure), sure.question) == (["recent"], None)


def test_two_logs_can_hold_two_failures_but_one_log_holds_one():
    signatures = {"widget": {}, "gadget": {"match": ["gadget is broken"]}}
    one = f"```\n{ERROR}\ngadget is broken\n```"
    two = f"```\n{ERROR}\n```\nElsewhere:\n```\ngadget is broken\n```"
    assert ids(diagnose_with(one, **signatures)) == ["widget"]
    assert ids(diagnose_with(two, **signatures)) == ["widget", "gadget"]


@pytest.mark.parametrize(
    ("title", "more", "fires"),
    [
        ("What does this message mean?", "", True),
        ("Wrong output on CUDA", "", False),
        ("It stops", "ValueError: bad shape", False),
        ("[Performance] widget not found", "", True),
    ],
)
def test_a_warning_counts_only_when_it_is_the_subject(title, more, fires):
    diagnosis = diagnose_with(f"W: widget not found\n{more}", title, widget={"rank": "warning"})
    assert bool(diagnosis.findings) is fires


def test_a_stock_answer_is_not_given_to_someone_with_their_own_analysis():
    body = f"{ERROR}\n\n### Root cause\nThe loader skips it."
    assert ids(diagnose_with(body, widget={"rank": "symptom"})) == []
    assert ids(diagnose_with(body)) == ["widget"]


def test_a_stock_answer_is_not_given_to_a_request_for_a_change():
    assert (
        ids(diagnose_with(ERROR, "[Web] Warn when it is absent", widget={"rank": "symptom"})) == []
    )


def test_a_match_does_not_run_from_the_title_into_the_body():
    assert ids(diagnose_with("not found here", title="About the widget")) == []


def test_a_title_does_not_swallow_the_match_in_the_body():
    found = diagnose_with("error 7 in widget", "é error 7", widget={"match": ["error 7 .*widget"]})
    assert [finding.evidence for finding in found.findings] == ["error 7 in widget"]


def test_a_fault_described_in_passing_is_not_the_subject():
    widget = {"describes": ["lost my widget"]}
    assert ids(diagnose_with("I once lost my widget.", "Wrong output", widget=widget)) == []
    assert ids(diagnose_with("I lost my widget.", "Help", widget=widget)) == ["widget"]


@pytest.mark.parametrize(
    ("sequel", "fires"),
    [
        ("After a reinstall that went away. Now:\nValueError: bad shape", False),
        (f"I thought I fixed it, but:\n{ERROR}", True),
        ("I worked around it by hand.", True),
    ],
)
def test_an_error_that_the_reporter_got_past_does_not_lead(sequel, fires):
    assert bool(diagnose_with(f"{ERROR}\n{sequel}").findings) is fires


@pytest.mark.parametrize(
    ("body", "fires"),
    [
        ("It does not fall back to CPU.", False),
        ("There is no `widget error` in the log.", False),
        ("It does not work and falls back to CPU.", True),
        ("It will not build, with an error.", True),
        ("There is no single library.", True),
        ("To avoid a widget error we renamed it.", False),
        ("Is a widget error a problem for the DLL?", False),
        ("Is there a fix for the widget error?", True),
        ("I would expect it to fall back to CPU.", False),
        ("How to avoid a widget error?", True),
        ("At first I got a widget error, which I fixed.", False),
        ("At first it worked, but now I get a widget error.", True),
        ("I got a widget error, which I fixed by hand.", True),
        ("Earlier it was fine. It falls back to CPU until I restart.", True),
    ],
)
def test_a_description_counts_only_when_the_reporter_has_the_fault(body, fires):
    describes = ["falls? back to CPU", "widget error", "build, with an error", "single library"]
    assert bool(diagnose_with(body, "Help", widget={"describes": describes}).findings) is fires


@pytest.mark.parametrize(
    ("cause", "fires"), [("It has a different version.", False), ("It spoils the output.", True)]
)
def test_bad_results_need_a_cause_that_explains_results(cause, fires):
    widget = {"describes": ["old widget"], "cause": cause}
    assert bool(diagnose_with("An old widget.", "Output is zero", widget=widget).findings) is fires


@pytest.mark.parametrize("title", ["Conv returns zeros", "Deadlock at exit"])
def test_a_warning_does_not_explain_misbehaviour(title):
    assert not diagnose_with("widget not found", title, widget={"rank": "warning"}).findings


@pytest.mark.parametrize(
    ("title", "fires"),
    [
        ("Misleading error when the file is empty", False),
        ("The error message for widgets should say which", False),
        ("RFC: bundle widgets", False),
        ("Confusing message: widget not found", True),
    ],
)
def test_asking_for_a_clearer_message_is_not_asking_what_it_means(title, fires):
    assert bool(diagnose_with(ERROR, title).findings) is fires


def test_a_tracking_issue_gets_no_diagnosis():
    assert not diagnose_with(ERROR, "Tracking: wheels", widget={"answers_requests": True}).findings


def test_only_an_error_line_counts_when_the_title_is_about_the_documents():
    widget = {"describes": ["no widget"]}
    assert not diagnose_with("It says no widget.", "Typo in the guide", widget=widget).findings
    assert diagnose_with(ERROR, "Typo in the guide", widget=widget).findings


def test_a_feature_request_gets_no_diagnosis():
    assert ids(diagnose_with(ERROR, title="[Feature Request] Ship the widget")) == []


@pytest.mark.parametrize("title", ["[js] feature request: widgets", "Should show a warning"])
def test_a_request_gets_only_an_answer_that_is_meant_for_requests(title):
    assert not diagnose_with("error: widget not found", title).findings
    assert diagnose_with("widget not found", title, widget={"answers_requests": True}).findings


@pytest.mark.parametrize(
    ("title", "fires"), [("no widget", True), ("slow with no widget", False), ("Help", False)]
)
def test_on_the_performance_form_a_description_counts_only_as_the_subject(title, fires):
    found = diagnose_with("no widget", f"[Performance] {title}", a={"describes": ["no widget"]})
    assert bool(found.findings) == fires


@pytest.mark.parametrize(
    "title", ["Is there a way to check the supported opset?", "How to query X"]
)
def test_an_error_that_only_shows_why_a_call_is_wanted_is_an_aside(title):
    found = diagnose_with("error: widget not found", title, widget={"answers_requests": True})
    assert (found.findings, found.asides) == ((), {"widget"})


def test_on_a_maintainers_issue_only_an_error_line_counts():
    widget = {"describes": ["lost my widget"]}
    assert ids(diagnose_with("I lost my widget", widget=widget)) == ["widget"]
    assert ids(diagnose_with("I lost my widget", error_lines_only=True, widget=widget)) == []
    assert ids(diagnose_with(ERROR, error_lines_only=True, widget=widget)) == ["widget"]


REMEDIES = [
    {"text": "Skip.", "build": {"set": {"--compile_no_warning_as_error": None}}},
    {"text": "Swap.", "tried": ["added swap"]},
]


@pytest.mark.parametrize(
    ("report", "advice"),
    [
        ("./build.sh --update", ["Skip.", "Swap."]),
        ("./build.sh --compile_no_warning_as_error", ["Swap."]),
        ("onnxruntime 1.12.0\n./build.sh --update", ["Swap."]),  # That release lacks the option.
        ("I added swap.", ["Skip."]),
        ("./build.sh --compile_no_warning_as_error\nI added swap.", []),
    ],
)
def test_never_advises_what_was_done_or_cannot_be(report, advice):
    findings = diagnose_with(f"{report}\n{ERROR}", widget={"fix": REMEDIES}).findings
    assert [each.text for finding in findings for each in finding.remedies] == advice


def test_a_capture_that_a_shell_would_act_on_stays_out_of_commands():
    widget = {
        "match": [r"(?P<file>\S+) not found"],
        "fix": [{"text": "Delete it.", "run": "rm {file}"}, {"text": "Clean."}],
    }
    assert diagnose_with("a/b.o not found", widget=widget).findings[0].remedies[0].run == "rm a/b.o"
    assert diagnose_with("a;reboot not found", widget=widget).findings[0].fix == "Clean."


def test_of_too_many_signatures_those_of_the_best_rank_are_weighed(monkeypatch):
    monkeypatch.setattr("bot.diagnosis.engine.MOST_SIGNATURES", 2)
    diagnosis = diagnose_with("widget not found", a={}, b={}, z={"rank": "defect"})
    assert [each.id for each in diagnosis.explanations] == ["z", "a"]


def test_a_typed_failure_sets_a_signature_off_in_any_tools_words():
    wanted = {"match": [], "failures": [{"kind": "install", "package": "widget.*"}]}
    for line in (
        "ERROR: No matching distribution found for widget_gpu==1.0",
        "Unable to find installation candidates for widget (1.0)",
    ):
        assert [each.evidence for each in diagnose_with(line, widget=wanted).findings] == [line]
    assert not diagnose_with("No matching distribution found for a-widget", widget=wanted).findings
