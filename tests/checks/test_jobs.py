from types import SimpleNamespace
from typing import Literal

import pytest

from bot.checks import plan_checks
from bot.checks.base import Check, Job, Outcome, Parameters
from bot.checks.inquiry import Instruction
from bot.checks.running import run_job
from bot.reply.results import Verdict
from bot.tools.context import Context, CouldNotRun

UNASKED = SimpleNamespace(instruction=Instruction())
CONTEXT = Context(catalogue=None)


class Fruit(Parameters):
    name: Literal["apple", "pear"]


def check(run=None, names=()):
    class Taste(Check):
        def run(self, parameters, context):
            return run(parameters, context)

    return Taste("taste", __name__, Fruit, lambda *_: [Fruit(name=name) for name in names])


def job(**parameters):
    return Job(check="taste", runner="any", parameters=parameters)


def test_the_key_ignores_order_and_nothing_else():
    assert job(a=1, b=2).key == job(b=2, a=1).key != job(a=1, b=3).key
    assert job().key != job().model_copy(update={"runner": "gpu"}).key


def test_equal_jobs_are_planned_once():
    planned = plan_checks(UNASKED, [check(names=["apple", "pear", "apple"])])
    assert planned == [job(name="apple"), job(name="pear")]


def test_a_value_outside_the_allow_list_is_neither_planned_nor_run():
    ran = []
    assert plan_checks(UNASKED, [check(names=["$(id)"])]) == []
    result = run_job(job(name="$(id)"), CONTEXT, [check(lambda *_: ran.append(True))])
    assert (result.verdict, ran) == (Verdict.COULD_NOT_RUN, [])


def test_a_plan_that_crashes_does_not_stop_the_others():
    broken = Check("broken", __name__, Fruit, lambda *_: 1 / 0)
    assert plan_checks(UNASKED, [broken, check(names=["pear"])]) == [job(name="pear")]


def test_a_result_names_the_check_and_the_machine():
    taste = check(lambda fruit, _: Outcome(Verdict.PASSED, fruit.name))
    result = run_job(job(name="pear"), CONTEXT, [taste])
    assert (result.name, result.runner, result.summary) == ("taste", "cpu", "pear")


@pytest.mark.parametrize(
    ("error", "said"),
    [(CouldNotRun("No knife."), "No knife."), (OSError("password in a URL"), "OSError")],
)
def test_a_failure_becomes_a_result(error, said):
    def run(*_):
        raise error

    result = run_job(job(name="pear"), CONTEXT, [check(run)])
    assert result.verdict == Verdict.COULD_NOT_RUN
    assert said in result.summary
    assert "password" not in result.summary


def test_a_job_from_a_newer_release_could_not_run():
    assert run_job(job(), CONTEXT, []).verdict == Verdict.COULD_NOT_RUN
