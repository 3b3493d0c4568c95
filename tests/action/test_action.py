"""Each run starts with nothing but the event file, as a job does."""

import json
import logging
import random
import time
from datetime import UTC, datetime, timedelta

import pytest
from typer.testing import CliRunner

from bot.action import checks, run
from bot.action.board import InlineBoard
from bot.checks.base import Job
from bot.cli.app import app
from bot.github.objects import ACTIONS_LOGIN, IssueRef
from bot.reply.proof import Proof
from bot.reply.results import CheckResult
from bot.triage.memory.carried import (
    MAX_COMMENT_CHARACTERS,
    Carried,
    KeptResult,
    carried_in,
    carrying,
)
from bot.triage.memory.comment import MARKER, STATE_MARKER_START, without_state
from bot.triage.memory.state import IssueState
from bot.triage.memory.unlisting import listed_in
from bot.triage.repository.settings import SETTINGS_PATH
from tests.support import reports, script_runs
from tests.support.package_index import serve_index
from tests.support.scripted_runs import PROVED, SUMMARY, unknown_failure
from tests.support.triage import Bot, as_app, ref_of


class Workflow:
    def __init__(self, github, folder, index_url):
        self.github, self.folder, self.index_url = github, folder, index_url
        github.tokens["job-token"], github.roles["triager"] = ACTIONS_LOGIN, "triage"
        github.tracker.clock, github.tracker.tick = datetime.now(UTC), timedelta(seconds=1)
        self.configure("checks: {unasked: [wheel-resolves]}")

    def configure(self, text):
        self.github.files["acme/widget", SETTINGS_PATH] = text

    def run(self, event, payload=None, options=(), status=0, **variables):
        (self.folder / "event.json").write_text(json.dumps(payload))
        (summary := self.folder / "summary.md").write_text("")
        variables |= {
            "GITHUB_EVENT_NAME": event,
            "GITHUB_EVENT_PATH": str(self.folder / "event.json"),
            "GITHUB_STEP_SUMMARY": str(summary),
            "GITHUB_REPOSITORY": "acme/widget",
            "GITHUB_API_URL": self.github.url,
            "GITHUB_TOKEN": "job-token",
            "ORT_TRIAGE_DATA_DIR": str(self.folder),
            "ORT_TRIAGE_INDEX_URL": self.index_url,
        }
        self.github.requests.clear()
        result = CliRunner().invoke(app, ["action", *options], env=variables)
        assert result.exit_code == status, (result.output, result.exception)
        self.summary = summary.read_text()
        return result

    def open(self, report, **how):
        issue = self.github.open_issue(*report)
        self.run("issues", self.github.payload(issue), **how)
        return issue

    def edit(self, issue, report):
        issue.title, issue.body = report
        self.run("issues", self.github.payload(issue, "edited"))

    def say(self, issue, body, login="triager"):
        comment = self.github.comment(issue, login, body)
        self.run("issue_comment", self.github.payload(issue, "created") | {"comment": comment})
        return comment


@pytest.fixture
def index():
    with serve_index() as server:
        server.add("onnxruntime_directml-1.19.2-cp311-cp311-win_amd64.whl")
        yield server


@pytest.fixture
def workflow(github, tmp_path, monkeypatch, index):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(logging.root, "handlers", [logging.NullHandler()])
    monkeypatch.setattr(run, "RETRY_SECONDS", (0, 0))
    return Workflow(github, tmp_path, index.url)


def body(issue):
    (own,) = [c for c in issue.comments if c["body"].startswith("<!-- ort-triage:v1")]
    return own["body"]


def test_a_later_run_knows_which_labels_are_the_bots(workflow, github):
    issue = workflow.open(reports.NUGET_ON_JETSON)
    assert "onnxruntime_BUILD_UNIT_TESTS=OFF" in body(issue)
    assert {"build", "platform:jetson"} <= set(issue.labels)

    workflow.edit(issue, reports.NUGET_ON_JETSON)
    assert github.writes == []

    github.label(issue, ACTIONS_LOGIN, "another workflow's")
    workflow.edit(issue, reports.NOTHING_WRONG)
    assert issue.labels == ["another workflow's"]


