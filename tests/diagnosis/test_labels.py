import pytest

from tests.support.signatures import diagnose_with


@pytest.mark.parametrize(
    ("title", "body", "labels"),
    [
        ("[Build] It stops", "./build.sh --use_openvino", ["build", "ep:OpenVINO"]),
        ("Resize and empty input", "It happens 50% of the time.", []),
        ("Tidy up the Java build instructions", "", ["api:Java", "documentation"]),
        ("With the guide's instructions, my app does not link", "", []),
        ("Shape is wrong", "Unlike TensorRT, Java or QNN, this is about shapes.", []),
        (
            "Crash",
            "Available providers: ['TensorrtExecutionProvider', 'CUDAExecutionProvider']",
            [],
        ),
        ("Crash", "-Donnxruntime_USE_QNN=OFF", []),
        ("Crash on my Orin NX", "", ["platform:jetson"]),
        ("[js/webgl] Resize is missing", "", ["platform:web"]),
        ("Only 2FPS", "", ["performance"]),
        ("Building onnxruntime for arm64", "pip install onnxruntime", ["build"]),
        ("A question", "How do I enable the TensorRT EP?", ["ep:TensorRT"]),
        ("It stops", "./build.sh\nsrc/a.cc:3:1: error: expected ';'", ["build"]),
        ("It stops", "./build.sh\nninja: build stopped: subcommand failed.", ["build"]),
        ("Crash", "./build.sh\nsrc/a.cc:3:1: warning: unused variable 'error'", []),
        ("Crash", "a.obj : error LNK2019: unresolved external symbol f", ["platform:windows"]),
        ("Crash on DGX Spark", "aarch64", []),
        ("Crash", "### Platform\n\nWindows\n\n### ONNX Runtime API\n\nC#", ["api:CSharp"]),
        ("Crash", "ImportError: DLL load failed", ["platform:windows"]),
        ("Crash", "onnxruntime 1.20.0 crashes. It worked in 1.19.2.", ["regression"]),
        ("Crash", "onnxruntime 1.20.0 crashes. It does not work in 1.19.2 either.", []),
        ("Crash", "onnxruntime 1.20.0 crashes. With torch 1.13.1 it works.", []),
        ("AveragePool gives wrong results since 1.20", "", ["regression"]),
        ("Support int8 in Max", "", ["feature request"]),
        ("The README is out of date", "", ["documentation"]),
        ("Pad is left to the CPU", "That makes the model very slow.", ["performance"]),
        ("A guide for arm64", "The build is slow.", []),
        ("QLinearConv gives zeros", "", ["quantization"]),
        ("[nnapi] Conv fails", "", ["platform:mobile"]),
        ("Zeros on the CPU, while CUDA is fine", "", []),
        ("QNN fails; DML, CUDA and OpenVINO are fine", "", ["ep:QNN"]),
        ("WebGPU from Python", "Do I need onnxruntime-gpu?", ["ep:WebGPU"]),
        ("Announcing the CUDA 13 packages for Jetson", "onnxruntime-gpu, C#", []),
    ],
)
def test_labels_come_from_facts(title, body, labels):
    assert list(diagnose_with(body, title).labels) == labels
