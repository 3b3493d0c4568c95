from threading import Event

import pytest

from bot.action.checks import TimedChecks
from bot.checks.base import Check, Job, Outcome, Parameters
from bot.checks.running import run_job
from bot.cli.operator.runner import _context
from bot.config.settings import load_settings
from bot.reply.results import Verdict
from bot.runner.this_machine import offer_of
from bot.service.store.jobs.runners import known_runners
from bot.service.worker.job_upkeep import job_threads
from bot.tools.context import Context
from bot.tools.machine import UNTRUSTED_CODE, Machine
from bot.triage.jobs.offers import fleet_for, untaken

STRANGERS = Job(check="model", runner="cpu", parameters={}, needs=(UNTRUSTED_CODE,))


@pytest.mark.parametrize(
    ("setting", "takers"),
    [
        (None, set()),
        ("UNTRUSTED_CODE", {"runner"}),
        ("UNTRUSTED_CODE_BESIDE_CREDENTIALS", {"worker", "action"}),
    ],
)
def test_each_opt_in_reaches_only_its_own_processes(setting, takers, engine, monkeypatch):
    monkeypatch.setattr("bot.tools.configured_context.detect_machine", lambda _: Machine())
    monkeypatch.setattr("bot.tools.configured_context.why_no_untrusted_code", lambda: None)
    if setting:
        monkeypatch.setenv(f"ORT_TRIAGE_{setting}", "true")
    settings = load_settings()
    job_threads(settings, engine, Event())
    with engine.connect() as connection:
        (local,) = known_runners(connection, 0)
    takes = {
        "runner": offer_of(_context(settings)).takes(STRANGERS),
        "worker": local.offer.takes(STRANGERS),
        "action": TimedChecks(settings, 1).can_run(STRANGERS),
    }
    assert {name for name, does in takes.items() if does} == takers


@pytest.mark.parametrize(
    ("tools", "verdict"), [((), Verdict.COULD_NOT_RUN), ((UNTRUSTED_CODE,), Verdict.PASSED)]
)
def test_a_runner_checks_again_whatever_the_server_says_that_the_job_needs(tools, verdict):
    class Script(Parameters):
        def needs(self):
            return frozenset({UNTRUSTED_CODE})

    class Scripted(Check):
        def run(self, parameters, context):
            return Outcome(Verdict.PASSED, "It ran.")

    job = Job(check="script", runner="any", parameters={}, needs=())
    context = Context(catalogue=None, machine=Machine(tools=frozenset(tools)))
    assert run_job(job, context, [Scripted("script", __name__, Script, list)]).verdict is verdict


def test_only_a_fleet_whose_rule_says_so_is_started_for_it():
    assert fleet_for(STRANGERS, {"cpu": ["big"]}) is None
    assert fleet_for(STRANGERS, {"cpu": ["big"], UNTRUSTED_CODE: ["spare"]}) == ["spare"]


def test_without_a_taker_the_answer_says_how_to_get_one():
    assert "`ORT_TRIAGE_UNTRUSTED_CODE=true`" in untaken(STRANGERS).summary


def test_an_opt_in_counts_for_nothing_without_the_whole_sandbox(monkeypatch, tmp_path, caplog):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("ORT_TRIAGE_UNTRUSTED_CODE", "true")
    assert not offer_of(_context(load_settings())).takes(STRANGERS)
    assert "takes no untrusted code: bubblewrap is not installed" in caplog.text
