from dataclasses import replace

import pytest

from bot.checks.running import run_job
from bot.checks.toolchain import TOOLCHAIN
from bot.tools import programs
from bot.tools.machine import Machine
from tests.support.sources import context_with, jobs_for, result_of

TOO_NEW = "error -- unsupported GNU version! gcc versions later than 11 are not supported!"


def report(rejected, cuda, asked="30;75"):
    return f"""CUDA version: {cuda}
```
./build.sh --use_cuda --cmake_extra_defines "CMAKE_CUDA_ARCHITECTURES={asked}"
nvcc fatal   : Unsupported gpu architecture 'compute_{rejected}'
```"""


def test_the_job_asks_for_that_nvcc():
    (job,) = jobs_for(TOOLCHAIN, report(30, "12.2.140"))
    assert "nvcc-12.2" in job.needs
    assert (job.parameters["architectures"], job.parameters["fixed_architectures"]) == (
        "30;75",
        "75",
    )


def test_a_hostile_list_of_architectures_is_left_out():
    (job,) = jobs_for(TOOLCHAIN, report(30, "12.2", "75;--options-file=/etc/passwd"))
    assert job.parameters["architectures"] == "30"
    forged = job.model_copy(update={"parameters": job.parameters | {"architectures": "75 -run"}})
    assert "refused" in run_job(forged, context_with()).summary


def test_another_nvcc_gives_no_verdict():
    result = result_of(TOOLCHAIN, report(30, "12.2"), machine=Machine(nvcc="13.0"))
    assert result.verdict == "could-not-run"
    assert "nvcc 13.0" in result.summary


@pytest.mark.outside
class TestWithNvcc:
    @pytest.fixture
    def cuda(self):
        return context_with().machine.nvcc or pytest.skip("nvcc is not installed")

    def test_an_architecture_is_rejected_and_the_fix_compiles(self, cuda):
        result = result_of(TOOLCHAIN, report(30, cuda))
        assert result.verdict == "reproduced"
        assert "Unsupported gpu architecture 'compute_30'" in result.output
        assert "Fix verified: it compiles for `75`" in result.summary

    def test_an_architecture_that_this_nvcc_knows(self, cuda):
        assert result_of(TOOLCHAIN, report(75, cuda, "75-real")).verdict == "not-reproduced"

    def test_a_pass_with_an_unstated_nvcc_casts_no_doubt(self, cuda):
        assert result_of(TOOLCHAIN, report(75, "", "75")).verdict == "passed"

    def test_refusing_another_architecture_is_not_the_reported_failure(self, cuda):
        assert result_of(TOOLCHAIN, report(75, "", "75;30")).verdict == "could-not-run"

    def test_the_host_compiler_must_be_the_reporters(self, cuda):
        body = f"CUDA version: {cuda}\nGCC version: {{}}.1.0\n```\n{TOO_NEW}\n```"
        assert "no GCC 4" in result_of(TOOLCHAIN, body.format(4)).summary
        assert result_of(TOOLCHAIN, body.format(programs.gcc()[1])).verdict == "not-reproduced"


@pytest.mark.outside
def test_a_machine_with_no_nvcc_installs_the_reporters(toolchain_context):
    bare = replace(toolchain_context, machine=replace(toolchain_context.machine, nvcc=None))
    body = f"CUDA version: {{}}\nGCC version: 14.2.0\n```\n{TOO_NEW.replace('11', '13')}\n```"
    (job,) = jobs_for(TOOLCHAIN, body.format("12.6"))
    result = run_job(job, bare)
    assert (result.verdict, result.fix_verified) == ("reproduced", True)
    assert "nvcc 12.6 with GCC 14" in result.summary
    assert str(bare.cache_dir) not in result.output
    (job,) = jobs_for(TOOLCHAIN, body.format("11.8"))
    assert run_job(job, bare).verdict == "could-not-run"
