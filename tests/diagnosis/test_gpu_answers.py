"""What the owner of a Jetson or a GPU is told to paste, read from the comment's own findings."""

import re
import subprocess

import pytest

from bot.catalogue import load_catalogue
from bot.diagnosis.tables.board_build import cuda_jobs
from bot.report.build_command.finding import find_build_command
from tests.support.corpus import answer, diagnosis_of

NO_CUDA = (
    "\nUserWarning: Specified provider 'CUDAExecutionProvider' is not in available provider names."
    "Available providers: 'AzureExecutionProvider, CPUExecutionProvider'"
)
NOT_ENABLED = "\nIn C++: CUDA execution provider is not enabled in this build."
KILLED = "\n./build.sh --config Release {} --use_cuda\ngmake[2]: *** [attention.cu.o] Error 137"


def remedies(body):
    return diagnosis_of("It does not work", body).findings[0].remedies


@pytest.mark.parametrize(
    ("board", "wheel", "numpy"),
    [
        ("Jetson Nano", "onnxruntime_gpu-1.11.0-cp36-cp36m-linux_aarch64.whl https://", "==1.19.4"),
        ("Xavier NX, L4T R35.4.1", "onnxruntime_gpu-1.16.0-cp38-cp38-linux_aarch64.whl", "<2"),
        ("Jetson Xavier, Python 3.6", "-1.11.0-cp36", "==1.19.4"),
        ("AGX Orin, JetPack 6.0", "onnxruntime_gpu-1.17.0-cp310-cp310-linux_aarch64.whl", "<2"),
        ("Jetson Orin, CUDA 12.2", "-1.17.0-cp310", "<2"),
        ("Orin Nano, JetPack 6.2", "--index-url https://pypi.jetson-ai-lab.io/jp6/cu126", "<2"),
        ("Orin Nano, JetPack 6.9", "/jp6/cu126", "<2"),
        ("Orin NX, JetPack 6.0 with CUDA 12.6 and cuDNN 9.3", "/jp6/cu126", "<2"),
        ("Orin NX, JetPack 6.2 with CUDA 12.9", "/jp6/cu129", "<2"),
        ("AGX Thor, JetPack 7.1", 'pip install "onnxruntime-gpu==', None),
    ],
)
def test_a_jetson_gets_whole_commands_for_its_jetpack(board, wheel, numpy):
    run = remedies(board + NO_CUDA)[0].run
    first, *installing, last = run.splitlines()
    if "JetPack 7" in board:
        assert "-m venv" in first
        first = installing[0]
    assert first == "python3 -m pip uninstall -y onnxruntime onnxruntime-gpu"
    assert wheel in "\n".join(installing)
    assert re.findall(r'"numpy(.*?)"', run) == [numpy] * bool(numpy)
    assert "InferenceSession" in last
    assert run in answer("It does not work", board + NO_CUDA)["comment"]  # Nothing is masked.


def test_the_index_is_said_to_be_the_communitys():
    assert "run by the community" in remedies("Orin Nano, JetPack 6.2" + NO_CUDA)[0].text


def test_a_guessed_jetpack_is_named_and_the_others_are_linked():
    install, others = remedies("Jetson Orin" + NO_CUDA)
    assert "for JetPack 6.1 and 6.2" in install.text
    assert "[JetPack 5.1](https://" in others.text
    assert "[JetPack 6.0](https://" in others.text


def test_a_wheel_for_another_python_is_installed_with_that_one():
    install = remedies("Orin NX, JetPack 6.2, Python 3.12" + NO_CUDA)[0]
    assert all(line.startswith("python3.10 ") for line in install.run.splitlines())
    assert "you have 3.12" in install.text


def test_a_refused_wheels_python_is_not_taken_for_theirs():
    refusal = "onnxruntime_gpu-1.16.0-cp38-cp38-linux_aarch64.whl is not a supported wheel"
    install = remedies(f"Jetson Nano, JetPack 4.6\nERROR: {refusal} on this platform.")[0]
    assert "you have" not in install.text
    assert "-cp36-" in install.run


@pytest.mark.parametrize("board", ["Jetson TX2, JetPack 4.3", "Jetson Orin, JetPack 9.0"])
def test_no_command_is_made_up_for_a_jetpack_without_one(board):
    assert not any(advice.run for advice in remedies(board + NO_CUDA))


