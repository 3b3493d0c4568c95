from dataclasses import replace

import pytest
from packaging.version import Version

from bot.catalogue import load_catalogue
from bot.checks import plan_checks
from bot.checks.base import Job
from bot.checks.inquiry import Inquiry, Instruction
from bot.checks.running import run_job
from bot.checks.wheel_resolves import WHEEL_RESOLVES
from bot.diagnosis.catalogue import Catalogue
from bot.diagnosis.outcome import Diagnosis
from bot.diagnosis.tables.platforms import Platforms
from bot.diagnosis.tables.releases import GpuBuild, Releases
from bot.diagnosis.tables.together import Tables
from bot.report.environment import Environment, Fact
from bot.report.parsed import Report
from bot.tools.context import Context
from tests.support.package_index import serve_index

OLD, NEW = "manylinux2014_x86_64", "manylinux_2_28_x86_64"
FILES = [
    f"onnxruntime-1.16.3-cp38-cp38-{OLD}.whl",
    f"onnxruntime-1.16.3-cp311-cp311-{OLD}.whl",
    f"onnxruntime-1.20.0-cp311-cp311-{NEW}.whl",
    f"onnxruntime-1.20.0-cp312-cp312-{NEW}.whl",
    "onnxruntime-1.20.0-cp312-cp312-macosx_13_0_universal2.whl",
    f"onnxruntime_gpu-1.16.3-cp311-cp311-{OLD}.whl",
    f"onnxruntime_gpu-1.20.0-cp311-cp311-{NEW}.whl",
    f"onnxruntime_gpu-1.30.0-cp312-cp312-{NEW}.whl",
    "onnxruntime_gpu-1.30.0-cp312-cp312-manylinux_2_34_aarch64.whl",
]
BUILDS = tuple(
    GpuBuild("onnxruntime-gpu", Version(version), "linux", arch, cuda, cudnn, sass=sass)
    for version, arch, cuda, cudnn, sass in [
        ("1.16.3", "x86_64", 11, 8, ("52", "80")),
        ("1.20.0", "x86_64", 12, 9, ("80",)),
        ("1.30.0", "aarch64", 13, 9, ("80", "110")),
    ]
)
FACTS = Tables(Releases(gpu=BUILDS), Platforms())
CATALOGUE = Catalogue(load_catalogue().signatures, FACTS)
LINUX = {"os": "linux", "arch": "x86_64", "python": "3.11.4", "glibc": "2.35"}
JETSON = LINUX | {"arch": "aarch64", "device": "jetson", "compute_capability": "87"}
RUNNING = LINUX | {"install": "package", "binding": "python", "ort_version": "1.20.0"}


def pip_error(requirement):
    return f"ERROR: No matching distribution found for {requirement}"


def plan(text, facts, kind="general", named="wheel-resolves"):
    environment = Environment({k: Fact(v, "stated", v) for k, v in facts.items() if v})
    diagnosis = Diagnosis(Report("title", text, kind, environment), environment)
    inquiry = replace(Inquiry.of(diagnosis, CATALOGUE), instruction=Instruction(check=named))
    return plan_checks(inquiry, [WHEEL_RESOLVES])


@pytest.fixture(scope="module")
def check():
    with serve_index() as index:
        for filename in FILES:
            index.add(filename)

        def check(text, facts):
            (job,) = plan(text, facts)
            return run_job(job, Context(CATALOGUE, index_url=index.url))

        yield check


@pytest.mark.parametrize(
    ("text", "specifier"),
    [
        (pip_error("onnxruntime_GPU==1.20.0."), "==1.20.0"),
        (pip_error("onnxruntime-gpu[cuda,cudnn]>=1.14,<2 (from other)"), "<2,>=1.14"),
        (pip_error("onnxruntime-gpu; rm -rf x"), ""),
        ("Could not find a version that\nsatisfies the requirement onnxruntime-gpu", ""),
        ("Because onnxruntime-gpu==1.20.0 has no wheels with a matching Python ABI", "==1.20.0"),
        ("Distribution `onnxruntime-gpu==1.20.0 @ registry+x` can't be installed", "==1.20.0"),
        ("Distribution `onnxruntime-gpu==1.20.0` can't be installed", "==1.20.0"),
        ("Unable to find installation candidates for onnxruntime-gpu (1.20.0)", "==1.20.0"),
    ],
)
def test_the_installers_line_outranks_the_form(text, specifier):
    (job,) = plan(text, RUNNING | {"package": "onnxruntime", "ort_version": "1.16.3"})
    assert (job.parameters["package"], job.parameters["specifier"]) == (
        "onnxruntime-gpu",
        specifier,
    )


