import pytest
import sqlalchemy as sa

from bot.diagnosis.gist import Gist
from bot.diagnosis.likeness import Traits, is_same_failure, traits_of
from bot.github.objects import IssueRef
from bot.service.store.issues.index import IndexStore, LedgerStore
from bot.sweep.ports import Listed
from bot.triage.read.earlier import IndexedIssue
from tests.support import precedents, reports
from tests.support.corpus import load_cases
from tests.support.sources import diagnosis_of
from tests.support.sweeping import configure, unknown_error


@pytest.fixture
def comment_on(github, installed):
    """Indexes the repository, then opens an issue and gives the comment that it gets."""

    def comment_on(report, **fields):
        installed.sweep(apply=False)
        issue = github.open_issue(*report, **fields)
        assert installed.webhook(issue) is None
        return issue.comments[0]["body"] if issue.comments else None

    return comment_on


def listed(comment):
    return [int(line.split()[2].split("]")[0]) for line in comment.split("\n") if "[Issue " in line]


def test_three_are_shown_and_solved_ones_come_first(github, comment_on):
    github.open_issue(*unknown_error("a"), state="closed", state_reason="completed")
    github.open_issue(*unknown_error("b", "4.5"))
    github.open_issue(*unknown_error("c"), state="closed", state_reason="not_planned")
    github.open_issue(*unknown_error("d"), state="closed", labels=["stale"])
    github.open_issue(*unknown_error("e", what="scheduler"), state="closed")
    comment = comment_on(unknown_error("f", "7.0.1"))
    assert listed(comment) == [1, 2, 4]
    assert "the frobnicator rejected" in comment


def test_questions_that_the_tables_answer_are_no_failure_to_share(github, comment_on):
    github.open_issue("Is Python 3.14 supported?", "")
    comment = comment_on(("Is opset 24 supported?", ""))
    assert ("opset 24" in comment, listed(comment)) == (True, [])


def test_a_diagnosis_lists_issues_with_its_cause_and_needs_no_sweep(github, installed):
    first, second = (github.open_issue(*reports.NUGET_ON_JETSON) for _ in range(2))
    for issue in (first, second, first):
        installed.webhook(issue)
    assert [listed(issue.comments[0]["body"]) for issue in (first, second)] == [[], [1]]


def test_links_leave_no_backlink_and_titles_stay_text(github, comment_on):
    import cmarkgfm

    title = "@everyone `see` #7 <img src=x> [a](b) ghp_" + "a" * 36
    github.open_issue(title, unknown_error()[1])
    html = cmarkgfm.github_flavored_markdown_to_html(comment_on(unknown_error("bob")))
    assert '<a href="https://redirect.github.com/acme/widget/issues/1">' in html
    assert "<code>@everyone 'see' #7 &lt;img src=x&gt; [a](b) [masked]</code>" in html
    assert "//github.com" not in html


@pytest.mark.parametrize(
    "report",
    [
        ("It crashes", "Segmentation fault (core dumped)"),
        ("It fails", "RuntimeError: An unexpected error occurred"),
        ("[Feature Request] A better message", unknown_error()[1]),
    ],
    ids=lambda report: report[0],
)
def test_likeness_alone_starts_no_comment(github, comment_on, report):
    configure(github, "asks: false")
    github.open_issue(*report, state="closed")
    assert comment_on(report) is None


def test_a_request_that_quotes_the_error_is_no_precedent(github, comment_on):
    github.open_issue("[Feature Request] A better message", unknown_error()[1])
    assert comment_on(unknown_error("bob")) is None


def test_another_repositorys_issues_are_never_shown(github, installed, comment_on):
    github.open_issue(*unknown_error(), repository="acme/secret")
    installed.sweep(repository="acme/secret")
    github.open_issue(*reports.NOTHING_WRONG)
    assert comment_on(unknown_error("bob")) is None


@pytest.mark.parametrize(
    "change", [{"deleted": True}, {"repository": "acme/secret"}, {"id": 1234}], ids=str
)
def test_an_issue_that_left_the_repository_is_not_shown(github, installed, change):
    earlier = github.open_issue(*unknown_error())
    installed.sweep()
    vars(earlier).update(change)
    issue = github.open_issue(*unknown_error("bob"))
    assert (installed.webhook(issue), issue.comments) == (None, [])


