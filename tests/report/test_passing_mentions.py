"""A comparison, a workaround, a link or a look at the sources says nothing of the set-up."""

import pytest

from bot.report.parsing import read_report


def facts(body, title="It crashes"):
    return {name: fact.value for name, fact in read_report(title, body).environment.items()}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It works on Linux.", {"os": None}),
        ("Compiling ORT models takes a path.", {"install": None}),
        ("Please take in ONNX rel-1.19.0.", {"ort_version": None, "ort_ref": None}),
        ("It can't be compiled against CUDA 12.9.", {"cuda": "12.9"}),
        ("It gives NaN. As a workaround I use the CUDA provider for now.", {"providers": None}),
        ("It gives NaN, so as a workaround, we run it on Linux.", {"os": None}),
        ("It does not happen on arm64 (a Mac). We run Ubuntu.", {"os": "linux"}),
        ("It works on the CPU (Ubuntu 22.04), and fails with CUDA.", {"os": "linux"}),
        ("CUDA version we use: 12.4", {"cuda": "12.4"}),
        ("onnxruntime.dll is from ORT 1.22.25.613", {"ort_version": "1.22"}),
        (
            "The same model works fine on Ubuntu 22.04, but fails on Windows 11.",
            {"os": "windows", "os_version": "11"},
        ),
        ("It fails on macOS but not on Linux.", {"os": "macos"}),
        ("It works on Linux but not on Windows.", {"os": "windows"}),
        ("Works on Linux, on Windows it hangs.", {"os": "windows"}),
        ("Linux and macOS are unaffected. We ship on Windows.", {"os": "windows"}),
        ("It does not happen on x86_64, only on aarch64.", {"arch": "aarch64"}),
        ("x64 is fine, while arm64 gives zeros.", {"arch": "aarch64"}),
        ("I have not tested it on Android or iOS.", {"os": None}),
        ("It may also affect Jetson boards.", {"device": None}),
        ("Unlike on my Jetson Orin, the server hangs.", {"device": None, "arch": None}),
        ("It works with CUDA 11.8 and crashes with CUDA 12.4.", {"cuda": "12.4"}),
        ("Python 3.11 is fine. With Python 3.13 it aborts.", {"python": "3.13"}),
        ("As a workaround I went back to Python 3.10.", {"python": None}),
        ("It works with the CUDA EP. With the CPU EP it fails.", {"providers": None}),
        ("Other EPs, such as the CUDA EP, pass. I use the QNN EP.", {"providers": ("QNN",)}),
        ("Switching to the CoreML EP avoids it.", {"providers": None}),
        ("It is 3x slower than on the TensorRT EP.", {"providers": None}),
        (
            "### Workaround\n\n```\npip install onnxruntime-directml\n```\n\n### System\n\nUbuntu",
            {"providers": None, "package": None, "os": "linux"},
        ),
        (
            "pip install onnxruntime\n\n**Workaround:** `./build.sh --use_cuda --parallel`",
            {"install": "package", "build_flags": None, "providers": None},
        ),
        (
            "See https://example.com/android/cuda-12.4/arm64/notes",
            {"os": None, "cuda": None, "arch": None},
        ),
        ("https://example.com/onnxruntime-linux-x64-1.20.1.tgz", {"ort_version": "1.20.1"}),
        ("```c\n#if defined(__aarch64__)\n```", {"arch": None}),
        # These only look like comparisons.
        ("It installs fine on Windows 11, but the import fails.", {"os": "windows"}),
        ("It does not work on Windows.", {"os": "windows"}),
        ("My app runs on Android.", {"os": "android"}),
        ("PyTorch works fine with CUDA 12.1.", {"cuda": "12.1"}),
        ("It works on Windows with the CPU, but fails with a GPU.", {"os": "windows"}),
        ("It works with the CUDA EP only if the batch is 1.", {"providers": ("CUDA",)}),
        ("It worked on Windows with 1.19.2, and fails with 1.20.1.", {"os": "windows"}),
    ],
)
def test_only_the_set_up_that_fails_counts(text, expected):
    found = facts(text)
    assert {name: found.get(name) for name in expected} == expected


@pytest.mark.parametrize(
    ("text", "version"),
    [
        ("A Win32 program", None),
        ("Win32 build, on Windows 10", "10"),
        ("Windows 64 bit", None),
        ("macOS x86_64", None),
        ("Android 64-bit", None),
        ("Android 16 KB pages", None),
        ("Android 15 with 16kb pages", "15"),
        ("Win11v24H2", "11"),
        ("Windows Server 2022", "2022"),
        ("### Platform\n\nWindows\n\n### OS Version\n\nUbuntu 22.04.3", "22.04"),
    ],
)
def test_a_word_size_is_no_version_of_an_os(text, version):
    assert facts(text).get("os_version") == version


ANSWER = "### ONNX Runtime Version or Commit ID\n\n"


@pytest.mark.parametrize(
    ("text", "ref", "commit"),
    [
        (f"{ANSWER}main", "main", None),
        (f"{ANSWER}latest main (a6e96aa)", "main", "a6e96aa"),
        (f"{ANSWER}1.24.0 (main)", "main", None),
        (f"{ANSWER}1.30.0 (the files are the same on `main`)", None, None),
        (f"{ANSWER}1.30.0, main has it too", None, None),
        (f"{ANSWER}1.30.0 (also checked main)", None, None),
        ("I built from main.", "main", None),
        ("I use main thread callbacks.", None, None),
        ("The code on the main branch has this line.", None, None),
        ("pip install onnxruntime. I am reading the current main.", None, None),
        ("I built onnxruntime 1.22.0. It is still there on current main.", None, None),
        ("I built it from source at commit 9e3b5c62f.", None, "9e3b5c62f"),
        ("I built it from source. It was introduced by commit 9e3b5c62f.", None, None),
        ("The cause is commit 9e3b5c62f.", None, None),
    ],
)
def test_a_ref_is_what_was_built(text, ref, commit):
    found = facts(text)
    assert (found.get("ort_ref"), found.get("ort_commit")) == (ref, commit)


def test_what_a_workaround_installs_is_not_installed():
    body = "pip install onnxruntime\n\nWorkaround:\n```\npip install onnxruntime-directml\n```"
    assert read_report("", body).packages == {"onnxruntime": ""}


def test_an_announcement_has_no_facts():
    body = "pip install onnxruntime-gpu==1.25.0, on Linux or Windows with CUDA 13.0"
    assert facts(body, "The 1.25 release candidates are ready") == {}
    assert facts(body, "The 1.25 release candidate crashes")["cuda"] == "13.0"


def test_a_long_log_keeps_the_facts_among_its_routine_lines():
    routine = "[ 12%] Building CXX object CMakeFiles/part.dir/part.cc.o\n" * 300
    log = f"{routine}-- The CXX compiler identification is GNU 9.4.0\n{routine}"
    environment = read_report(
        "", f"```\n{log}a.cc:1:1: error: x\n{routine}```\nCUDA 12.4"
    ).environment
    assert environment["gcc"].evidence == "-- The CXX compiler identification is GNU 9.4.0"
    assert (environment["cuda"].evidence, environment.text("install")) == ("CUDA 12.4", "source")
