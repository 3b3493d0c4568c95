"""Questions about an operator's kernels, which the table answers with no error line."""

import pytest

from tests.support.corpus import diagnosis_of

FORM = "### ONNX Runtime Version or Commit ID\n\n{}\n\n### Execution Provider\n\nCUDA\n"
REFUSED = "CUDA kernel not found in registries for Op type: {} node name: n\n\n"


def said(title, body=""):
    findings = diagnosis_of(title, body).findings
    return " ".join([findings[0].cause, *map(str, findings[0].remedies)]) if findings else None


@pytest.mark.parametrize(
    ("title", "body", "answer"),
    [
        ("Does the CUDA provider support GridSample 20?", "", "`GridSample(20)` in 1.25.0"),
        ("is grid_sample available on cuda with opset 21?", "", "`GridSample(20)` in 1.25.0"),
        ("Is there an int16 kernel for TopK on the CPU?", "", "with `int16` in 1.26.0"),
        ("Which data types does TopK accept in 1.24.1?", "", "`int32` and `int64`."),
        ("Since which version is RMSNormalization available?", "", "in 1.23.0"),
        ("Can Einsum run on DirectML?", "", "The DirectML provider has"),
        ("Does the CPU support float16 for Det?", "", "casting it to `float`"),
        ("Question", "Is NonMaxSuppression supported by the CUDA provider?", "No release up to"),
        ("[Feature Request] CUDA EP: Resize for opset 19", "", "Upgrade to 1.25.0"),
        ("Missing CUDA kernel for ConvTranspose in opset 22", FORM.format("1.23.1"), "opset 21 or"),
        ("Pad falls back with opset 23, so we lose speed", FORM.format("1.22.0"), "opset 18 or"),
        ("Many copies", REFUSED.format("Resize") + FORM.format("1.22.0"), "`Resize(19)` in 1.25"),
    ],
)
def test_the_table_answers(title, body, answer):
    assert answer in said(title, body)


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("[Feature Request] A CUDA kernel for Det", "There is none."),
        ("[Feature Request] Support Conv on CUDA", "I mean with a fused activation."),
        ("[Feature Request] CoreML EP: support HardSigmoid", ""),
        ("[Feature Request] CUDA EP: allow head_dim > 256 in the GroupQueryAttention kernel", ""),
        ("Does WebGPU support GridSample 20?", ""),
        ("Is TopK supported?", "I use onnxruntime-web with WebGL."),
        ("Does Conv support 5D input?", ""),
        ("GridSample at opset 20 gives wrong results on CUDA", FORM.format("1.22.0")),
        ("Resize opset 19 is not supported on CUDA", FORM.format("1.30.0")),
        ("How do I export Attention at opset 23?", ""),
        ("Where is the CUDA kernel of Gather?", ""),
        ("Add support for CUDA streams", ""),
        ("Quantizer does not support Pad with opset 21", FORM.format("1.22.0")),
        ("[Feature Request] Support Optional inputs", ""),
        ("Why does Gather fall back to the CPU?", FORM.format("1.30.0")),
        ("Does MatMul support int8 on CUDA?", "I want to quantize my model."),
        ("Is CLIP supported on CUDA?", ""),
        ("Does LSTM support double?", ""),
        ("Is HardSwish supported on CPU?", ""),
        ("Is Attention supported on DirectML?", ""),
        ("Is Conv float16 supported on CPU?", "On ARM64 Android."),
        ("Conv falls back to CPU on CUDA", FORM.format("1.22.0")),
        ("Many copies", REFUSED.format("DFT") + FORM.format("1.22.0")),
    ],
)
def test_it_is_silent_where_it_has_no_news_or_cannot_tell(title, body):
    assert said(title, body) is None