@pytest.mark.parametrize(
    ("board", "release", "architectures", "jobs", "tensorrt"),
    [
        ("Jetson Nano, JetPack 4.6.1", "1.11.0", "53", "1", True),
        ("Jetson TX2, JetPack 4.5", "1.11.0", "62", "1", False),
        ("Jetson, JetPack 5.1.2", "1.16.3", "72;87", "1", True),
        ("AGX Orin, JetPack 6.0", "1.17.0", "87", "5", True),
        (
            "Orin NX 16GB, JetPack 6.2, with a 128GB card and 32GB of swap",
            "1.23.2",
            "87",
            "2",
            True,
        ),
        ("Orin Nano, JetPack 6.2, 64GB SD card", "1.23.2", "87", "1", True),
    ],
)
def test_python_and_cpp_get_one_recipe(board, release, architectures, jobs, tensorrt):
    library, wheel = remedies(board + NOT_ENABLED)[0].run, remedies(board + NO_CUDA)[1].run
    options = load_catalogue().tables.releases.source(release).options
    for run, product in ((library, "--build_shared_lib"), (wheel, "--build_wheel")):
        command = find_build_command(run, [])
        assert f"--branch v{release} " in run
        assert command.defines == {
            "CMAKE_CUDA_ARCHITECTURES": architectures,
            "onnxruntime_BUILD_UNIT_TESTS": "OFF",
        }
        assert (command.value("--parallel"), "--use_tensorrt" in command.flags) == (jobs, tensorrt)
        assert product in command.flags
        assert set(command.flags) <= set(options)
        subprocess.run(["sh", "-n"], input=run, text=True, check=True)
    assert "--install build/Linux/Release" in library.splitlines()[-1]
    assert re.search(r"cd \.\. &&\n.*uninstall.*\n.*/dist/onnxruntime_gpu-\*\.whl &&\n", wheel)


def test_the_recipe_works_for_a_containers_root_without_sudo(tmp_path):
    for name in ("apt-get", "python3", "build.sh"):
        (tmp_path / name).write_text(f'#!/bin/sh\necho {name} "$*"\n')
        (tmp_path / name).chmod(0o755)
    pasted = 'git() { /bin/mkdir "$6" && /bin/cp build.sh "$6"; }\n'
    pasted += remedies("AGX Thor, JetPack 7.1" + NO_CUDA)[1].run
    only_these = {"PATH": str(tmp_path), "VIRTUAL_ENV": "theirs"}
    said = subprocess.check_output(
        ["/bin/sh"], input=pasted, env=only_these, cwd=tmp_path, text=True
    )
    assert re.search(r"(?s)apt-get install.*build\.sh[^\n]* --allow_running_as_root.*Session", said)


@pytest.mark.parametrize("builds", [True, False])
def test_the_pasted_recipe_removes_nothing_unless_the_build_works(tmp_path, builds):
    stand_ins = f"""
        sudo() {{ cat >/dev/null; }}
        python3() {{ echo "$*"; }}
        git() {{ mkdir "$6" && ln -s /bin/{str(builds).lower()} "$6/build.sh"; }}
    """
    pasted = stand_ins + remedies("AGX Thor, JetPack 7.1" + NO_CUDA)[1].run
    ran = subprocess.run(
        ["sh"],
        input=pasted,
        env={"PATH": "/usr/bin:/bin", "VIRTUAL_ENV": "theirs"},
        cwd=tmp_path,
        text=True,
        capture_output=True,
        check=False,
    )
    assert "pip install --upgrade pip" in ran.stdout  # Although sudo read its input.
    assert "venv" not in ran.stdout
    assert ("uninstall" in ran.stdout) == ("InferenceSession" in ran.stdout) == builds


@pytest.mark.parametrize(
    ("board", "python", "numpy"),
    [
        ("Jetson Nano, JetPack 4.6, Python 3.8", "python3.8", '"numpy<2"'),
        ("Jetson Nano, JetPack 4.6, Python 3.12", "python3.6", '"numpy==1.19.4"'),
        ("Orin Nano, JetPack 6.2, Python 3.11", "python3.11", " numpy "),
        ("Orin Nano, JetPack 6.2, Python 3.8", "python3.10", " numpy "),
    ],
)
def test_with_two_pythons_the_recipe_keeps_to_one_that_the_release_supports(board, python, numpy):
    advice = remedies(board + NO_CUDA)[1]
    assert set(re.findall(r"(?m)^python\S*", advice.run)) == {python}
    assert "build.sh" not in advice.run
    assert numpy in advice.run
    assert f"It builds for Python {python.removeprefix('python')}," in advice.text


@pytest.mark.parametrize(("board", "builds"), [("JetPack 6.2", False), ("JetPack 7.1", True)])
def test_one_who_lacks_tensorrt_gets_a_wheel_that_has_it(board, builds):
    run = remedies(board + NO_CUDA.replace("'CUDA", "'Tensorrt"))[0].run
    assert ("--use_tensorrt" in run) == builds
    assert "providers=['TensorrtExecutionProvider', 'CUDA" in run