@pytest.mark.parametrize(
    "facts",
    [
        {"install": "source"},
        {"binding": "csharp"},
        {"installer": "conda"},
        {"package": "onnxruntime-genai"},
        {"providers": "ROCm"},
        {"ort_version": None},
        {"ort_version": "1.21.0.dev20250101"},
        {"os": "android"},
        {"device": "jetson", "providers": "CUDA"},
    ],
    ids=str,
)
def test_is_planned_only_for_a_published_python_package(facts):
    assert plan("It crashes.", RUNNING)
    assert not plan("It crashes.", RUNNING | facts)


def test_it_starts_unasked_only_on_a_report_about_installing():
    assert plan(pip_error("onnxruntime"), RUNNING, named=None)
    assert not plan("The output is wrong.", RUNNING, named=None)
    assert not plan(pip_error("torch"), RUNNING, named=None)


def test_another_packages_failure_or_a_feature_request_plans_nothing():
    assert not plan(pip_error("onnxruntime-genai"), LINUX)
    assert not plan(pip_error("onnxruntime"), LINUX, kind="feature")


@pytest.mark.parametrize(
    ("requirement", "facts", "why", "way_out"),
    [
        ("onnxruntime==1.20.0", {"python": "3.8"}, "Python 3.11 and 3.12", "onnxruntime==1.16.3"),
        ("onnxruntime>=1.17", {"glibc": "2.17"}, "need glibc 2.28", "onnxruntime==1.16.3"),
        ("onnxruntime", {"python": "3.15"}, "for Python 3.15", "with Python 3.8, 3.11 and 3.12"),
        ("onnxruntime", {"arch": "arm"}, "32-bit ARM Linux", "built from source"),
        ("onnxruntime", {"distribution": "alpine"}, "musl", "built from source"),
        ("onnxruntime-gpu", {"os": "macos"}, "no wheel for macOS", "`onnxruntime` package"),
        ("onnxruntime==1.20.1", {}, "lists no release", "onnxruntime==1.20.0"),
        ("onnxruntime", {"os": "macos", "python": "3.12", "os_version": "12"}, "13.0", "source"),
        ("onnxruntime-gpu==1.30.0", {"cuda": "11.8"}, "only for Python 3.12", "gpu==1.16.3"),
        ("onnxruntime-gpu==1.30.0", {"cuda": "12.4"}, "only for Python 3.12", "gpu==1.20.0"),
        ("onnxruntime-gpu==1.30.0", {"compute_capability": "52"}, "3.12", "gpu==1.16.3"),
        ("onnxruntime-gpu==1.30.0", {"cuda": "12", "cudnn": "8"}, "3.12", "is known to suit"),
        ("onnxruntime-gpu", JETSON | {"cuda": "12.6"}, "this Jetson's Python", "JetPack"),
        ("onnxruntime on armv7l", {}, "32-bit ARM Linux", "built from source"),
        ("onnxruntime-gpu==1.20.0", JETSON | {"python": "3.12", "cuda": "13"}, "aarch", "JetPack"),
    ],
)
def test_a_missing_wheel_reproduces_a_failed_install(check, requirement, facts, why, way_out):
    result = check(pip_error(requirement), LINUX | facts)
    assert result.verdict == "reproduced"
    assert why in result.summary
    assert way_out in result.advice


def test_a_wheel_for_a_fully_known_machine_does_not_reproduce_it(check):
    result = check(pip_error("onnxruntime"), LINUX)
    assert (result.verdict, result.output) == ("not-reproduced", FILES[2])
    assert f"`{NEW}` tag" in result.advice


