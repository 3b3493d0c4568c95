import pytest

from bot.report.parsing import read_report

ERROR = "```\nRuntimeError: the widget is gone\n```"


@pytest.mark.parametrize(
    ("title", "body", "purpose"),
    [
        ("Session creation crashes", "", "failure"),
        ("onnxruntime not working on gpu", "Please help", "failure"),
        ("Loading my model", ERROR, "failure"),
        ("How do I load this model?", ERROR, "failure"),
        ("[Performance] Run hangs with two threads", "", "failure"),
        ("Support for opset 23 is broken", "", "failure"),
        ("Add operator crashes on empty input", "", "failure"),
        ("Crash with the release candidate that is available", ERROR, "failure"),
        ("Wrong results after upgrade", "", "wrong-output"),
        ("[Performance] Output changes with optimizations on", "", "wrong-output"),
        ("Resize in nearest mode", f"The output differs from PyTorch.\n{ERROR}", "wrong-output"),
        ("Why is Conv so slow?", "", "slowdown"),
        ("RSS keeps growing", "", "slowdown"),
        ("Pad is left to the CPU", "That makes the model very slow.", "slowdown"),
        ("[Performance] Two sessions on one GPU", "", "slowdown"),
        ("[Mobile][FeatureRequest] It is not supported", "It crashes.", "request"),
        ("Support int8 in Max", ERROR, "request"),
        ("[C#] Expose IOBinding", "", "request"),
        ("CUDA EP: add a kernel for DFT", "", "request"),
        ("Wheels for RISC-V", "It would be great to have them.", "request"),
        ("The README is out of date", "", "request"),
        ("Is python3.14 going to be supported?", "", "question"),
        ("How to share one session between threads", "", "question"),
        ("Sessions and threads", "### Describe the issue\n\nCan two threads call Run?", "question"),
        ("Please test the 1.25 release candidate", "Reply with any error.", "announcement"),
        ("Announcement: CUDA 11 packages end", ERROR, "announcement"),
        ("The ROCm provider will be removed in 1.23", "", "announcement"),
        (
            "Wheels for Python 3.15 are ready to try",
            "pip install --pre onnxruntime",
            "announcement",
        ),
        ("CUDA 14 builds now available on the nightly feed", "", "announcement"),
        ("When will 1.33 be available for testing", "", "question"),
        ("The nightly is not available for testing", "", "other"),
        ("Null pointer dereference in Resize", "", "failure"),
        ("Cannot open a page", "This link is dead: https://onnxruntime.ai/docs/x.html", "request"),
        ("Tracking: failures on arm64", ERROR, "announcement"),
        ("Thank you", "### Error / output\n\n### Is this a quantized model?\n\nNo", "other"),
    ],
)
def test_why_a_post_was_written(title, body, purpose):
    assert read_report(title, body).purpose == purpose
