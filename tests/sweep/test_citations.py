from bot.config.settings import Settings
from bot.github.objects import IssueRef
from bot.sweep.citations import read_citations
from bot.triage.read.earlier import IndexedIssue
from tests.support.git_history import History


def entry(number, standing="open"):
    ref = IssueRef(id=number, repository="a/b", number=number)
    blank = {"title": "", "url": "", "created_at": None, "text_digest": ""}
    return IndexedIssue(ref=ref, standing=standing, **blank)


def test_open_issues_come_with_the_release_that_has_the_commit(tmp_path):
    history = History(tmp_path / "ort")
    history.commit({"a": "1"}, "v1.2.0", "Mend it (#20)\n\nFixes #1. Fixes #2.")
    history.commit({"a": "2"}, message="Guard it\n\nSee https://github.com/a/b/issues/3")
    history.commit({"a": "3"}, message="Add more (#21)\n\nIt builds on the cure of issue #1.")
    settings = Settings(_env_file=None, data_dir=tmp_path, source_repo=history.path.as_uri())
    found = read_citations(settings, "a/b", [entry(1), entry(2, "solved"), entry(3), entry(4)])
    cited = [(each.issue, each.pull, each.release) for each in found.issues]
    assert cited == [(1, 20, "1.2.0"), (3, None, None)]
    assert "no tag after 1.2.0" in found.notes[0]
    assert read_citations(settings, "a/b", [entry(1)]).notes == ()


def test_a_repository_that_cannot_be_read_is_a_note(tmp_path):
    settings = Settings(_env_file=None, data_dir=tmp_path, source_repo=str(tmp_path / "none"))
    assert "could not be read" in read_citations(settings, "a/b", [entry(1)]).notes[0]
