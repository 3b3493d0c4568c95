from dataclasses import replace

import pytest

from bot.catalogue import load_catalogue
from bot.checks import plan_checks
from bot.checks.common.advised import advised_install
from bot.checks.inquiry import AttachedFiles, Inquiry
from bot.checks.registry import all_checks, checks_concerned
from tests.support.corpus import diagnosis_of, load_cases


@pytest.mark.slow
def test_the_quick_tests_hide_no_job_of_any_report():
    for name, case in load_cases().items():
        inquiry = Inquiry.of(diagnosis_of(case["title"], case["body"]), load_catalogue())
        assert plan_checks(inquiry) == plan_checks(inquiry, all_checks()), name


def test_a_report_with_no_failure_concerns_few_checks_and_a_package_adds_one():
    diagnosis = diagnosis_of("A question", "./build.sh --parallel")
    inquiry = Inquiry.of(diagnosis, load_catalogue(), AttachedFiles(package=("a.dll",)))
    assert [each.name for each in checks_concerned(inquiry)] == ["nuget-installs", "build-options"]


def test_advice_to_download_a_wheel_concerns_the_gpu_check():
    diagnosis = diagnosis_of("", "c++: fatal error: Killed signal terminated program cc1plus")
    catalogue, finding = load_catalogue(), diagnosis.findings[0]
    address = next(r.address for r in catalogue.tables.wheel_sources.rows if "pip" not in r.address)
    advice = replace(finding.remedies[0], run=f"wget {address} -O onnxruntime_gpu-1.0.whl")
    reworded = replace(diagnosis, findings=(replace(finding, remedies=(advice,)),))
    inquiry = Inquiry.of(reworded, catalogue)
    assert advised_install(inquiry)
    assert "gpu-install" in [each.name for each in checks_concerned(inquiry)]