def test_an_earlier_issue_that_is_out_of_reach_does_not_cost_the_diagnosis(github, installed):
    installed.webhook(github.open_issue(*reports.NUGET_ON_JETSON))
    issue = github.open_issue(*reports.NUGET_ON_JETSON)
    github.fail("GET", "/issues/1", 403, "Resource not accessible by integration")
    installed.webhook(issue)
    assert (listed(issue.comments[0]["body"]), github.faults) == ([], [])


def test_a_diagnosis_marked_wrong_is_no_precedent(github, installed):
    title, body = reports.CRASH_WITHOUT_ERROR_LINE
    wrong = github.open_issue(title, body)
    installed.webhook(wrong)
    github.comment(wrong, "owner", "/diagnose wrong")
    installed.webhook(wrong)
    wrong.state = "closed"
    installed.sweep()
    issue = github.open_issue(title, body)
    installed.webhook(issue)
    assert listed(issue.comments[0]["body"]) == []


def test_a_comment_with_only_earlier_issues_can_be_marked_wrong(github, installed, comment_on):
    github.open_issue(*unknown_error())
    assert listed(comment_on(unknown_error("bob"))) == [1]
    issue = github.issues[-1]
    github.comment(issue, "owner", "/diagnose wrong")
    installed.webhook(issue)
    comment, _, reply = (each["body"] for each in issue.comments)
    assert (listed(comment), "The comment is withdrawn." in reply) == ([], True)


def test_known_causes_outrank_an_equal_line():
    assert not is_same_failure(Traits("a", "x"), Traits("b", "x"))
    assert is_same_failure(Traits("a", "x"), Traits(None, "x"))
    assert not is_same_failure(Traits(None, "x", "android"), Traits(None, "x"))
    assert not is_same_failure(Traits(), Traits())


def test_a_symptom_is_the_same_failure_only_on_the_same_platform():
    def traits(machine):
        line = "ImportError: libnvinfer.so.8: cannot open shared object file"
        return traits_of(diagnosis_of(f"On {machine}:\n\n```\n{line}\n```"))

    desktop, jetson = traits("Ubuntu 22.04"), traits("a Jetson Orin")
    assert desktop.cause == jetson.cause == "tensorrt-libraries-not-found"
    assert is_same_failure(desktop, traits("Debian 12"))
    assert not is_same_failure(desktop, jetson)
    assert is_same_failure(Traits("a", "x", platform="linux"), Traits("a", "x", platform="macos"))


def test_a_look_up_does_no_more_work_in_a_larger_index(installed):
    def steps_with(numbers):
        blank = {"title": "", "url": "", "text_digest": "", "created_at": None, "standing": "open"}
        refs = [IssueRef(id=number, repository="a/b", number=number) for number in numbers]
        entries = [
            IndexedIssue(ref=r, traits=Traits(f"c{r.id % 3}", f"f{r.id % 2}"), **blank)
            for r in refs
        ]
        LedgerStore(installed.engine, "a/b").record([Listed(entry, "", "") for entry in entries])
        steps, engine = [], sa.create_engine(installed.engine.url)
        sa.event.listen(
            engine, "connect", lambda db, _: db.set_progress_handler(lambda: steps.append(1), 1)
        )
        assert len(IndexStore(engine).candidates(refs[-1], Traits("c1", "f1"))) == 20
        engine.dispose()
        return len(steps)

    small = steps_with(range(1, 60))
    assert steps_with(range(60, 1200)) < 1.1 * small


@pytest.mark.slow
@pytest.mark.parametrize(("signatures", "least_recall"), [(True, 0.62), (False, 0.10)])
def test_suggestions_on_the_corpus_share_the_cause(signatures, least_recall, tmp_path):
    cases = load_cases()
    shown = precedents.suggestions(cases, signatures, tmp_path)
    (right, made), (helped, could), wrong = precedents.grade(shown, cases)
    assert right / made >= 0.89, wrong
    assert helped / could >= least_recall


def test_neighbours_share_a_whole_name_in_the_same_repository(engine):
    def entry(number, operator, repository="a/b"):
        ref = IssueRef(id=number, repository=repository, number=number)
        blank = {"title": "", "url": "", "text_digest": "", "created_at": None, "standing": "open"}
        return IndexedIssue(ref=ref, gist=Gist((operator,), symptom="crash"), **blank)

    index = IndexStore(engine)
    entries = [entry(1, "Conv"), entry(2, "Conv"), entry(3, "ConvInteger"), entry(4, "Conv", "c/d")]
    for each in entries:
        index.put(each)
    assert index.neighbours(entries[0]) == [entries[1]]