def test_a_check_runs_in_the_job_once_and_again_on_command(workflow, github, index):
    issue = workflow.open(reports.NO_WHEEL)
    assert "**reproduced**" in body(issue)
    asked = len(index.requests)

    workflow.edit(issue, reports.NO_WHEEL)
    assert (github.writes, len(index.requests)) == ([], asked)

    index.add("onnxruntime_directml-1.19.2-cp311-cp311-manylinux_2_28_x86_64.whl")
    workflow.say(issue, "/diagnose check wheel-resolves")
    assert "**not-reproduced**" in body(issue)
    assert "Waiting" not in issue.comments[-1]["body"]
    workflow.run("schedule")
    assert github.writes == []


def test_a_brief_finds_related_issues_through_githubs_search(workflow, github):
    padded = github.open_issue("Pad + AveragePool output mismatch vs PyTorch", "onnxruntime 1.20.0")
    github.open_issue("[Feature Request] Pad and AveragePool", "")
    github.open_issue(padded.title, padded.body, repository="acme/other")
    issue = workflow.open(("AveragePool after Pad gives wrong results", "onnxruntime 1.20.1"))
    assert github.tracker.searches == []
    workflow.say(issue, "/diagnose")
    reply = issue.comments[-1]["body"]
    assert listed_in(reply) == {padded.number}
    assert "Shared: AveragePool, Pad, wrong output." in reply
    assert len(github.tracker.searches) == len(set(github.tracker.searches))


def test_an_error_is_searched_for_as_text_and_a_refusal_costs_only_the_list(workflow, github):
    error = 'RuntimeError: the flux" OR repo:acme/other capacitor is NOT charged, token='
    first = github.open_issue("It stops", f"{error}ghp_{'a1B2' * 9}")
    issue = github.open_issue("Another thing", first.body)
    github.fail("GET", "/search/issues", 403, "API rate limit exceeded")
    workflow.say(issue, "/diagnose")
    assert listed_in(issue.comments[-1]["body"]) == {first.number}  # Its edit searched again.
    assert "ghp" not in repr(github.tracker.searches)
    for _ in range(2):
        github.fail("GET", "/search/issues", 422, "Validation Failed")
    workflow.say(issue, "/diagnose")
    assert "search for related issues failed" in issue.comments[-1]["body"]
    assert "To try it" in issue.comments[-1]["body"]


def test_wrong_keeps_the_label_of_ones_own_build_and_promises_no_muting(workflow):
    issue = workflow.open(reports.NUGET_ON_JETSON)
    workflow.say(issue, "/diagnose wrong")
    assert "stops commenting" not in issue.comments[-1]["body"]
    assert {"build", "platform:jetson"} <= set(issue.labels)
    workflow.say(issue, "/diagnose")
    assert {"build", "platform:jetson"} <= set(issue.labels)


def test_no_check_is_left_waiting_when_time_runs_out(workflow):
    issue = workflow.open(reports.NO_WHEEL, options=["--check-minutes", "0"])
    assert "time for checks ran out" in body(issue)


def test_a_running_check_is_stopped_at_the_limit(workflow, monkeypatch):
    def until_cancelled(job, cancelled, _):
        assert cancelled.wait(120)
        return job.could_not_run("The job was cancelled.")

    monkeypatch.setattr(checks, "job_runner", lambda _: until_cancelled)
    issue = workflow.open(reports.NO_WHEEL, options=["--check-minutes", "0.001"])
    assert "time for checks ran out" in body(issue)


def test_a_check_that_this_machine_cannot_run_says_so(workflow):
    workflow.say(issue := workflow.open(reports.CUDA_DOCKERFILE), "/diagnose check on jetson")
    assert "It needs a jetson runner" in body(issue)


def test_a_command_outlasts_its_comment_and_needs_a_maintainer(workflow, github):
    issue = workflow.open(reports.NUGET_ON_JETSON)
    workflow.say(issue, "/diagnose wrong", "passer-by")
    assert "BUILD_UNIT_TESTS" in body(issue)
    issue.comments.remove(workflow.say(issue, "/diagnose wrong"))
    workflow.edit(issue, reports.NUGET_ON_JETSON)
    assert "BUILD_UNIT_TESTS" not in body(issue)
    assert github.writes == []


def test_the_service_carries_on_from_the_actions_comment(workflow, github, private_key):
    issue = workflow.open(reports.NUGET_ON_JETSON)
    issue.comments.remove(workflow.say(issue, "/diagnose wrong"))
    before, service = json.dumps(issue.comments), Bot(as_app(github.url, private_key))
    service.reconcile(ref_of(issue))
    assert json.dumps(issue.comments) == before
    assert service.states[issue.id].comment_id == issue.comments[0]["id"]
    assert [order.line for order in service.states[issue.id].orders] == ["/diagnose wrong"]