@pytest.mark.parametrize(
    ("diagnosed", "verdict", "contradicts"),
    [
        ("no-wheel-for-python-version", "not-reproduced", True),
        ("index-does-not-list-wheel", "not-reproduced", False),
        ("pip-too-old-for-wheel-tags", "passed", False),
    ],
)
def test_a_wheel_speaks_only_against_a_diagnosis_that_denies_it(diagnosed, verdict, contradicts):
    (job,) = plan(pip_error("onnxruntime"), LINUX)
    job = job.model_copy(update={"parameters": job.parameters | {"diagnosed": [diagnosed]}})
    with serve_index() as index:
        index.add(FILES[2])
        result = run_job(job, Context(CATALOGUE, index_url=index.url))
        knowing = run_job(job, Context(load_catalogue(), index_url=index.url))
    assert (result.verdict, diagnosed in result.contradicts) == (verdict, contradicts)
    assert not knowing.contradicts  # Tables that list the wheel led to no denial.


def test_a_wheel_that_fits_a_jetson_only_by_its_tags_is_not_recommended(check):
    result = check(pip_error("onnxruntime-gpu"), JETSON | {"python": "3.12", "cuda": "12.6"})
    assert "made for your JetPack" in result.advice


OFFERED = "Could not find a version that satisfies the requirement onnxruntime==1.20.0 (from versions: 1.15.1, 1.16.3)"  # noqa: E501
OTHER_INDEX = "Looking in indexes: https://index.example/simple\n"


@pytest.mark.parametrize(
    ("text", "facts", "verdict", "reason"),
    [
        ("It crashes.", RUNNING, "passed", "has a wheel for Python 3.11 on x86-64 Linux"),
        ("It crashes.", RUNNING | {"ort_version": "1.16"}, "passed", "1.16.3 has a wheel"),
        ("It crashes.", RUNNING | {"arch": "x86"}, "passed", "on Linux"),
        ("It crashes.", RUNNING | {"python": "3.8"}, "could-not-run", "not about installing"),
        ("It crashes.", RUNNING | {"ort_version": "1.3.7"}, "could-not-run", "been withdrawn"),
        ("It crashes.", RUNNING | {"ort_version": "1.99.0"}, "could-not-run", "lists no release"),
        (pip_error("onnxruntime"), LINUX | {"glibc": None}, "passed", "glibc version"),
        (pip_error("onnxruntime-qnn"), LINUX, "could-not-run", "does not carry"),
        (OTHER_INDEX + pip_error("onnxruntime"), LINUX, "passed", "another index"),
        (OTHER_INDEX + pip_error("onnxruntime==1.19.0"), LINUX, "could-not-run", "another index"),
        (OFFERED, LINUX | {"arch": "arm"}, "could-not-run", "was offered 1.16.3"),
    ],
)
def test_anything_less_certain_gives_no_advice(check, text, facts, verdict, reason):
    result = check(text, facts)
    assert (result.verdict, result.advice) == (verdict, "")
    assert reason in result.summary


@pytest.mark.parametrize(
    "change", [{"package": "requests"}, {"specifier": "==1 --pre"}, {"python": "3.11`"}]
)
def test_values_outside_the_allow_lists_never_reach_the_index(change):
    (job,) = plan("It crashes.", RUNNING)
    forged = Job(check=job.check, runner=job.runner, parameters=job.parameters | change)
    with serve_index() as index:
        result = run_job(forged, Context(CATALOGUE, index_url=index.url))
    assert (result.verdict, index.requests) == ("could-not-run", [])


def test_a_failing_index_is_not_a_verdict_and_is_not_named():
    (job,) = plan(pip_error("onnxruntime"), LINUX)
    with serve_index() as index:
        index.forced = (503, "text/plain", b"")
        result = run_job(job, Context(CATALOGUE, index_url=index.url))
    assert result.verdict == "could-not-run"
    assert result.summary == "The package index answered with HTTP 503."


@pytest.mark.outside
def test_the_real_index_on_an_old_glibc():
    (job,) = plan(pip_error("onnxruntime==1.17.0"), LINUX | {"glibc": "2.17"})
    result = run_job(job, Context(CATALOGUE))
    assert result.verdict == "reproduced"
    assert "`pip install onnxruntime==1.16.3`" in result.advice


@pytest.mark.parametrize(
    "refusal",
    [
        "ERROR: Could not find a version that matches onnxruntime==1.16.3",  # pipenv
        "No candidate is found for `onnxruntime==1.16.3`",  # PDM
    ],
)
def test_any_installers_refusal_is_reproduced(check, refusal):
    assert check(refusal, LINUX | {"python": "3.12"}).verdict == "reproduced"