def test_cuda_13_with_a_python_that_has_no_wheel_for_it_gets_a_command():
    run = remedies(
        "Ubuntu 22.04, CUDA 13.0, Python 3.10, onnxruntime-gpu 1.23.2\nFailed to load library "
        "libonnxruntime_providers_cuda.so with error: libcublasLt.so.12: cannot open shared "
        "object file: No such file or directory"
    )[0].run
    assert '"onnxruntime-gpu[cuda,cudnn]==1.23.2"' in run


def test_jetpack_4_out_of_memory_gets_the_boards_recipe_too():
    run = remedies("Jetson Nano, JetPack 4.6" + KILLED.format("--parallel"))[0].build_command
    assert "CMAKE_CUDA_ARCHITECTURES=53 onnxruntime_BUILD_UNIT_TESTS=OFF" in run


def test_no_signature_has_a_jetson_recipe_or_address_of_its_own():
    for name, signature in load_catalogue().signatures.items():
        for remedy in signature.remedies:
            said = f"{remedy.text} {remedy.run}"
            assert not re.search(r"jetson-ai-lab\.io|box\.com|pkgs\.visualstudio", said), name
            if "platform:jetson" in signature.labels:
                assert "build.sh" not in remedy.run, name


@pytest.mark.parametrize(
    ("machine", "own", "jobs"),
    [
        ("Orin Nano, JetPack 6.2, 8GB", "--parallel", "1"),
        ("AGX Orin 64GB, JetPack 6.2", "--parallel", "10"),
        ("AGX Orin 64GB, JetPack 6.2", "--parallel 4", "2"),
        ("Jetson Nano, JetPack 4.6", "--parallel 4", "1"),
        ("Ubuntu", "--parallel", "2"),
        ("Ubuntu", "--parallel 2", "1"),
        ("A laptop with 8 GB of RAM", "--parallel", "1"),
        ("A server with 32GB RAM", "--parallel 16", "5"),
    ],
)
def test_the_text_and_the_command_give_the_same_jobs(machine, own, jobs):
    found = remedies(machine + KILLED.format(own))
    advice = next(each for each in found if "--parallel" in each.text)
    said = set(re.findall(r"(?:--parallel |-j)(\d+)", f"{advice.text} {advice.build_command}"))
    assert (said, advice) == ({jobs}, found[0])


def test_ninja_is_held_to_one_job_in_the_way_that_works():
    body = "Orin Nano, JetPack 6.2" + KILLED.format("--parallel --cmake_generator Ninja")
    assert "CMAKE_BUILD_PARALLEL_LEVEL=1" in remedies(body)[0].text


def test_jobs_fit_the_memory_and_the_cores():
    assert [cuda_jobs(gb) for gb in (2, 7.4, 16, 32, 128)] == [1, 1, 2, 5, 12]
    assert cuda_jobs(64, cores=8) == 8


@pytest.mark.parametrize(
    ("body", "wanted"),
    [
        (
            "CUDA 12.1, cuDNN 8.9, Python 3.10" + NO_CUDA,
            r'"numpy<2".*\n.*"onnxruntime-gpu==1\.18\.0" --index-url \S+/onnxruntime-cuda-12/',
        ),
        (
            "CUDA 11.8, Python 3.10\nlibcublasLt.so.12: cannot open shared object file",
            r'install "onnxruntime-gpu==1\.18\.1" "numpy<2"\n.*CUDAExecutionProvider',
        ),
        ("No matching distribution found for ort-nightly", r"--pre onnxruntime --\S+ \S+/ORT-Nig"),
        (
            "CUDA 13.0\nNo matching distribution found for ort-nightly-gpu",
            r"--pre onnxruntime-gpu --index-url \S+/ort-cuda-13-nightly/\S* --disable-pip-version",
        ),
    ],
)
def test_a_desktop_gets_its_feed_and_a_numpy_that_suits(body, wanted):
    run = remedies(body)[0].run
    assert run.startswith("python -m pip uninstall -y onnxruntime onnxruntime-gpu\n")
    assert re.search(wanted, run)


def test_every_wheel_source_is_cited_and_every_feed_exists():
    tables = load_catalogue().tables
    assert all(row.sources and row.address for row in tables.wheel_sources.rows)
    for row in tables.platforms.gpu_builds:
        assert bool(tables.wheel_sources.named(row.feed)) == bool(
            row.where and row.channel == "python"
        )


def test_first_hand_sources_come_first():
    body = "ImportError: version `GLIBCXX_3.4.29' not found (required by libonnxruntime.so)"
    sources = diagnosis_of("", body).findings[0].sources
    assert sources[0].startswith("https://github.com/microsoft/onnxruntime/")
    assert "ultralytics" in sources[-1]