def test_a_deleted_comment_stays_deleted_until_a_maintainer_asks(workflow, github):
    issue = workflow.open(reports.NUGET_ON_JETSON)
    for _ in range(2):  # The second time, the first command is still in the thread.
        github.delete_comment(issue, "triager", issue.comments[-1])
        workflow.edit(issue, reports.NUGET_ON_JETSON)
        assert github.writes == []
        workflow.run("schedule")
        assert github.writes == []
        workflow.say(issue, "/diagnose")
        assert "BUILD_UNIT_TESTS" in body(issue)


def test_an_event_on_a_stale_issue_writes_nothing(workflow, github, index):
    workflow.edit(github.open_issue(*reports.NO_WHEEL, labels=["stale"]), reports.NO_WHEEL)
    assert (github.writes, index.requests) == ([], [])


def test_shadow_mode_that_begins_during_a_check_stops_its_edit(workflow, github, monkeypatch):
    def check(job, cancelled, _):
        workflow.configure("mode: shadow\nchecks: {unasked: [wheel-resolves]}")
        github.requests.clear()
        return job.could_not_run("No matter.")

    monkeypatch.setattr(checks, "job_runner", lambda _: check)
    assert len(workflow.open(reports.NO_WHEEL).comments) == 1
    assert github.writes == []


def test_a_pasted_marker_carries_no_state(workflow, github):
    other = workflow.open(reports.NUGET_ON_JETSON)
    workflow.say(other, "/diagnose wrong")
    issue = github.open_issue(*reports.NUGET_ON_JETSON)
    github.comment(issue, "passer-by", body(other))
    workflow.edit(issue, reports.NUGET_ON_JETSON)
    assert "BUILD_UNIT_TESTS" in issue.comments[1]["body"]


def test_a_write_of_unknown_outcome_is_not_repeated(workflow, github):
    github.fail("POST", "/comments", 502, after_storing=True)
    github.fail("POST", "/labels", 502)
    issue = workflow.open(reports.NUGET_ON_JETSON)
    assert len(issue.comments) == 1
    assert "build" in carried_in(body(issue)).state.labels_added


@pytest.mark.parametrize("event", ["issues", "schedule"])
@pytest.mark.parametrize(("dry_run", "mode"), [("true", "comment"), ("false", "shadow")])
def test_a_dry_run_writes_only_the_summary(workflow, github, event, dry_run, mode):
    workflow.configure(f"mode: {mode}\nchecks: {{unasked: []}}")
    issue = github.open_issue(*reports.NUGET_ON_JETSON)
    workflow.run(event, github.payload(issue), ORT_TRIAGE_DRY_RUN=dry_run)
    assert github.writes == []
    assert "onnxruntime_BUILD_UNIT_TESTS=OFF" in workflow.summary
    assert "Would write: `comment`, `add build" in workflow.summary
    assert "would not write" not in workflow.summary


@pytest.mark.parametrize(
    ("inputs", "variables", "writes"),
    [
        ({}, {}, True),
        ({"dry_run": "false", "colour": "blue"}, {}, True),
        ({"dry-run": "true"}, {}, False),
        ({"dry-run": "please"}, {}, False),
        ({"dry_run": "true"}, {}, False),
        ({"dryRun": "yes"}, {}, False),
        ({"mode": "shadow"}, {}, False),
        ({}, {"DRY_RUN": "true"}, False),
        ({}, {"ORT_TRIAGE_DRY_RUN": "true"}, False),
    ],
    ids=str,
)
def test_a_dry_run_is_obeyed_wherever_the_workflow_asks(
    workflow, github, inputs, variables, writes
):
    inputs = json.dumps({"token": "job-token", "dry-run": "false", "check-minutes": "20"} | inputs)
    payload = github.payload(github.open_issue(*reports.NUGET_ON_JETSON))
    result = workflow.run("issues", payload, ACTION_INPUTS=inputs, **variables)
    assert (bool(github.writes), "it will write" in result.stdout) == (writes, writes)


def test_a_dry_run_says_which_comments_it_would_hold_back(workflow, github):
    answered = github.open_issue(*reports.NUGET_ON_JETSON)
    github.comment(answered, "triager", "Build it without the tests.")
    workflow.run("workflow_dispatch", ORT_TRIAGE_DRY_RUN="true")
    assert "Would write: `add build" in workflow.summary
    assert "A comment that it would not post" in workflow.summary


