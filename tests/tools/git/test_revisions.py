import pytest
from pydantic import ValidationError

from bot.tools.context import CouldNotRun
from bot.tools.git import revisions
from bot.tools.git.ref import SourceRef
from bot.tools.git.repository import Repository
from tests.support.git_history import History
from tests.support.sources import context_with


@pytest.mark.parametrize("field", ["commit", "name", "version"])
@pytest.mark.parametrize(
    "value", ["--upload-pack=id", "refs/pull/1/head", "main~1", "v1.2.0^{tree}", "main\n", "1.2;id"]
)
def test_a_ref_is_only_a_commit_a_release_or_the_main_branch(field, value):
    with pytest.raises(ValidationError):
        SourceRef(**{field: value})


@pytest.mark.outside
class TestInARepository:
    @pytest.fixture
    def repository(self, sources):
        return Repository(sources.history.path)

    def test_a_forks_commit_is_refused(self, sources, repository):
        assert repository.commit(sources.forks_commit)
        with pytest.raises(CouldNotRun, match="on no branch or tag"):
            revisions.resolve(repository, SourceRef(commit=sources.forks_commit))

    def test_the_stated_release_stands_in_for_a_forks_commit(self, sources, repository):
        ref = SourceRef(commit=sources.forks_commit, version="1.11.0")
        revision = revisions.resolve(repository, ref)
        assert revision.commit == repository.tags()["v1.11.0"]
        assert "`v1.11.0` was assumed" in revision.doubt

    def test_an_own_commit_is_exact_and_has_later_releases(self, sources, repository):
        revision = revisions.resolve(repository, SourceRef(commit=sources.moving_commit[:8]))
        assert (revision.commit, revision.doubt) == (sources.moving_commit, "")
        later = [tag.label for tag in revisions.later_releases(repository, revision)]
        assert later == ["v1.11.0", "v1.11.1", "v1.12.0", "v1.13.0"]

    @pytest.mark.parametrize(
        ("ref", "label", "doubt"),
        [
            (SourceRef(), "main", "names no ref"),
            (SourceRef(name="master"), "main", "may have moved"),
            (SourceRef(version="1.11"), "v1.11.0", "names only 1.11"),
        ],
    )
    def test_an_assumed_ref_is_said_to_be(self, repository, ref, label, doubt):
        revision = revisions.resolve(repository, ref)
        assert revision.label.startswith(label)
        assert doubt in revision.doubt

    def test_an_unknown_release_is_not_replaced_by_another(self, repository):
        with pytest.raises(CouldNotRun, match="no ref for"):
            revisions.resolve(repository, SourceRef(version="1.1"))

    def test_a_url_is_cloned_once_and_kept_fresh_without_pull_requests(self, tmp_path):
        history = History(tmp_path / "remote")
        history.commit({"file": "one"}, tag="v1.0.0")
        forks = history.git("commit-tree", "HEAD^{tree}", "-m", "from a fork")
        history.git("update-ref", "refs/pull/1/head", forks)
        context = context_with(source_repo=history.path.as_uri(), cache_dir=tmp_path / "cache")
        with revisions.source_repository(context) as first:
            (first.path / "mark").touch()
        newer = history.commit({"file": "two"}, tag="v1.1.0")
        with revisions.source_repository(context) as second:
            assert (second.path / "mark").exists()
            assert revisions.resolve(second, SourceRef(version="1.1.0")).commit == newer
            assert second.own_commit(forks) is None

    def test_a_forks_own_tags_are_no_releases(self, tmp_path):
        history = History(tmp_path / "fork")
        history.commit({"VERSION_NUMBER": "1.20.0"}, tag="v1.20.0")
        history.commit({"VERSION_NUMBER": "1.21.0"}, tag="v5.5.1")
        history.commit({"VERSION_NUMBER": "2.0.0"}, tag="v2.0.0")
        assert [*map(str, revisions.releases(Repository(history.path)))] == ["1.20.0", "2.0.0"]

    def test_a_failure_does_not_show_the_address(self, dead_address):
        context = context_with(source_repo=f"{dead_address}/private.git")
        with pytest.raises(CouldNotRun) as raised, revisions.source_repository(context):
            pass
        assert str(raised.value) == "The source repository could not be read."
