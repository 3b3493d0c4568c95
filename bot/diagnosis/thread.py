"""Diagnoses all of a reporter's posts. Later ones add facts, and the newest failure leads."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import get_args

from bot.diagnosis.asks import asks_for
from bot.diagnosis.catalogue import Catalogue
from bot.diagnosis.engine import diagnose
from bot.diagnosis.labels import labels_for
from bot.diagnosis.outcome import Diagnosis
from bot.diagnosis.signature.schema import Rank
from bot.diagnosis.signature.vocabulary import LABELS
from bot.immutable import immutable
from bot.report.corrections import corrected, updated, with_answer
from bot.report.environment import Environment
from bot.report.facts.registry import FACTS
from bot.report.parsed import Report
from bot.report.parsing import read_plain
from bot.report.posts import Post, pictures_an_error, read_post
from bot.text.patterns import Pattern

MOST_COMMENTS = 30
EARLIER_CHARS = 300_000  # Of the posts before a failure, newest first.
_RANKS = get_args(Rank)
# Such a comment names the versions and options that work, which are not those of the failure.
_SOLVED = Pattern(
    r"\b(?:work(?:s|ed|ing)|fixe[ds]|(?:re)?solve[ds]|succeed\w*|did (?:it|the (?:trick|job))"
    r"|helped|(?:is|are) gone|went away|all good|no longer|closing"
    r"|(?:builds|runs|loads|installs) (?:now|fine))\b"
)
_UNSOLVED = Pattern(
    r"\b(?:still|persists?|but|fails)\b"
    r"|(?:\bnot|n't|\bnever|\bnothing) (?:\w+ )?(?:work|fix|\w*solv|help)"
)
_QUESTION = Pattern(r"(?:[^.!?\n]|\.\S)*\?(?:\s|$)")


@immutable
class Reading:
    """How a thread is to be read."""

    catalogue: Catalogue
    corrections: Mapping[str, str] = field(default_factory=dict)
    withheld: Collection[str] = ()  # Signatures that say nothing, and let no runner-up speak.
    error_lines_only: bool = False


@dataclass
class _Failure:
    """A post that shows a failure, with what the reporter added before the next such post."""

    post_id: int
    report: Report
    earlier_text: str = ""
    later: list[Report] = field(default_factory=list)
    is_solved: bool = False


def diagnose_thread(title: str, posts: Sequence[Post], reading: Reading) -> Diagnosis:
    """`posts` are the opening post and the reporter's comments, oldest first."""
    failures = _failures(title, [posts[0], *posts[1:][-MOST_COMMENTS:]], reading.catalogue)
    opening = lead = _diagnose(failures[0], reading)
    for failure in failures[1:]:
        lead = _succeed(lead, _diagnose(failure, reading), reading.catalogue)
    subject = replace(opening.report, environment=_subject_facts(opening, lead))
    labels = {*labels_for(subject, lead.findings), *(n for f in lead.earlier for n in f.labels)}
    kept = _borne_out(lead.withheld, subject, reading.catalogue)
    whole = replace(
        lead,
        labels=tuple(label for label in LABELS if label in labels | kept),
        fact_labels=(*labels_for(subject, ()), *kept),
        posted_at=next((post.written_at for post in posts if post.id == lead.post_id), None),
        unread=tuple(each for post in posts for each in post.unread),
        error_in_picture=len(failures) == 1 and pictures_an_error(opening.report),
    )
    # With a log, there is nobody to ask.
    is_an_issue = title.strip() or opening.report.fields
    if whole.findings or not is_an_issue or failures[-1].is_solved:
        return whole
    # A later post that shows the error says nothing of what the issue is for.
    about = replace(whole.report, title=opening.report.title, fields=opening.report.fields)
    return replace(whole, asks=asks_for(replace(whole, report=about), posts))


def _borne_out(withheld: Sequence[str], report: Report, catalogue: Catalogue) -> set[str]:
    """The labels of a wrong cause that stay: a report of one's own build is still about that."""
    labels = {label for name in withheld for label in catalogue.signatures[name].labels}
    return labels & {"build"} if report.environment.text("install") == "source" else set()


def _subject_facts(opening: Diagnosis, lead: Diagnosis) -> Environment:
    """An issue stays about what it was opened for, so later failures only fill gaps."""
    return Environment({**lead.report.environment, **opening.report.environment})


