"""The proof's run at the reporter's versions and, after a reproduction, its cures and history."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from packaging.requirements import Requirement

from bot.checks.base import Outcome
from bot.checks.common.proof import wording
from bot.checks.common.proof.asking import ProofJob
from bot.checks.common.sequel import Ran, Sequel
from bot.diagnosis.signature.affected import Affected, affected_by
from bot.diagnosis.signature.proof import ProofSpec, Scenario
from bot.diagnosis.tables.wheels import parse_version
from bot.tools.context import Context, CouldNotRun
from bot.tools.proving.cures import UnsoundProof, failing, name_of
from bot.tools.proving.experiment import Experiment, Observation
from bot.tools.proving.judging import Seen
from bot.tools.proving.stage import ProofStage
from bot.tools.scratch import scratch_folder

_NOT_FOR_LINUX = ("onnxruntime-directml", "onnxruntime-qnn")


def run_proof(job: ProofJob, context: Context) -> Outcome:
    signatures = context.catalogue.signatures
    name = next((e for e in job.failures if e in signatures and signatures[e].proof), None)
    if name is None:
        raise CouldNotRun("This runner's catalogue has no proof for that cause.")
    with scratch_folder() as folder:
        return investigate(job, Experiment(name, ProofStage(context, folder)))


def investigate(job: ProofJob, experiment: Experiment) -> Outcome:
    scenario = at_the_reporters_versions(experiment.proof, job)
    affected = affected_by(experiment.signature) or Affected()
    release = experiment.release_named(scenario, job.version, affected)
    control = experiment.observe(scenario, release)
    account = wording.ProofAccount(job, experiment, scenario, control)
    if control.seen is not Seen.FAULT:
        return account.unreproduced()
    sequel = Sequel(
        experiment.stage.context,
        control.release,
        rerun=lambda other: _ran(partial(experiment.observe, scenario, other)),
    )
    said = [*_cures(job, experiment, scenario, control, sequel)]
    # Otherwise the fault is not one that a release mends.
    has_an_end = affected.end or any(cure.release for cure in experiment.proof.cures)
    if has_an_end:
        said += sequel.later(experiment.releases(scenario))
    if has_an_end or affected.first:
        said += sequel.earlier(experiment.releases(scenario), job.last_good)
    return sequel.outcome(account.reproduced(said), control.output)


def at_the_reporters_versions(proof: ProofSpec, job: ProofJob) -> Scenario:
    base = failing(proof, {name: job.given[name] for name in proof.given if name in job.given})
    changes: dict[str, object] = {}
    if "python" in proof.reported and job.reported.python:
        changes["tools"] = {**base.tools, "python": job.reported.python}
    if "package" in proof.reported and job.reported.package not in (None, *_NOT_FOR_LINUX):
        changes["package"] = job.reported.package
    if "numpy" in proof.reported and job.numpy and _suits_the_proof(job.numpy, base):
        others = [each for each in base.packages if name_of(each) != "numpy"]
        changes["packages"] = (*others, f"numpy{job.numpy}")
    return base.model_copy(update=changes)


def _suits_the_proof(numpy: str, base: Scenario) -> bool:
    """A proof's range says which NumPy the fault needs. A report can name another beside it."""
    ranges = [Requirement(e) for e in base.packages if name_of(e) == "numpy" and "==" not in e]
    stated = parse_version(numpy.removeprefix("==").removesuffix(".*"))
    return stated is None or all(stated in each.specifier for each in ranges)


def _cures(
    job: ProofJob, experiment: Experiment, scenario: Scenario, control: Observation, sequel: Sequel
) -> Iterator[str]:
    """Those that the reporter was shown, up to one that works. An upgrade is tried later."""
    with suppress(UnsoundProof):  # The signature rules this release out, so it has no fix.
        finding = experiment.finding(control)
        for cure in experiment.proof.cures:
            advice = experiment.advice(cure, finding)
            if advice and advice.place in job.shown and not (cure.release or sequel.fix_verified):
                run = partial(experiment.with_cure, cure, advice, scenario, control.release)
                yield sequel.fix(wording.cure(advice), partial(_ran, run))


def _ran(run: Callable[[], Observation]) -> Ran:
    seen = run().seen
    return seen, seen.value
