"""What `/diagnose` tells a maintainer of a failure with no known cause."""

import pytest

from bot.diagnosis.gist import Gist, likeness
from bot.service.store.issues.briefs import brief_of
from bot.service.store.issues.links import ListingStore, note_gone
from bot.triage.memory.unlisting import unlisted
from tests.support import threads
from tests.support.script_runs import fenced
from tests.support.scripted_runs import ON_WINDOWS, by_bot, diagnosis, unknown_failure
from tests.support.triage import ref_of

pytestmark = pytest.mark.slow

LEADS = {
    **{"commit": "a" * 40, "label": "v1.20.1", "main": "b" * 40},
    "sites": [{"kind": "raises", "path": "onnxruntime/core/flux.cc", "line": 7}],
}
PADDED = "Pad + AveragePool output mismatch vs PyTorch", "onnxruntime 1.20.0"
POOLED = "AveragePool after Pad gives wrong results", "onnxruntime 1.20.1"
FROM_SOURCE = "I build onnxruntime from source on Ubuntu 24.04, and it stops."
LOADS = "import onnxruntime\nonnxruntime.InferenceSession('big.onnx')\n"


@pytest.mark.parametrize("state", ["open", "closed"])
def test_leads_come_only_on_request_and_only_in_the_reply(tracker, state):
    issue = tracker.open(threads.UNKNOWN, state=state)
    assert (tracker.take(), by_bot(issue)) == (None, [])
    assert "being searched" in tracker.say(issue, "/diagnose")
    tracker.hand_in(tracker.take(), name="leads", verdict="passed", summary="Ok.", leads=LEADS)
    (reply,) = by_bot(issue)
    assert f"/blob/{'a' * 40}/onnxruntime/core/flux.cc#L7" in reply
    assert "flux.cc" in brief_of(tracker.installed.engine, issue.id)


def test_a_known_cause_or_a_request_starts_no_search(tracker):
    for each in (threads.DOCKER, ("[Feature Request] A faster Pad", "Please add one.")):
        assert "To try it" not in tracker.say(tracker.open(each), "/diagnose")
    assert tracker.take() is None


def test_related_issues_are_leads_and_are_taken_back_when_they_go(tracker):
    others = [("Pad is slow", "onnxruntime 1.20.0"), ("[Feature Request] Pad and AveragePool", "")]
    first, second, *_ = map(tracker.open, (PADDED, POOLED, *others))
    assert "Issue" not in diagnosis(second)
    reply = tracker.say(first, "/diagnose")
    assert (reply.count("Issue "), f"Issue {second.number}" in reply) == (1, True)
    assert "Shared: Pad, AveragePool, wrong output." in reply
    assert "Related" not in unlisted(reply, [second.number])
    engine = tracker.installed.engine
    assert f"Issue {first.number}" in brief_of(engine, second.id)
    with engine.begin() as connection:
        note_gone(connection, [first.repository], second.number)
    assert ListingStore(engine).owed(ref_of(first)) == {second.number}


def test_one_operator_and_some_error_do_not_relate_two_issues():
    folded = Gist(("Gemm",), symptom="error", words=("gemm", "alpha"))
    assert likeness(folded, Gist(("Gemm",), symptom="error", words=("gemm", "bias"))) == (0, ())
    assert likeness(folded, Gist(("Gemm",), symptom="error", words=("alpha",)))[0]


@pytest.mark.parametrize(
    ("issue", "said"),
    [
        (
            ("Wrong results", fenced(f"import onnx\nonnx.save(1, 'big.onnx')\n{LOADS}")),
            "`/diagnose run` runs",
        ),
        (unknown_failure(), "`/diagnose build` builds it with the reporter's"),
        (("[Build] It fails with CUDA 13.2", FROM_SOURCE), "`/diagnose build --use_cuda` builds"),
        (("[Build] The OpenVINO EP fails to build", FROM_SOURCE), "no runner has OpenVINO"),
        (("[Build] It fails on LoongArch", FROM_SOURCE), "can compile for loongarch64"),
        (("Build fails on Ubuntu", FROM_SOURCE), "`/diagnose build` builds"),
        (ON_WINDOWS, "not of a Linux build"),
        (("Wrong results", fenced(LOADS)), "loads `big.onnx`, and does not make it"),
        (("Wrong results with the CoreML provider", fenced(LOADS)), "no runner has CoreML"),
        (PADDED, "No Python or JavaScript"),
    ],
)
def test_the_command_that_would_try_it_or_why_none_can(tracker, issue, said):
    assert said in tracker.say(tracker.open(issue), "/diagnose").partition("**To try it:**")[2]