def _failures(title: str, posts: Sequence[Post], catalogue: Catalogue) -> list[_Failure]:
    failures = [_Failure(posts[0].id, read_post(title, posts[0]))]
    for post in posts[1:]:
        last = failures[-1]
        earlier = (last.report.text + last.earlier_text)[:EARLIER_CHARS]
        said = read_post("", post, earlier)
        is_solved = _SOLVED.search(said.text) and not _UNSOLVED.search(said.text)
        if _shows_failure(said, catalogue):
            failures.append(_Failure(post.id, _next_failure(last.report, said), earlier))
        elif is_solved:
            last.is_solved = True
            continue
        else:
            last.report = _with_remark(last.report, said)
        for failure in failures:
            failure.later.append(said)
    return failures


def _shows_failure(said: Report, catalogue: Catalogue) -> bool:
    # Many failures have no line that says "error".
    return bool(said.failures or diagnose(said, catalogue, error_lines_only=True).findings)


def _next_failure(before: Report, said: Report) -> Report:
    return replace(
        said,
        kind=before.kind,
        environment=updated(before.environment, said.environment),
        build_command=said.build_command or before.build_command,
        packages=said.packages or before.packages,
    )


def _with_remark(before: Report, said: Report) -> Report:
    if "?" in said.text:
        said = read_plain("", _QUESTION.sub("\n", said.text))
    known = before.environment
    news = {
        n: fact for n, fact in said.environment.items() if not (FACTS[n].is_settled and n in known)
    }
    return replace(
        before,
        text=before.text + said.text,
        environment=updated(known, news),
        build_command=said.build_command or before.build_command,
        packages={**before.packages, **said.packages},
    )


def _diagnose(failure: _Failure, reading: Reading) -> Diagnosis:
    facts = corrected(failure.report.environment, reading.corrections)
    diagnosis = _best_reading(failure, facts, reading)
    # With no cause, the one fact that may have been asked for is the release.
    unknown = None if diagnosis.findings or "ort_version" in facts else "ort_version"
    if asked := diagnosis.question.fact if diagnosis.question else unknown:
        answered = facts
        for said in reversed(failure.later):
            answered = with_answer(answered, asked, said.text, said.environment)
        answered = corrected(answered, reading.corrections)
        if answered != facts:
            diagnosis = _best_reading(failure, answered, reading)
    findings = diagnosis.findings
    is_withheld = findings and findings[0].id in reading.withheld
    kept = () if is_withheld else tuple(f for f in findings if f.id not in reading.withheld)
    withheld = tuple(f.id for f in findings if f.id in reading.withheld)
    return replace(diagnosis, findings=kept, withheld=withheld, post_id=failure.post_id)


def _best_reading(failure: _Failure, facts: Environment, reading: Reading) -> Diagnosis:
    catalogue, strict = reading.catalogue, reading.error_lines_only
    report = replace(failure.report, environment=facts)
    alone = diagnose(report, catalogue, error_lines_only=strict)
    if not failure.earlier_text or _rank(alone, catalogue) == 0:
        return alone
    other = diagnose(report, catalogue, error_lines_only=strict, earlier_text=failure.earlier_text)
    other = replace(other, report=report)
    return min(alone, other, key=lambda diagnosis: _rank(diagnosis, catalogue))


def _rank(diagnosis: Diagnosis, catalogue: Catalogue) -> int:
    if not diagnosis.findings:
        return len(_RANKS)
    return catalogue.signatures[diagnosis.findings[0].id].precedence


def _succeed(older: Diagnosis, newer: Diagnosis, catalogue: Catalogue) -> Diagnosis:
    if not older.findings:
        return newer
    old = older.findings[0]
    if newer.findings:
        new = newer.findings[0]
        was_weighed = any(each.id == new.id for each in older.explanations)
        is_vaguer = _rank(newer, catalogue) > max(_rank(older, catalogue), _RANKS.index("cause"))
        if was_weighed and is_vaguer:  # A part of the same log was pasted again.
            return older
        earlier = [f for f in (old, *older.earlier) if f.id not in {n.id for n in newer.findings}]
        return replace(newer, earlier=tuple(earlier[:1]))
    if any(each.id == old.id for each in newer.explanations):  # The new facts rule it out.
        return newer
    unseen = (each for each in newer.report.failures if not each.is_shown_in(older.report.text))
    return replace(older, unexplained=next((failure.evidence for failure in unseen), ""))
