import io
import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from bot.checks.nuget_installs import NUGET_INSTALLS
from bot.checks.nuget_installs.nuspec import entry_name
from bot.checks.running import run_job
from bot.tools.nuget.entries import UnusablePackage, content_entries
from tests.support.sources import context_with, jobs_for, result_of

NATIVE = "runtimes/linux-x64/native"
LIBRARY = f"{NATIVE}/libonnxruntime.so"
DENIED = f"/.nuget/packages/microsoft.ml.onnxruntime.gpu/1.11.0-dev/{NATIVE}' is denied."
CLASH = f"```\nerror: Access to the path '/home/user{DENIED}\nerror: Permission denied\n```"
INCOMPATIBLE = (
    "error NU1202: Package Microsoft.ML.OnnxRuntime.Managed 1.12.0 is not compatible with {} (x)."
)
NOT_FOUND = "error NU1102: Unable to find package Microsoft.ML.OnnxRuntime.Managed with version"
PACKED = [
    ("libonnxruntime.so", r"runtimes\linux-x64\native", LIBRARY),
    ("onnx_test_runner", r"runtimes\linux-arm64\native", "runtimes/linux-arm64/native"),
    ("perf", r"tools\perf", "tools/perf"),
    ("C_API.md", "README.md", "README.md"),
]


