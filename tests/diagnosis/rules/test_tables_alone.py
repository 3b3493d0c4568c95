"""Answers that need no error line, and those from the kernels. Later releases change none."""

import pytest

from tests.support.corpus import diagnosis_of

MISSING = "NOT_IMPLEMENTED : Could not find an implementation for {} node with name 'n'"
DGX = "Ubuntu 24.04 on a DGX Spark, aarch64, CUDA 13.0, ONNX Runtime 1.24.1.\n\n"
BUILD = "./build.sh --config Release --use_cuda --build_wheel"


def said(title, body=""):
    findings = diagnosis_of(title, body).findings
    return " ".join([findings[0].cause, *map(str, findings[0].remedies)]) if findings else None


@pytest.mark.parametrize(
    ("title", "body", "answer"),
    [
        ("Is python3.14 going to be supported?", "", "Python 3.14 in 1.24.1 and later"),
        ("Upgrade", "Hi, are there any plans to support Python 3.14?", "1.24.1"),
        ("Free-threaded Python 3.13 wheels", "", "Python 3.13t in 1.20.0"),
        ("Is Python 3.14 supported?", "I have an Intel Mac, x86_64.", "No release of"),
        ("Does onnxruntime support Python 3.99?", "", "No release of `onnxruntime`"),
        ("CUDA 13 on aarch64?", "", "CUDA 13 on Linux ARM64 in 1.29.0"),
        ("Can I use onnxruntime-gpu 1.22 with CUDA 13.0?", "", "leaves out 1.22"),
        ("Is CUDA 12.8 still supported?", "", "onnxruntime-gpu==1.26.0"),
        ("Which CUDA version does ORT 1.17 need?", "", "CUDA 11 and cuDNN 8"),
        ("CUDA 13 support", "I use C# and Microsoft.ML.OnnxRuntime.Gpu.", "gpu_cuda13"),
        ("CUDA 13 support", "We link it into our C++ application.", "gpu_cuda13"),
        ("Which release works with CUDA 12 and cuDNN 8?", "", "`onnxruntime-cuda-12` feed"),
        ("win_arm64 wheels?", "", "1.24.2"),
        ("Python 3.14", "Is it supported?", "1.24.1"),
        ("Versions", "Is Python 3.14 supported? And is opset 28 supported?", "load in 1.32.0"),
        ("RTX 5090 support", "", "compute capability 12.0 in 1.27.0"),
        ("Wheels for Windows on ARM", "", "Windows ARM64 in 1.24.2"),
        ("[Feature Request] Support IR version 11", "", "load in 1.23.0"),
        ("Does 1.21 support opset 22?", "", "That includes 1.21.1"),
        ("What is the max opset supported by 1.17?", "", "opset 20 and IR version 9"),
        ("Which release supports opset 24 and Python 3.9?", "", "No one release"),
        ("Is there a pip package for WebGPU?", "", "PyPI has `onnxruntime-webgpu` 1.25.0"),
        ("Python 3.14 wheels needed for Home Assistant", "", "Python 3.14 in 1.24.1"),
        ("Windows ARM64 wheels on PyPI (Snapdragon laptops)", "", "Windows ARM64 in 1.24.2"),
        ("CUDA 13 support - blocking our PyTorch 2.9 migration", "", "CUDA 13 in 1.27.0"),
        ("Is there an onnxruntime-directml 1.26?", "", "no such release"),
        ("Is v1.29 on PyPI yet?", "", "onnxruntime==1.29.0"),
        ("My notes", DGX + BUILD, "onnxruntime-gpu>=1.29.0"),
    ],
)
def test_a_question_gets_the_measured_answer(title, body, answer):
    assert answer in said(title, body)


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("Python 3.14, CUDA 13, aarch64", "That is my machine."),
        ("A question", "I use Python 3.14 and CUDA 13. Is Conv3D supported?"),
        ("Segfault on Python 3.14", "Is Python 3.14 supported?"),
        ("Support opset 24 Attention on CoreML", ""),
        ("How do I use CUDA 12?", ""),
        ("Python 3.14 wheels (segmentation fault)", ""),
        ("Intel Mac wheels (please bring them back)", ""),
        ("[Feature Request] riscv64 wheels for our boards", ""),
        ("ARM64 support for half-precision GEMM", ""),
        ("CUDA 13 support for the TensorRT RTX provider", ""),
        ("Python 3.14 wheels for FreeBSD", ""),
        ("Please publish onnxruntime-directml 1.26", ""),
        ("Is v1.99 on PyPI yet?", ""),
        ("Wheels are missing for 1.16.2", ""),
        ("Does onnxruntime-directml support opset 22?", ""),
        ("CUDA 13 is not supported", "I have onnxruntime-gpu 1.30.0."),
        ("Any ETA for CUDA 19?", ""),
        ("Is Python 3.14 supported on Android?", ""),
        ("Is ARM64 supported?", "I use onnxruntime-node."),
        ("My notes", DGX + BUILD + " --enable_training"),
        ("My notes", DGX.replace("1.24.1", "1.30.0") + BUILD),
        ("My notes", DGX + BUILD + "\n\nconv.cc:10:3: error: 'x' was not declared in this scope"),
    ],
)
def test_anything_else_gets_none(title, body):
    assert said(title, body) is None


@pytest.mark.parametrize(
    ("words", "node", "answer"),
    [
        (
            "onnxruntime 1.24.1",
            "TopK(11)",
            "`double`, `float`, `int32` and `int64`. Release 1.26.0",
        ),
        ("onnxruntime 1.24.1, np.uint8 input", "TopK(11)", "1.26.0 added `uint8`"),
        ("The input is int16.", "TopK(11)", "Upgrade to 1.26.0"),
        ("onnxruntime 1.24.1", "LpNormalization(22)", "comes with 1.25"),
        ("", "LpNormalization(22)", "Before 1.25"),
        ("onnxruntime 1.32.0", "RoiAlign(22)", "opset 21 or lower"),
        ("", "BiasSplitGelu(1)", "The CUDA provider has one for `float` and `float16`"),
    ],
)
def test_a_missing_kernel_is_explained(words, node, answer):
    assert answer in said("It does not load", f"{words}\n\n{MISSING.format(node)}")


@pytest.mark.parametrize("node", ["MyOwnOp(1)", "NonMaxSuppression(11)", "Reshape(14)"])
def test_no_type_is_blamed_where_the_table_shows_no_limit(node):
    assert said("It does not load", MISSING.format(node)) is None