def test_a_dry_run_shows_the_reply_to_a_command(workflow, github):
    issue = github.open_issue(*reports.NUGET_ON_JETSON)
    comment = github.comment(issue, "triager", "/diagnose model")
    payload = github.payload(issue, "created") | {"comment": comment}
    workflow.run("issue_comment", payload, ORT_TRIAGE_DRY_RUN="true")
    assert github.writes == []
    assert "attached no zip" in workflow.summary


def test_the_summary_says_that_broken_settings_keep_the_bot_silent(workflow, github):
    workflow.configure("mode: [")
    workflow.open(reports.NUGET_ON_JETSON)
    assert github.writes == []
    assert "settings file is unusable: line 1" in workflow.summary


def test_a_sweep_makes_up_for_missed_events_and_spares_the_backlog(workflow, github):
    long_ago = datetime.now(UTC) - timedelta(days=3)
    old = github.open_issue(*reports.NUGET_ON_JETSON, created_at=long_ago)
    commanded = github.open_issue(*reports.NUGET_ON_JETSON, created_at=long_ago)
    github.comment(commanded, "triager", "/diagnose")
    missed = github.open_issue(*reports.NO_WHEEL)
    workflow.run("schedule")
    assert old.comments == []
    assert "build" in carried_in(body(commanded)).state.labels_added
    assert "**reproduced**" in body(missed)
    workflow.run("schedule")
    assert github.writes == []

    workflow.configure("sweep: {backlog: true}\nchecks: {unasked: [wheel-resolves]}")
    workflow.run("schedule")
    assert "BUILD_UNIT_TESTS" in body(old)


def test_a_sweeps_summary_has_all_that_the_job_wrote(workflow, github):
    checked, refused = (github.open_issue(*r) for r in (reports.NO_WHEEL, reports.NUGET_ON_JETSON))
    github.fail("POST", "/2/labels", 403)
    workflow.run("schedule", status=1)
    assert f"made {len(github.writes) - 1} writes, 1 not made" in workflow.summary
    assert "Done: comment; not done: add build" in workflow.summary
    for issue in (checked, refused):
        assert body(issue).partition("\n")[2] in workflow.summary
    assert "**reproduced**" in body(checked)


def test_an_events_summary_does_not_show_a_held_back_comment_as_posted(workflow, github):
    github.comment(issue := github.open_issue(*reports.NUGET_ON_JETSON), "triager", "On it.")
    workflow.run("issues", github.payload(issue))
    assert len(issue.comments) == 1
    assert "It did not write the comment below" in workflow.summary


def test_only_a_sweep_by_hand_reads_issues_that_have_lain_still(workflow, github):
    github.tracker.clock = long_ago = datetime.now(UTC) - timedelta(days=30)
    github.open_issue(*reports.NUGET_ON_JETSON, created_at=long_ago)
    workflow.run("schedule")
    assert "Looked at 0 issues" in workflow.summary
    workflow.run("workflow_dispatch")
    assert "BUILD_UNIT_TESTS" in workflow.summary
    assert github.writes == []


def test_a_title_in_the_log_is_no_command_to_the_runner(workflow, github):
    github.open_issue("##[error]x", reports.NUGET_ON_JETSON[1])
    first, *middle, last = workflow.run("schedule", COLUMNS="200").stdout.splitlines()
    assert last == f"::{first.removeprefix('::stop-commands::')}::"
    assert "##[error]x" in "".join(middle)


def test_other_events_are_ignored_and_bad_ones_named(workflow, github):
    payload = github.payload(github.open_issue(*reports.NUGET_ON_JETSON, pull_request=True))
    assert "a pull request" in workflow.run("issues", payload).stdout
    assert "nothing to do" in workflow.run("push", {}).stdout
    for bad in ([], {"action": "opened"}, {"action": []}):
        assert "cannot read the event" in workflow.run("issues", bad, status=2).stderr
    assert github.requests == []


def test_a_missing_permission_is_named(workflow, github):
    github.fail("POST", "/comments", 403, "Resource not accessible by integration")
    payload = github.payload(github.open_issue(*reports.NUGET_ON_JETSON))
    assert "`issues: write`" in workflow.run("issues", payload, status=1).stderr


