"""A signature's proof as an issue's check, over scripted runs."""

from dataclasses import replace

import pytest

from bot.catalogue import load_catalogue
from bot.checks import plan_checks
from bot.checks.common.proof.asking import proof_to_run
from bot.checks.common.proof.running import investigate
from bot.checks.inquiry import Inquiry
from bot.checks.proof import PROOF
from bot.checks.proof.request import ProofRequest
from bot.checks.running import run_job
from bot.checks.wheel_runs import WHEEL_RUNS
from bot.checks.wheel_runs import run as wheel_runs
from bot.checks.wheel_runs.request import RunRequest
from bot.diagnosis.engine import diagnose
from bot.report.parsing import read_report
from bot.tools.context import Context, CouldNotRun
from bot.tools.sandbox import Finished
from bot.triage.repository.settings import SignatureSettings
from tests.support.proofs import PASSES, experiment
from tests.support.wheel_reports import IR_10, NUMPY_2, UBUNTU, diagnosed, jobs

SHIPPED = load_catalogue()
OLD = ("onnxruntime==1.16.3", NUMPY_2)
ABI_ERROR = Finished(0, NUMPY_2)
REMOVED = "error: 'struct Ort::Session' has no member named 'GetInputName'"


def outcome(report, behaviour):
    (job,) = jobs(WHEEL_RUNS, *report)
    request = RunRequest(**job.parameters)
    return investigate(request, experiment(request.failures[0], SHIPPED, behaviour))


def numpy_2(version, scenario):
    return ABI_ERROR if version < "1.19" and "numpy==2.1.3" in scenario.packages else PASSES


def test_it_runs_with_the_reporters_numpy_then_the_fix_and_later_releases():
    result = outcome(OLD, numpy_2)
    assert (result.verdict, result.fix_verified) == ("reproduced", True)
    assert result.summary.startswith(
        "Reproduced with 1.16.3 on a cpu runner. With `numpy<2` it passes (fix verified)."
        " 1.19.0 is the first release without the fault."
    )


def test_a_fix_that_fails_is_not_verified():
    result = outcome(OLD, ABI_ERROR)
    assert (result.verdict, result.advice, result.fix_verified) == ("reproduced", "", False)
    assert "it still fails. The newest release that runs here, 1.22.0, still has" in result.summary


def test_a_numpy_that_cannot_set_it_off_is_not_taken_from_the_report():
    report = ("onnxruntime==1.16.3", "AttributeError: _ARRAY_API not found", "numpy 1.26.4")
    result = outcome(report, lambda _, run: ABI_ERROR if "numpy>=2" in run.packages else PASSES)
    assert result.verdict == "reproduced"


def test_a_failure_that_the_comment_does_not_lead_with_is_named():
    (job,) = jobs(WHEEL_RUNS, *OLD)
    second = RunRequest(**job.parameters | {"is_side_issue": True})
    result = investigate(second, experiment(second.failures[0], SHIPPED, ABI_ERROR))
    assert result.summary.startswith("Reproduced, for the second cause alone,")


def test_a_release_that_cannot_be_judged_widens_the_answer():
    def behaviour(version, scenario):
        if version == "1.19.0":
            raise CouldNotRun("The package index did not answer in time.")
        return numpy_2(version, scenario)

    assert "without the fault lies between 1.19.0 and 1.20.2" in outcome(OLD, behaviour).summary


def test_a_regression_is_bisected_from_the_release_that_worked():
    report = ("onnxruntime==1.18.1", NUMPY_2, f"{UBUNTU}. It worked with onnxruntime 1.15.1.")
    summary = outcome(report, lambda v, _: ABI_ERROR if v >= "1.16.3" else PASSES).summary
    assert "1.16.3 is the first release with the fault" in summary
    assert "1.15.1, which the report says worked, has" in outcome(report, ABI_ERROR).summary


