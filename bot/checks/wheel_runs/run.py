"""The control run and, after a reproduction, the runs with the fix and with other releases."""

from functools import partial

from bot.checks.base import Outcome
from bot.checks.common.proof.running import run_proof
from bot.checks.common.sequel import Ran, Sequel
from bot.checks.wheel_runs import verdict, wording
from bot.checks.wheel_runs.faults import PROFILES, RunFault
from bot.checks.wheel_runs.fixes import fix_for
from bot.checks.wheel_runs.request import RunRequest
from bot.checks.wheel_runs.trial import Prober
from bot.tools.context import Context, CouldNotRun
from bot.tools.proving.judging import Seen
from bot.tools.pypi.release_environment import Release

_EVERY_REMEDY = tuple(range(10))


def run(request: RunRequest, context: Context) -> Outcome:
    if request.fault in PROFILES:
        return investigate(request, Prober(request, context), context)
    if request.domain != "ai.onnx":
        raise CouldNotRun(f"No proof makes a model of `{request.domain}`.")
    needed = request.ir_version or request.opset
    if request.fault is not RunFault.PROOF:  # A stored job, which names no remedies.
        given = {"needed": str(needed)} if needed else {}
        request = request.model_copy(update={"given": given, "shown": _EVERY_REMEDY})
    return run_proof(request, context)


def investigate(request: RunRequest, prober: Prober, context: Context) -> Outcome:
    release = prober.releases.named(request.version)
    control = prober.attempt(release, request)
    if control.showed is not Seen.FAULT:
        return verdict.unreproduced(request, control, context)
    releases = {each.version: each for each in prober.releases.stable()}

    def ran(release: Release, asked: RunRequest = request) -> Ran:
        trial = prober.attempt(release, asked)
        return trial.showed, wording.log_entry(trial)

    sequel = Sequel(
        context,
        release.version,
        rerun=lambda version: ran(releases[version]),
        aside=lambda version: wording.other_python(releases.get(version, release), control),
    )
    said = []
    if why_not := verdict.why_no_other_release(request, context.machine):
        said.append(why_not)
    else:
        if fix := fix_for(request, control):
            said.append(sequel.fix(fix.words, partial(ran, release, fix.request), fix.advice))
        said += sequel.later([*releases], max(prober.releases.published.stable, default=None))
        said += sequel.earlier([*releases], request.last_good)
    summary = verdict.reproduced(request, control, context.machine, said)
    return sequel.outcome(summary, control.output)
