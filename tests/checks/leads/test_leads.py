"""The search for leads, on a small history that is laid out as ONNX Runtime's is."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from bot.catalogue import load_catalogue
from bot.checks import plan_checks
from bot.checks.inquiry import AskedIssue, Inquiry, Instruction
from bot.checks.leads import run
from bot.checks.running import run_job
from bot.reply.brief import Brief, brief_text
from bot.reply.leads import Leads
from bot.reply.markdown import HOME_REPOSITORY
from bot.tools.context import Context
from bot.tools.git.repository import Repository
from bot.tools.leads.citations import cited_numbers, citing
from bot.triage.read.earlier import gist_in
from tests.support.corpus import diagnosis_of
from tests.support.git_history import History
from tests.support.rendering import active_parts

pytestmark = pytest.mark.slow

KERNEL = "onnxruntime/core/providers/cpu/tensor/tile.cc"
RAISES = '  ORT_ENFORCE(n > 0, "The repeats of axis ", i, " must all be positive");'
MESSAGE = "The repeats of axis 3 must all be positive"
STATUS = "[ONNXRuntimeError] : 1 : FAIL :"


def kernel(above="int n;", raises=RAISES, end="}"):
    filler = [f"// {number}" for number in range(20)]
    return "\n".join(["Status Tile::Compute() {", above, raises, *filler, end])


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    history = History(tmp_path_factory.mktemp("leads") / "ort")
    history.commit({KERNEL: kernel(), "onnxruntime/test/tile_test.cc": RAISES}, "v1.20.0")
    history.commit({KERNEL: kernel(end="};")}, message="Tidy @everyone #1 (#501)")
    guarded = kernel("int n;\nif (empty) return;", end="};")
    history.commit({KERNEL: guarded}, message="Allow empty inputs (#502)")
    history.git("checkout", "--quiet", "-b", "rel-1.20.1", "v1.20.0")
    history.commit({KERNEL: kernel("int n;\nif (empty) return;")}, message="Cherry-picks")
    later = history.git("log", "-1", "--format=%ct", "main")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GIT_COMMITTER_DATE", f"{int(later) + 5} +0000")
        history.git("commit", "--quiet", "--amend", "--no-edit")
    history.git("tag", "v1.20.1")
    history.git("checkout", "--quiet", "main")
    history.commit({"README.md": "1"}, "v1.21.0", "Explain it (#503)\n\nFixes #400.")
    history.git("config", "uploadpack.allowFilter", "true")
    return history


def search(source, error, title="It fails", release="1.20.0", number=400, opened=None):
    diagnosis = diagnosis_of(title, f"onnxruntime {release}\n```\n{error}\n```")
    issue = AskedIssue(HOME_REPOSITORY, number, opened, gist_in(diagnosis))
    inquiry = Inquiry.of(diagnosis, load_catalogue())
    (job,) = plan_checks(replace(inquiry, instruction=Instruction("leads", issue=issue)))
    assert "/home/" not in job.model_dump_json(exclude={"parameters": {"message"}})
    result = run_job(job, Context(load_catalogue(), source_repo=str(source)))
    return Leads.model_validate(result.leads), brief_text(Brief(), result)


@pytest.mark.parametrize(
    "error",
    [
        f"{STATUS} {MESSAGE}",
        f"{STATUS} /home/me/ort/{KERNEL}:9 Compute n > 0 was false. {MESSAGE}",
        f"/home/me/ort/{KERNEL}:7:5: error: 'ORT_ENFORCE' was not declared in this scope",
        f"{STATUS} CUDA failure 7 ; file=/home/me/{KERNEL} ; line=3 ; expr=f()",
        f"Error: failed to call OrtRun(). ERROR_CODE: 1, ERROR_MESSAGE: /home/me/{KERNEL}:3 ...",
    ],
)
def test_the_line_and_the_commits_at_it(history, error):
    leads, _ = search(history.path, error)
    (site,) = leads.sites
    assert (site.path, site.line, site.on_main.line) == (KERNEL, 3, 4)
    assert [(e.change.pull, e.change.first_release) for e in leads.later] == [(502, "1.20.1")]
    assert [(e.change.pull, e.change.first_release) for e in leads.citing] == [(503, "1.21.0")]


def test_a_commit_that_the_reporters_release_has_picked_is_no_lead(history):
    leads, text = search(history.path, f"{STATUS} {MESSAGE}", release="1.20.1")
    assert leads.later == ()
    assert f"/blob/{history.git('rev-parse', 'v1.20.1')}/{KERNEL}#L4)" in text


def test_with_no_error_the_kernel_and_subjects_that_stay_text(history):
    title = "Tile gives wrong results for empty inputs"
    cited, _ = search(history.path, "", title)
    assert [each.change.pull for each in cited.later] == [502]  # The rest would be noise.
    leads, text = search(history.path, "", title, number=401)
    assert [(site.kind, site.line) for site in leads.sites] == [("kernel", 1)]
    assert [each.change.pull for each in leads.later] == [502, 501]
    assert active_parts(text, links_allowed=True) == []


def test_beside_an_optimiser_no_kernel_is_shown(tmp_path):
    history = History(tmp_path / "ort")
    fusion = {"onnxruntime/core/optimizer/tile_fusion.cc": "Status TileFusion::Apply() {}"}
    history.commit({KERNEL: kernel(), **fusion}, "v1.20.0")
    leads, _ = search(history.path, "", "TileFusion gives wrong results for a Tile")
    assert [site.kind for site in leads.sites] == ["optimiser"]


def test_an_optimiser_may_be_called_a_transformer(tmp_path):
    history = History(tmp_path / "ort")
    source = {"onnxruntime/core/optimizer/nhwc_transformer.cc": "NhwcTransformer::Apply() {}"}
    history.commit(source, "v1.20.0")
    leads, _ = search(history.path, "", "NhwcTransformer crashes on a SwinTransformer")
    assert [site.name for site in leads.sites] == ["NhwcTransformer"]


def test_the_usual_kernel_comes_before_the_half_precision_one(tmp_path):
    history = History(tmp_path / "ort")
    paths = [f"onnxruntime/core/providers/cpu/{n}.cc" for n in ("fp16/fp16_pool", "nn/pool")]
    history.commit(dict.fromkeys(paths, "ONNX_CPU_OPERATOR_KERNEL(AveragePool, 19)"), "v1.20.0")
    leads, _ = search(history.path, "", "AveragePool gives wrong results")
    assert [site.path for site in leads.sites] == paths[1:]


def test_another_programs_error_has_no_line(history):
    leads, _ = search(history.path, "ValueError: the weights of every layer must all be positive")
    assert leads.sites == ()


def test_a_clone_without_blobs_gives_the_same(history, tmp_path):
    clone = tmp_path / "clone"
    history.git("clone", "--quiet", "--bare", "--filter=blob:none", history.path.as_uri(), clone)
    assert search(clone, f"{STATUS} {MESSAGE}") == search(history.path, f"{STATUS} {MESSAGE}")


def test_out_of_time_it_says_so_and_claims_nothing(history, monkeypatch):
    monkeypatch.setattr(run, "SECONDS_FOR_A_PART", 0)
    leads, text = search(history.path, f"{STATUS} {MESSAGE}")
    assert leads.is_partial
    assert text.startswith("A part of the search ran out of time")


@pytest.mark.parametrize(
    ("message", "numbers"),
    [
        ("Fixes #12, see #3456 and remark #2", {12, 3456}),
        ("https://github.com/microsoft/onnxruntime/issues/77 Microsoft/onnxruntime#78", {77, 78}),
        ("[#901](https://github.com/onnx/onnx/issues/901), onnx/onnx#902", set()),
        ('<a\nhref="https://x.example/1">#903</a> <!-- Fixes #904 -->\n#905 0x7f in f()', set()),
    ],
)
def test_only_this_trackers_numbers_are_citations(message, numbers):
    assert cited_numbers(message, HOME_REPOSITORY) == numbers


def test_a_forks_issue_is_not_cited_by_a_commit_from_before_it(history):
    repository, now = Repository(history.path), datetime.now(UTC)
    assert dict(citing(repository, "a/fork", {400: now, 503: now}, 3)).keys() == {400}
    assert list(citing(repository, "a/fork", {400: now.replace(year=now.year + 4)}, 3)) == []


def test_a_release_without_a_tag_is_taken_for_the_last_of_its_series(history):
    leads, _ = search(history.path, f"{STATUS} {MESSAGE}", release="1.20.2")
    assert (leads.label, leads.doubt) == ("v1.20.1", "There is no tag for 1.20.2.")


def test_a_commit_that_no_tag_has_is_dated_by_mains_number(tmp_path):
    history = History(tmp_path / "ort")
    history.commit({KERNEL: kernel()}, "v1.20.0")
    history.commit({"VERSION_NUMBER": "1.27.0\n"}, message="Mend it (#7)\n\nFixes #400.")
    assert "merged while main was 1.27.0" in search(history.path, f"{STATUS} {MESSAGE}")[1]


@pytest.mark.parametrize(
    ("title", "sites"),
    [
        ("A check in `tile.cc` line 3 is too strict", [("cited", KERNEL, 3)]),
        (f"See /home/me/ort/{KERNEL}", [("cited", KERNEL, None)]),
        ("A check in tensor/tile.cc:900 is too strict", [("cited", KERNEL, None)]),
        ("Tile is wrong in tile.cc", [("kernel", KERNEL, 1)]),
        ("My app/tile.cc and tile_test.cc crash", []),
    ],
)
def test_a_file_that_only_the_prose_names(history, title, sites):
    leads, _ = search(history.path, "", title)
    assert [(site.kind, site.path, site.line) for site in leads.sites] == sites


def test_a_regression_gets_the_commits_between_its_releases(tmp_path):
    history = History(tmp_path / "ort")
    history.commit({KERNEL: kernel(raises="", end="")}, message="Add Tile (#1)")
    history.commit({KERNEL: kernel(raises="")}, "v1.19.0", "Close it (#2)")
    history.commit({KERNEL: kernel()}, message="Validate more (#3)")
    history.commit({KERNEL: kernel(end="};")}, "v1.20.0", "Tidy (#4)")
    history.commit({KERNEL: kernel(end="}; ")}, "v1.21.0", "Tidy again (#5)")
    title = "Tile fails in 1.20.0, but 1.19 works"
    leads, text = search(history.path, f"{STATUS} {MESSAGE}", title)
    assert [(e.change.pull, e.touches) for e in leads.between] == [(3, "line"), (4, "file")]
    assert "between `v1.19.0` and `v1.20.0`" in text
    leads, _ = search(history.path, "", title)
    assert ({each.change.pull for each in leads.between}, leads.later) == ({3, 4}, ())


def test_the_last_good_release_may_have_only_a_branch(tmp_path):
    history = History(tmp_path / "ort")
    history.commit({KERNEL: kernel(raises="")})
    history.git("branch", "rel-1.19.0")
    history.commit({KERNEL: kernel()}, "v1.20.0", "Validate more (#3)")
    leads, _ = search(history.path, f"{STATUS} {MESSAGE}", "Tile fails in 1.20.0, but 1.19 works")
    assert (leads.good, [each.change.pull for each in leads.between]) == ("rel-1.19.0", [3])


@pytest.mark.parametrize("tag", [None, "v1.20.0"])
def test_the_code_of_a_nightly_is_no_newer_than_its_issue(tmp_path, monkeypatch, tag):
    history = History(tmp_path / "ort")
    monkeypatch.setenv("GIT_COMMITTER_DATE", "2024-09-01T00:00:00Z")
    theirs = history.commit({KERNEL: kernel(), "VERSION_NUMBER": "1.20.0"})
    monkeypatch.setenv("GIT_COMMITTER_DATE", "2024-10-01T00:00:00Z")
    history.commit({KERNEL: kernel("int n = 1;")}, tag, "Set n (#8)")
    opened = datetime(2024, 9, 15, tzinfo=UTC)
    leads, _ = search(history.path, f"{STATUS} {MESSAGE}", opened=opened)
    assert (leads.commit, [each.change.pull for each in leads.later]) == (theirs, [8])