@pytest.mark.parametrize(
    ("report", "ran", "verdict", "said"),
    [
        (OLD, PASSES, "not-reproduced", "Not reproduced with 1.16.3"),
        (OLD, Finished(139, "Segmentation fault"), "could-not-run", "with `Segmentation fault`"),
        (OLD, Finished(1, IR_10), "could-not-run", "not as reported"),
        (("onnxruntime", NUMPY_2), PASSES, "passed", "1.18.1 was assumed"),
        (("onnxruntime==1.16", NUMPY_2), PASSES, "passed", "patch release"),
        ((*OLD, "Windows 11, Python 3.11"), PASSES, "passed", "the report has Windows"),
        (("onnxruntime-gpu==1.16.3", NUMPY_2), PASSES, "passed", "another build"),
        (("onnxruntime==1.16.3", "AttributeError: _ARRAY_API not found"), PASSES, "passed", "all"),
    ],
)
def test_only_the_same_failure_or_the_same_conditions_count(report, ran, verdict, said):
    result = outcome(report, ran)
    assert (result.verdict, result.advice) == (verdict, "")
    assert said in result.summary
    assert bool(result.contradicts) == (verdict == "not-reproduced")


def test_a_pass_that_the_tables_expect_contradicts_nothing():
    result = outcome(("onnxruntime==1.22.0", IR_10), PASSES)
    assert (result.verdict, result.contradicts) == ("not-reproduced", ())


def test_a_job_names_a_signature_and_the_tools_of_its_language():
    (job,) = jobs(PROOF, "onnxruntime==1.20.1", REMOVED)
    assert job.parameters["failures"] == ["get-input-name-removed"]
    assert job.needs == ("g++", "git", "sandbox")
    assert "Ort::" not in job.model_dump_json()


def test_a_deliberate_change_is_not_looked_for_in_later_releases():
    (job,) = jobs(PROOF, "onnxruntime==1.20.2", REMOVED)
    trial = experiment("get-input-name-removed", SHIPPED, Finished(1, REMOVED))
    result = investigate(ProofRequest(**job.parameters), trial)
    assert result.verdict == "reproduced"
    assert "newest release" not in result.summary


def test_a_proof_whose_outcome_no_version_decides_is_no_check():
    diagnosis = diagnosed("onnxruntime==1.20.1", "Invalid rank for input: x Got: 1 Expected: 2")
    assert SHIPPED.signatures[diagnosis.findings[0].id].proof
    assert plan_checks(Inquiry.of(diagnosis, SHIPPED)) == []


def test_a_repositorys_own_signature_brings_no_code():
    own = SHIPPED.signatures["numpy-2-abi"].model_copy(update={"match": ("sprocket is bent",)})
    catalogue = SignatureSettings(extra={"sprocket": own}).applied_to(SHIPPED)
    diagnosis = diagnose(
        read_report("It fails", "onnxruntime==1.16.3: sprocket is bent"), catalogue
    )
    assert [finding.id for finding in diagnosis.findings] == ["sprocket"]
    assert plan_checks(Inquiry.of(diagnosis, SHIPPED)) == []
    assert not any(advice.tested_on for advice in diagnosis.findings[0].remedies)


def test_a_signature_that_replaces_a_shipped_one_borrows_neither_its_check_nor_its_tests():
    name, diagnosis = "numpy-2-abi", diagnosed(*OLD)
    catalogue = SignatureSettings(extra={name: SHIPPED.signatures[name]}).applied_to(SHIPPED)
    assert SHIPPED.proved(SHIPPED.signatures[name])
    assert not catalogue.proved(catalogue.signatures[name])
    inquiry = replace(Inquiry.of(diagnosis, SHIPPED), own=frozenset({name}))
    assert "proof" not in [job.parameters.get("fault") for job in plan_checks(inquiry)]


@pytest.mark.parametrize(("release", "runs"), [("1.16.3", False), ("1.17", True), ("1.17.1", True)])
def test_a_release_too_old_for_the_proofs_code_gets_no_run(release, runs):
    usual = SHIPPED.signatures["numpy-2-abi"]
    newer = usual.model_copy(update={"proof": usual.proof | {"since": "1.17.1"}})
    catalogue = replace(SHIPPED, signatures={"numpy-2-abi": newer}, indexed={})
    inquiry = Inquiry.of(diagnosed(f"onnxruntime=={release}", NUMPY_2), catalogue)
    assert bool(proof_to_run(inquiry)) == runs


