"""A small, fixed history of releases, so that refreshing the measured tables changes no test."""

import pytest
from packaging.version import Version

from bot.catalogue.paths import FACTS_DIR
from bot.catalogue.platforms import load_platforms, load_wheel_sources
from bot.diagnosis.rules import rule_named
from bot.diagnosis.rules.base import RuleInput
from bot.diagnosis.tables.inference import infer
from bot.diagnosis.tables.releases import GpuBuild, ModelLimits, Releases, SourceRelease
from bot.diagnosis.tables.together import Tables
from bot.diagnosis.tables.wheels import PackageRelease
from bot.report.environment import Environment, Fact
from bot.report.parsed import Report
from bot.report.parsing import read_report

OLD_LINUX, LINUX = "manylinux_2_17_x86_64", "manylinux_2_27_x86_64"
HISTORY = [
    ("1.15.1", (8, 9, 10, 11), OLD_LINUX, "macosx_10_15_x86_64"),
    ("1.16.3", (8, 9, 10, 11), OLD_LINUX, "macosx_10_15_x86_64"),
    ("1.18.0", (8, 9, 10, 11, 12), LINUX, "macosx_11_0_universal2"),
    ("1.23.0", (10, 11, 12, 13), LINUX, "macosx_13_0_universal2"),
    ("1.23.2", (10, 11, 12, 13), LINUX, "macosx_13_0_universal2"),
    ("1.30.0", (11, 12, 13, 14), LINUX, "macosx_14_0_arm64"),
]


def listing(package, *, with_macos):
    return tuple(
        PackageRelease(
            package,
            Version(version),
            {
                platform: [f"cp3{minor}-cp3{minor}" for minor in pythons]
                for platform in (linux, "win_amd64", *[macos] * with_macos)
            },
        )
        for version, pythons, linux, macos in HISTORY
    )


def gpu(version, cuda, cudnn, tensorrt, sass, ptx=(), arch="x86_64"):
    name = "onnxruntime-gpu"
    return GpuBuild(name, Version(version), "linux", arch, cuda, cudnn, tensorrt, sass, ptx)


RELEASES = Releases(
    packages={
        "onnxruntime": listing("onnxruntime", with_macos=True),
        "onnxruntime-gpu": listing("onnxruntime-gpu", with_macos=False),
    },
    gpu=(
        gpu("1.16.3", 11, 8, 8, ("60", "80")),
        gpu("1.23.0", 12, 9, 10, ("60", "80"), ("90a",)),
        gpu("1.23.2", 12, 9, 10, ("60", "80"), ("90",)),
        gpu("1.30.0", 13, 9, 10, ("75", "80", "120a")),
        gpu("1.30.0", 13, 9, None, ("80", "110a"), arch="aarch64"),
    ),
    models=(
        ModelLimits(Version("1.16.3"), 9, {"ai.onnx": 19, "ai.onnx.ml": 3}),
        ModelLimits(Version("1.18.0"), 10, {"ai.onnx": 21, "ai.onnx.ml": 5}),
        ModelLimits(Version("1.23.0"), 11, {"ai.onnx": 23, "ai.onnx.ml": 5}),
    ),
    sources=(
        SourceRelease(Version("1.16.3"), "3.26", "9", None, "--use_cuda --use_tvm --ios_sysroot=1"),
        SourceRelease(
            Version("1.22.0"),
            "3.28",
            "11.1",
            None,
            "--use_cuda --use_qnn --apple_sysroot=1 --msvc_toolset=1@windows",
        ),
    ),
)
FACTS = Tables(RELEASES, load_platforms(FACTS_DIR), load_wheel_sources(FACTS_DIR))


@pytest.fixture
def derive():
    """Runs a rule on a text, with exactly the facts given."""

    def run(name, text="", *, title="", captures=None, packages=None, **stated):
        facts = {key: Fact(value, "stated", "") for key, value in stated.items()}
        command = read_report(title, text).build_command
        report = Report(title, f"{title}\n\n{text}", build_command=command, packages=packages or {})
        environment = infer(Environment(facts), FACTS.platforms)
        is_error = bool(captures or report.failures)
        derived = rule_named(name).derive(
            RuleInput(report, environment, FACTS, captures or {}, is_error)
        )
        assert set(derived) <= rule_named(name).provides
        assert all(isinstance(value, str) and value for value in derived.values())
        return derived

    return run