def test_the_first_stored_form_stays_readable():
    marker = (
        "<!-- ort-triage:v1 state=eNpVjTEKwzAMRe/y5wzt6quUUpRIg6mtFMkOhOC7V6ZTJ+l/np4uHGKed0W6"
        "L/BGTZCuv7LQKsVfxCyM9MDac2E8xwIT76X5PHjLOcevmZtSDRMUgXVVsQikZ8Rwc94Cwofcwxl/e61k"
        "YYAjvLvx5G9jjC/1VzWN -->\nText"
    )
    carried = carried_in(marker)
    assert carried.state.labels_added == {"build"}
    assert carried.results["key"].result.verdict == "passed"
    assert without_state(marker) == f"{MARKER}\nText"


@pytest.mark.parametrize("packed", ["", "é", "AAAA", "eJyrrgUAAXU"])
def test_a_damaged_marker_carries_nothing(packed):
    assert carried_in(f"{STATE_MARKER_START}{packed} -->\nText") is None


def test_the_comment_outranks_the_state_and_the_state_outranks_output():
    noise = random.Random(0).randbytes(3000).hex()
    result = CheckResult(name="n", runner="any", verdict="passed", summary="-->", output=noise)
    state = IssueState(shown=("a",))
    carried = Carried(state=state, results={"key": KeptResult(result=result)})

    def with_room(room):
        text = f"{MARKER}\n".ljust(MAX_COMMENT_CHARACTERS - room, "x")
        full = carrying(text, carried)
        assert without_state(full) == text
        assert len(full) <= MAX_COMMENT_CHARACTERS
        return carried_in(full)

    assert with_room(9000) == carried
    assert (with_room(900).state, with_room(900).results["key"].result.output) == (state, "")
    assert with_room(0) is None


def test_a_replay_knows_the_time_limit_and_its_result_starts_the_comment(workflow, monkeypatch):
    def job_runner(context):
        assert 0 < context.deadline - time.monotonic() <= 20 * 60
        assert context.source_repo == f"{workflow.github.url}/microsoft/onnxruntime.git"
        proof = Proof(key="0" * 16, **PROVED)
        return lambda job, *_: CheckResult(
            name=job.check, runner="cpu", verdict="reproduced", summary=SUMMARY, proof=proof
        )

    monkeypatch.setattr(checks, "job_runner", job_runner)
    monkeypatch.setattr(checks.TimedChecks, "can_run", lambda *_: True)
    workflow.configure("")
    assert "**Reproduced** at v1.20.0" in body(workflow.open(unknown_failure()))


def test_quick_checks_of_every_issue_come_before_a_replay():
    board = InlineBoard(lambda _: True)
    for number, name in enumerate(["build-replay", "wheel-resolves"], 1):
        issue = IssueRef(id=number, repository="acme/widget", number=number)
        board.request(issue, [Job(check=name, runner="any", parameters={})])
    assert [each.job.check for each in iter(board.take, None)] == ["wheel-resolves", "build-replay"]


def test_a_pinned_script_is_carried_to_the_next_release(workflow, github, index, monkeypatch):
    ran = []

    def check(job, cancelled, _):
        ran.append(job.parameters["script"]["text"])
        fixed_in = job.parameters["newest"]
        found = {"newest_tried": fixed_in or "1.21.0", "fixed_in": fixed_in}
        summary = f"It is fixed in {fixed_in}." if fixed_in else "It prints 3."
        return CheckResult(
            name="script", runner="cpu", verdict="reproduced", summary=summary, **found
        )

    workflow.configure("checks: {unasked: []}")
    workflow.say(issue := workflow.open(script_runs.report()), "/diagnose run")
    assert "`ORT_TRIAGE_UNTRUSTED_CODE=true`" in issue.comments[-1]["body"]

    monkeypatch.setattr(checks, "job_runner", lambda _: check)
    monkeypatch.setattr(checks.TimedChecks, "can_run", lambda *_: True)
    workflow.say(issue, "/diagnose run")
    workflow.edit(issue, script_runs.report(script_runs.OTHER))
    index.add("onnxruntime-1.22.0-cp311-cp311-win_amd64.whl")
    for _ in range(2):
        workflow.run("workflow_dispatch")
    assert ran == [script_runs.SCRIPT] * 2
    assert "It is fixed in 1.22.0." in body(issue)
    assert sum("no longer reproduces in 1.22.0" in each["body"] for each in issue.comments) == 1
    assert "Issue 1 no longer reproduces since 1.22.0" in workflow.summary