def test_python_2_and_a_model_with_no_release_get_no_run():
    refused = "No matching distribution found for onnxruntime==1.20.1"
    assert jobs(PROOF, "onnxruntime==1.20.1", refused, "Ubuntu 22.04 x86_64, Python 3.9")
    assert not jobs(PROOF, "onnxruntime==1.20.1", refused, "Ubuntu 22.04 x86_64, Python 2.7")
    unknown = "Opset 13 is under development and support for this is limited."
    assert jobs(WHEEL_RUNS, "onnxruntime==1.5.2", unknown)
    assert not jobs(WHEEL_RUNS, "onnxruntime", unknown)


def test_a_stored_job_for_the_executable_stack_runs_the_proof(monkeypatch):
    name = "executable-stack"
    refused = Finished(1, "onnxruntime_pybind11_state.so: cannot enable executable stack")

    def run_proof(job, context):
        return investigate(
            job, experiment(name, SHIPPED, lambda v, _: refused if v < "1.17" else PASSES)
        )

    monkeypatch.setattr(wheel_runs, "run_proof", run_proof)
    stored = RunRequest(fault=name, failures=(name,), package="onnxruntime", version="1.16.3")
    assert wheel_runs.run(stored, Context(SHIPPED)).advice == "Upgrade to 1.17.0 or later."


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"failures": ["sprocket"]}, "has no proof"),
        ({"code": "import os"}, "refused"),
        ({"given": {"needed": "1; id"}}, "refused"),
        ({"given": {"LD_PRELOAD": "1"}}, "refused"),
    ],
)
def test_a_runner_takes_code_only_from_its_own_catalogue(change, said):
    (job,) = jobs(WHEEL_RUNS, *OLD)
    result = run_job(
        job.model_copy(update={"parameters": job.parameters | change}), Context(SHIPPED)
    )
    assert result.verdict == "could-not-run"
    assert said in result.summary


def test_a_stored_job_for_an_ir_version_runs_the_proof_with_it(monkeypatch):
    name = "model-ir-version-too-new"

    def behaviour(version, scenario):
        is_refused = scenario.env["needed"] == "10" and "lower_ir" not in scenario.code
        return Finished(1, IR_10) if is_refused and version < "1.18" else PASSES

    def run_proof(job, context):
        return investigate(job, experiment(name, SHIPPED, behaviour))

    monkeypatch.setattr(wheel_runs, "run_proof", run_proof)
    stored = {"fault": "ir-version", "failures": [name], "package": "onnxruntime", "ir_version": 10}
    result = wheel_runs.run(RunRequest(**stored, version="1.16.3"), Context(SHIPPED))
    assert (result.verdict, result.fix_verified) == ("reproduced", True)


@pytest.mark.parametrize(
    ("package", "python", "given"),
    [
        ("onnxruntime", "Python 3.13.1", [{"python": "3.13.1"}]),
        ("onnxruntime", "", []),
        ("onnxruntime-gpu", "Python 3.13.1", []),
    ],
)
def test_pip_is_asked_only_about_the_reporters_own_package_and_python(package, python, given):
    refusal = f"ERROR: No matching distribution found for {package}==1.19.2"
    planned = jobs(PROOF, f"pip install {package}==1.19.2", python, refusal)
    assert [job.parameters["given"] for job in planned] == given


@pytest.mark.parametrize(
    ("title", "refusal"),
    [
        ("It fails", "ERROR: No matching distribution found for onnxruntime==1.22.0"),
        ("No wheels for Python 3.9 in onnxruntime 1.22.0", ""),
    ],
)
@pytest.mark.parametrize(("command", "count"), [("", 1), ("./build.sh --build_wheel", 0)])
def test_the_forms_built_from_source_does_not_hide_pips_refusal(title, refusal, command, count):
    body = (
        "### ONNX Runtime Installation\n\nBuilt from Source\n\n### Describe the issue\n\n"
        f"Ubuntu 22.04 x86_64, Python 3.9\n{command}\n{refusal}"
    )
    inquiry = Inquiry.of(diagnose(read_report(title, body), SHIPPED), SHIPPED)
    assert len(plan_checks(inquiry, [PROOF])) == count