def archive_of(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return buffer.getvalue()


@pytest.mark.parametrize(
    "body",
    [
        "Unable to load DLL 'onnxruntime' after adding Microsoft.ML.OnnxRuntime 1.12.0",
        "error NU1101: Unable to find package Microsoft.ML.OnnxRuntime.Stranger 1.12.0",
        f"{NOT_FOUND} (>= 1.12.0-dev-20220101)",
    ],
)
def test_not_planned_for_other_failures_or_packages(body):
    assert not jobs_for(NUGET_INSTALLS, body)


def test_the_commit_in_a_packages_version_is_the_ref():
    (job,) = jobs_for(NUGET_INSTALLS, CLASH.replace("-dev", "-dev-20210113-0851-ad7cc541f"))
    assert job.parameters["ref"]["commit"] == "ad7cc541f"


def test_only_the_names_of_an_attached_package_are_kept():
    files = {"_rels/.rels": "", "a.nuspec": "", "build/a.targets": "<Exec />", "lib/": ""}
    reported, attached = jobs_for(NUGET_INSTALLS, CLASH, package=content_entries(archive_of(files)))
    assert reported.parameters["entries"] == []
    assert attached.parameters["entries"] == ["build/a.targets"]


@pytest.mark.parametrize(
    "archive",
    [
        *(
            [name]
            for name in ("../a", "/etc/a", "a/../../b", "..\\a", "C:/a", "a\nb", "a/%2e%2e/b")
        ),
        *(["$(id)"], ["a" * 300], ["\ud800"], [], [f"f{n}" for n in range(1001)]),
        b"not a zip",
        b"PK\x01\x02" * 30_000,
    ],
    ids=lambda archive: ascii(archive)[:20],
)
def test_an_unsound_package_is_refused(archive):
    with pytest.raises(UnusablePackage):
        content_entries(archive)


def test_without_the_sdk(monkeypatch):
    context = context_with()
    (job,) = jobs_for(NUGET_INSTALLS, CLASH)
    monkeypatch.setenv("PATH", "")
    result = run_job(job, context)
    assert (result.verdict, result.summary) == ("could-not-run", "This runner has no .NET SDK.")


@pytest.mark.outside
class TestWithTheSdk:
    @pytest.fixture(autouse=True)
    def feed(self, tmp_path, monkeypatch):
        """A folder, as the only feed of the user's NuGet configuration."""
        if not shutil.which("dotnet"):
            pytest.skip("dotnet is not installed")
        feed, config = tmp_path / "feed", tmp_path / ".nuget/NuGet/NuGet.Config"
        feed.mkdir()
        config.parent.mkdir(parents=True)
        sources = f'<packageSources><clear /><add key="a" value="{feed}" /></packageSources>'
        config.write_text(f"<configuration>{sources}</configuration>")
        monkeypatch.setenv("HOME", str(tmp_path))
        name = "Microsoft.ML.OnnxRuntime.Managed"
        about = f"<id>{name}</id><version>1.12.0</version><authors>a</authors>"
        nuspec = f"<package><metadata>{about}<description>a</description></metadata></package>"
        files = {f"{name}.nuspec": nuspec, "lib/netstandard2.0/a.dll": ""}
        (feed / f"{name}.1.12.0.nupkg").write_bytes(archive_of(files))

    def test_a_refs_package_fails_and_the_corrected_one_installs(self, sources):
        result = result_of(NUGET_INSTALLS, CLASH, "1.11.0", sources)
        assert result.verdict == "reproduced"
        assert f"error: Access to the path '/tmp{DENIED}" in result.output
        assert "Permission denied" in result.output
        assert "Fix verified" in result.summary
        assert "`v1.12.0` is the first release without the fault" in result.summary

    def test_a_fixed_ref_installs(self, sources):
        result = result_of(NUGET_INSTALLS, CLASH, "1.12.0", sources)
        assert result.verdict == "not-reproduced"

    def test_the_command_line_without_a_repository(self, tmp_path):
        command = [Path(sys.executable).with_name("ort-triage"), "diagnose", "-", "--json"]
        printed = subprocess.check_output(
            [*command, "--run-checks"], input=CLASH.encode(), cwd=tmp_path
        )
        comment = json.loads(printed)["comment"]
        assert all(said in comment for said in ("**Reproduced", "Fix verified", "was not packed"))

    def test_a_known_layout_is_not_claimed_for_a_later_release(self):
        assert result_of(NUGET_INSTALLS, CLASH, "1.17.0").verdict == "could-not-run"

    @pytest.mark.parametrize(
        ("body", "entries", "verdict"),
        [
            (CLASH, [LIBRARY, NATIVE], "reproduced"),
            (CLASH, [LIBRARY], "not-reproduced"),
            ("It is slow.", [LIBRARY, NATIVE], "could-not-run"),
        ],
    )
    def test_an_attached_package(self, body, entries, verdict):
        job = jobs_for(NUGET_INSTALLS, body, package=tuple(entries))[-1]
        result = run_job(job, context_with())
        assert result.verdict == verdict
        assert ("Fix verified" in result.summary) == (verdict == "reproduced")

    @pytest.mark.parametrize(
        ("body", "verdict"),
        [
            (INCOMPATIBLE.format("net45"), "reproduced"),
            (INCOMPATIBLE.format("net48"), "not-reproduced"),
            (f"{NOT_FOUND} (>= 1.12.0)", "passed"),
            (f"{NOT_FOUND} (>= 1.13.0)", "reproduced"),
            (INCOMPATIBLE.format("net45").replace("1.12.0", "1.13.0"), "could-not-run"),
        ],
    )
    def test_a_published_package(self, body, verdict):
        result = result_of(NUGET_INSTALLS, body)
        assert result.verdict == verdict, result

    def test_entries_are_named_as_the_real_packer_names_them(self, tmp_path):
        folder = tmp_path / "pack"
        folder.mkdir()
        for source, _, _ in PACKED:
            (folder / source).write_text("stub")
        files = "".join(
            f'<file src="{source}" target="{target}" />' for source, target, _ in PACKED
        )
        about = "<id>a</id><version>1.0.0</version><authors>a</authors><description>a</description>"
        (folder / "a.nuspec").write_text(
            f"<package><metadata>{about}</metadata><files>{files}</files></package>"
        )
        (folder / "a.csproj").write_text(
            '<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><NuspecFile>a.nuspec</NuspecFile>'
            "<TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>"
            "<NoBuild>true</NoBuild></PropertyGroup></Project>"
        )
        settings = {
            "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
            "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1",
            "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": "1",
            "MSBUILDDISABLENODEREUSE": "1",
        }
        subprocess.run(
            ["dotnet", "pack", "-o", "."], cwd=folder, env=os.environ | settings, check=True
        )
        names = zipfile.ZipFile(folder / "a.1.0.0.nupkg").namelist()
        for source, target, name in PACKED:
            assert entry_name(source, target) == name
            assert name in names
