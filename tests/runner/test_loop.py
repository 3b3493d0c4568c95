from dataclasses import replace
from threading import Event, Thread

import pytest

from bot.catalogue import load_catalogue
from bot.checks.base import Job, Lease
from bot.checks.registry import all_checks
from bot.reply.results import Verdict
from bot.runner import loop
from bot.runner.local import lanes, local_runners
from bot.runner.loop import Runner, TurnedAway
from bot.runner.this_machine import offer_of
from bot.tools.context import Context
from bot.tools.machine import Machine, RunnerKind
from tests.support.jobs import CPU, JOB, PASSED, World
from tests.support.service import PATIENCE_SECONDS, eventually

LEASE = Lease(token="t", job=JOB, seconds=0.01)


class Source:
    """Each method gives its scripted answers in turn, and then True."""

    def __init__(self, **answers):
        self.answers, self.results = {"take": [LEASE]} | answers, []
        self.called = {name: Event() for name in ("take", "renew", "release", "finish")}

    def answer(self, name):
        answer = self.answers[name].pop(0) if self.answers.get(name) else True
        if isinstance(answer, Exception):
            raise answer
        self.called[name].set()
        return answer

    def take(self, runner, offer):
        return self.answer("take")

    def renew(self, runner, token, so_far):
        self.so_far = so_far
        return self.answer("renew")

    def release(self, runner, token):
        return self.answer("release")

    def finish(self, runner, token, result):
        self.results.append(result)
        return self.answer("finish")


class UntilCancelled:
    was_cancelled = False

    def __call__(self, job, cancelled, tell):
        self.was_cancelled = cancelled.wait(PATIENCE_SECONDS)
        return PASSED


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    monkeypatch.setattr(loop, "AFTER_FAILURE_SECONDS", 0)


def test_a_job_outlives_a_failed_renewal_and_its_result_a_failed_delivery():
    source = Source(take=[OSError(), LEASE], renew=[OSError()], finish=[OSError()])

    def run(job, cancelled, tell):
        renewed = source.called["renew"].wait(PATIENCE_SECONDS)
        return job.could_not_run(f"{renewed} {cancelled.is_set()}\ud800")

    Runner("r", CPU, source, run).run_until(source.called["finish"])
    assert [result.summary for result in source.results] == ["True False"] * 2


def test_an_early_result_goes_with_the_next_renewal():
    source = Source()
    source.so_far = None

    def run(job, cancelled, tell):
        tell(job.could_not_run("Early\x1b"))
        eventually(lambda: source.so_far)
        return PASSED

    Runner("r", CPU, source, run).run_once(Event())
    assert (source.so_far.summary, source.results) == ("Early", [PASSED])


def test_a_job_that_is_no_longer_ours_is_stopped():
    source, run = Source(renew=[True, False]), UntilCancelled()
    assert Runner("r", CPU, source, run).run_once(Event())
    assert (run.was_cancelled, source.results) == (True, [])


def test_a_runner_that_is_stopped_gives_its_job_back():
    source, run = Source(), UntilCancelled()
    Runner("r", CPU, source, run).run_until(source.called["renew"])
    assert source.called["release"].is_set()
    assert source.results == []
    eventually(lambda: run.was_cancelled)


def test_a_revoked_runner_stops_its_job_and_ends():
    run = UntilCancelled()
    with pytest.raises(TurnedAway):
        Runner("r", CPU, Source(renew=[TurnedAway()]), run).run_until(Event())
    eventually(lambda: run.was_cancelled)


def test_every_job_has_exactly_one_lane():
    whole = offer_of(Context(load_catalogue(), machine=Machine(l4t="36.4")))
    for check in all_checks():
        for kind in RunnerKind:
            job = Job(check=check.name, runner=kind, parameters={})
            assert sum(lane.takes(job) for lane in lanes(whole)) == (kind != "gpu")


def test_long_jobs_do_not_hold_up_quick_ones(engine):
    world, stop = World(engine), Event()
    jobs = [
        Job(check=check, runner=kind, parameters={"number": number})
        for check, kind in [("source-build", "cpu"), ("wheel-runs", "cpu"), ("wheel-needs", "any")]
        for number in range(3)
    ]
    world.request(1, *jobs)

    def run(job, cancelled, tell):
        return PASSED if job.runner == "any" else UntilCancelled()(job, cancelled)

    runners = [
        replace(each, run=run) for each in local_runners(world.leases, Context(load_catalogue()))
    ]
    threads = [Thread(target=runner.run_until, args=(stop,)) for runner in runners]
    for thread in threads:
        thread.start()
    try:
        eventually(lambda: world.request(1, *jobs) == [Verdict.PLANNED] * 6 + [Verdict.PASSED] * 3)
    finally:
        stop.set()
        for thread in threads:
            thread.join()
