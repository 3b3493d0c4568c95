"""A reporter is not told, or asked, what their report has already settled."""

import pytest

from tests.support.corpus import answer

NO_MODULE = (
    "from onnxruntime.quantization import quantize_static\n"
    "ModuleNotFoundError: No module named 'onnx_ir'\n\n"
)
NO_MEMORY = "bfc_arena.cc:376 Failed to allocate memory for requested buffer of size 939524096\n\n"
NO_KERNEL = (
    "onnxruntime 1.20.1\nNOT_IMPLEMENTED : Could not find an implementation for {} node"
    " with name 'a'\n\n"
)
NO_LIBRARY = (
    "onnxruntime-gpu 1.20.1, CUDA 12.4, cuDNN 9.1.\nFailed to load library"
    " libonnxruntime_providers_cuda.so with error: libcudnn.so.9: cannot open shared object file:"
    " No such file or directory\n\n"
)
ERROR_126 = (
    "Windows 11, onnxruntime-gpu 1.20.1, CUDA 12.4, cuDNN 9.1.\nLoadLibrary failed with error 126"
    ' "" when trying to load "C:\\app\\onnxruntime_providers_cuda.dll"\n\n'
)
NO_SERVED_FILE = "RuntimeError: Aborted(both async and sync fetching of the wasm failed)\n\n"


@pytest.mark.parametrize(
    ("log", "remark"),
    [
        (NO_MODULE, "This is an undeclared dependency of the wheel."),
        (NO_MODULE, "The wheel doesn't declare it as a dependency."),
        (NO_MODULE, "It is missing from `setup.py`."),
        (NO_MEMORY, "It began after upgrading onnxruntime."),
        (NO_MEMORY, "Going from 1.21.0 to 1.22.0 doubled the peak."),
        (NO_MEMORY, "The fix is to size the workspace by the thread count."),
        (NO_MEMORY, "The bug is in `ComputeScratchSize`."),
        (NO_KERNEL.format("Erf(13)"), "The CPU provider has no int32 kernel."),
        (NO_KERNEL.format("Erf(13)"), "It lacks int32 kernels for several operators."),
        (NO_KERNEL.format("Erf(13)"), "The int32 kernels of these operators are missing."),
        (NO_KERNEL.format("Erf(13)"), "Release 1.18.0 is fine."),
        (NO_LIBRARY, "I confirmed that cuDNN is in LD_LIBRARY_PATH, but it fails."),
        (ERROR_126, "cuDNN is on PATH, verified."),
        (ERROR_126, "I checked with where.exe that the CUDA and cuDNN folders are in my PATH."),
    ],
)
def test_a_remark_that_settles_it_silences_the_stock_answer(log, remark):
    assert answer("It fails", log)["findings"]
    assert not answer("It fails", log + remark)["findings"]


@pytest.mark.parametrize(
    ("log", "remark"),
    [
        (NO_MODULE, "pip does not list it."),
        (NO_KERNEL.format("Erf(13)"), "There is no int32 kernel. What can I do?"),
        (NO_KERNEL.format("TopK(11)"), "The CPU provider has no int8 kernel."),
        (NO_LIBRARY, "cuDNN is on PATH, verified."),
        (NO_LIBRARY, "I checked that CUDA is in LD_LIBRARY_PATH."),
        (ERROR_126, "CUDA is on PATH, verified."),
        (ERROR_126, "I have not checked whether cuDNN is on PATH."),
        (NO_SERVED_FILE, "onnxruntime-web 1.19.0 fails, and 1.18.0 works."),
    ],
)
def test_an_answer_that_adds_something_is_still_given(log, remark):
    assert answer("It fails", log + remark)["findings"]


@pytest.mark.parametrize(
    "remark",
    [
        "This issue tracks the operators that do so in our nightly run.",
        "It started with commit 4f2a9c1e.",
        "See `java/src/main/native/OrtJniUtil.c`.",
    ],
)
def test_a_report_that_is_complete_for_its_purpose_is_asked_nothing(remark):
    title, body = "Resize gives wrong results", "The last row is off.\n\n"
    assert answer(title, body)["asks"]
    assert not answer(title, body + remark)["asks"]


@pytest.mark.parametrize(
    ("title", "body", "fact", "value"),
    [
        ("It aborts", "The board is a Banana Pi 5.", "device", None),
        ("It aborts", "The board is a Pi 5.", "device", "raspberry-pi"),
        ("Bump tar", "It hurts those who have to support Windows.", "os", None),
        ("A new kernel", "Their benchmarks on an Apple M2 show a gain.", "arch", None),
        ("Mismatch", "It broke: ORT 1.21.0 is correct, 1.23.0 is not.", "ort_version", "1.23.0"),
        (
            "Mismatch",
            "It broke: ORT 1.21.0 is correct, 1.23.0 is not.",
            "last_good_version",
            "1.21.0",
        ),
        ("It hangs", "I call navigator.gpu.requestAdapter() first.", "os", "web"),
        ("No link", r"C:\ndk\clang.exe --target=aarch64-none-linux-android24", "os", "android"),
        ("No link", "ACL is in lib/linux-arm64-v8a-neon.", "os", "linux"),
        ("No link", "The libraries are in jni/arm64-v8a.", "os", "android"),
    ],
)
def test_only_the_reporters_own_set_up_gives_facts(title, body, fact, value):
    assert answer(title, body)["environment"].get(fact, {}).get("value") == value


ON_THE_CPU = 'providers=["CPUExecutionProvider"]\n\n'


@pytest.mark.parametrize(
    ("title", "body", "label", "is_set"),
    [
        ("Sparse tensors in C#", "## Motivation\nOur inputs are sparse.", "feature request", True),
        ("Sparse tensors", "## Use case\nHow do I pass one?", "feature request", False),
        ("Peak memory while loading", "", "performance", True),
        ("A leak", "In Java_ai_onnxruntime_OrtSession_run.", "api:Java", True),
        ("No link with --enable_training_apis", "", "training", True),
        ("[TensorRT] Pad", f"{ON_THE_CPU}The CPU EP gives wrong values.", "ep:TensorRT", False),
        ("[TensorRT] Pad", f"{ON_THE_CPU}That is my reference.", "ep:TensorRT", True),
        ("The 1.30 release candidate may be tested", "Use onnxruntime-gpu.", "ep:CUDA", False),
    ],
)
def test_labels_follow_the_subject(title, body, label, is_set):
    assert (label in answer(title, body)["labels"]) is is_set
