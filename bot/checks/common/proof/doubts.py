"""How a run with a published release may differ from the report. No I/O."""

from collections.abc import Mapping

from packaging.version import Version

from bot.checks.common.proof.asking import ProofJob


def doubt_of_a_pass(
    job: ProofJob,
    release: Version,
    is_their_build: bool,
    is_emulated: bool,
    own: Mapping[str, object],
) -> str:
    """Why it says nothing against the report; empty if it does.

    `own` are the check's further reasons, each with whether it applies.
    """
    doubts = {
        "its release may be another": job.version_assumed,
        "an emulated CPU is not the reporter's": is_emulated,
        "the reporter's copy is another build": job.reported.jetson or not is_their_build,
        "it does not name the patch release": _names_only_a_series(job) and release.micro,
        **own,
    }
    return next((words for words, applies in doubts.items() if applies), "")


def assumption(job: ProofJob, release: Version) -> str:
    if job.version_assumed:
        return f"The report names no release, so {release} was assumed."
    return f"{job.version} was taken to mean {release}." * _names_only_a_series(job)


def covers(reported: str, actual: str) -> bool:
    """A report's "2.1" covers the runner's "2.1.3"."""
    return f"{actual}.".startswith(f"{reported}.")


def _names_only_a_series(job: ProofJob) -> bool:
    return (job.version or "").count(".") == 1
