"""What a report is asked for."""

import pytest

from bot.catalogue import load_catalogue
from bot.diagnosis.thread import Reading, diagnose_thread
from bot.reply.as_json import diagnosis_as_json
from bot.report.posts import Post
from tests.support import threads

VAGUE = "onnxruntime not working on gpu", "It does not work, it just crashes when I load my model."
WRONG = "Wrong results after upgrade", "Outputs were correct in 1.19.2 and are wrong in 1.20.1."
SLOWER = "[Performance] BERT 2x slower in 1.21.0 than 1.19.2", "I cannot share the model."
FORM = (
    "### Describe the issue\n\n{}\n\n### To reproduce\n\nsee script\n\n### Platform\n\nLinux\n\n"
    "### ONNX Runtime Installation\n\nReleased Package\n\n### ONNX Runtime Version or Commit ID\n\n"
    "1.21.0\n\n### ONNX Runtime API\n\nPython\n\n### Architecture\n\nX64\n\n### Model File\n\n"
    "_No response_"
)
IN_A_NODE = "Non-zero status code returned while running Tile node. Name:'t' Status Message: no"
WHOLE_SCRIPT = "```python\nm = make_model(g)\nInferenceSession(m.SerializeToString())\n```"
FILE = "https://github.com/user-attachments/files/1/a.zip"


def answer(title, *posts):
    posts = [Post(body, id=number) for number, body in enumerate(posts)]
    return diagnosis_as_json(diagnose_thread(title, posts, Reading(load_catalogue())), ())


@pytest.mark.parametrize(
    ("thread", "asks"),
    [
        (VAGUE, "error_text ort_version"),
        ((*VAGUE, "1.20.1"), "error_text"),
        ((*VAGUE, "onnxruntime-gpu==1.20.1 Python 3.11.2 Linux-6.8-x86_64"), "error_text"),
        ((*VAGUE, "It says: bad tensor, with the latest release."), ""),
        ((*VAGUE, f"[here]({FILE})"), "ort_version"),
        (("CUDA failure 719: unspecified launch failure", "On onnxruntime 1.21.0."), ""),
        (("Gemm and beta", "On onnxruntime 1.21.0 the kernel fails to apply beta."), ""),
        ((*VAGUE, "There is no error message."), "ort_version"),
        ((*VAGUE, "Never mind, a reboot fixed it."), ""),
        ((*VAGUE, "> Paste or attach the `error.log`\n\nWill do."), "error_text ort_version"),
        ((VAGUE[0], FORM.format("It crashes on my RTX4090.")), "error_text"),
        ((WRONG[0], FORM.format(WRONG[1])), "reproducer"),
        ((SLOWER[0], FORM.format(SLOWER[1])), "profile"),
        (WRONG, "reproducer"),
        ((*WRONG, f"[it]({FILE})"), ""),
        ((*WRONG, "See [this](https://example.org/me/model)."), ""),
        ((*WRONG, "![plot](https://example.org/1.png)"), "reproducer"),
        ((*WRONG, "```\ns = ort.InferenceSession('m.onnx')\n```"), ""),
        ((*WRONG, "Sorry, the model is confidential."), ""),
        ((WRONG[0], f"{WRONG[1]}\n\n**Root cause:** the sum overflows."), ""),
        (SLOWER, "profile"),
        ((*SLOWER, "The profile shows 80% in MatMul."), ""),
        (("Memory leak in 1.21.0", "onnxruntime 1.21.0 grows by 1 GB an hour."), "reproducer"),
        (("Inference fails", f"onnxruntime 1.20.1\n```\n{IN_A_NODE}\n```"), "reproducer"),
        (
            ("Inference fails", FORM.format(f"[E:onnxruntime:, a.cc:5 Run] {IN_A_NODE}")),
            "reproducer",
        ),
        ((WRONG[0], FORM.format(f"{WRONG[1]} I would like a fix.")), "reproducer"),
        (
            (*WRONG, "I exported it as https://pytorch.org/docs/stable/onnx.html says."),
            "reproducer",
        ),
        ((*WRONG, "`Relu([-1, 2])` shows it."), ""),
        ((*WRONG, "It is so with any model."), ""),
        (("Loading fails", FORM.format("It throws.\n```\nimport onnx\n```")), "error_text"),
        (("[Performance] CPU usage", FORM.format("It is higher after upgrading.")), "profile"),
        (("Gather crashes", "At 4f2a9c1e0b it segfaults.\n```python\nrun()\n```"), ""),
        (("Scan may crash", "While auditing it I saw an unchecked pointer."), ""),
        (("Migrate CI to new runners, as jobs fail", "They fail once a day."), ""),
        (("Please publish wheels, as the install fails", f"It fails: ![log]({FILE}.png)"), ""),
        (("Gather fails", WHOLE_SCRIPT), ""),
        (("[CUDA] Gather gives wrong results", WHOLE_SCRIPT), "ort_version"),
        (("Gather gives wrong results", "```\nInferenceSession('m.onnx')\n```"), "ort_version"),
        (("Gather crashes", "#25001 changed who owns the buffer, so it segfaults."), ""),
        (("Gemm gives wrong results", "`MlasGemmBatch` skips the last row."), ""),
        (("It does not compile", "See [build.log](https://example.org/1)."), ""),
        (("Tile operator is slower in 1.21.0", "It takes 9 ms, and took 2 ms."), ""),
        (("My model is slower in 1.21.0", "It takes 9 ms, and took 2 ms."), "profile"),
        (threads.UNKNOWN, ""),
        (threads.NO_CUBLAS, "cuda"),
        (("", VAGUE[1]), ""),
        (("[Feature Request] Fewer crashes", VAGUE[1]), ""),
        (("How do I catch an error?", "Sometimes a model fails to load."), ""),
        (("Announcing the end of the ArmNN provider", "It fails to build."), ""),
    ],
)
def test_only_what_is_missing(thread, asks):
    given = answer(*thread)
    assert given["asks"] == asks.split()
    assert (given["comment"] is None) == (not asks)


@pytest.mark.parametrize(
    ("thread", "line"),
    [
        (VAGUE, "importlib.metadata"),
        (("My C# app crashes", "It just fails."), "dotnet list package"),
        (("[Build] It fails", "I ran ./build.sh --config Release"), "VERSION_NUMBER"),
        (("Wrong outputs", "I use onnxruntime-android in my Kotlin app."), "./gradlew"),
        (("Wrong outputs", "I use the onnxruntime-objc pod in my iOS app."), "Podfile.lock"),
        (SLOWER, "from `1.19.2`"),
        (("Inference from Java is slow", "onnxruntime 1.21.0"), 'enableProfiling("profile")'),
    ],
)
def test_the_line_fits_the_reporters_set_up(thread, line):
    assert line in answer(*thread)["comment"]
