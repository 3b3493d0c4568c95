import pytest


@pytest.mark.parametrize(
    ("rejected", "state", "replacement"),
    [
        (" --use_tvm", "removed", None),
        (" --ios_sysroot iphoneos", "renamed", "--apple_sysroot"),
        (" --use_cdua", "mistyped", "--use_cuda"),
        (" --use_qnn", "later", None),
        (" --msvc_toolset 14.39", "other-host", None),
        (" --frobnicate", "unknown", None),
        (" -DFOO=ON", "define", None),
        (" use_cuda", "undashed", "--use_cuda"),
        (" Files/CUDA", "stray", None),
    ],
)
def test_rejected_option(derive, rejected, state, replacement):
    facts = derive("build-options", captures={"rejected": rejected}, os="linux")
    assert (facts["option_is"], facts.get("replacement")) == (state, replacement)


def test_an_option_that_the_release_lacks_needs_no_error_line(derive):
    facts = derive("build-options", "./build.sh --use_tvm", ort_version="1.22.0")
    assert facts["option_history"] == "`--use_tvm` was removed in 1.22.0."


@pytest.mark.parametrize(
    ("text", "version"),
    [
        ("./build.sh --use_tvm\n\n-- The C compiler identification is GNU", "1.22.0"),
        ("./build.sh --use_cu", "1.22.0"),
        ("./build.sh --use_tvm", "1.99.0"),
    ],
)
def test_no_option_is_blamed_without_grounds(derive, text, version):
    assert derive("build-options", text, ort_version=version) == {}


def test_only_a_plain_value_is_carried_to_a_renamed_option(derive):
    captures = {"rejected": " --ios_sysroot x"}
    plain = derive("build-options", "./build.sh --ios_sysroot iphoneos", captures=captures)
    odd = derive("build-options", './build.sh --ios_sysroot "$(id)"', captures=captures)
    assert plain["replacement_value"] == "iphoneos"
    assert "replacement_value" not in odd


@pytest.mark.parametrize(
    ("stated", "upgrade"),
    [
        ({}, "possible"),
        ({"ort_version": "1.23.2"}, "done"),
        ({"python": "3.9"}, "blocked"),
        ({"device": "jetson", "jetpack": "4.6"}, "blocked"),
    ],
)
def test_ir_version(derive, stated, upgrade):
    facts = derive("ir-version", captures={"needed": "11"}, **stated)
    assert facts == {"first_release": "1.23.0", "upgrade": upgrade}


def test_an_ir_version_beyond_the_table_names_no_release(derive):
    assert derive("ir-version", captures={"needed": "99"}) == {"upgrade": "unknown"}


def test_the_opset_is_looked_up_in_its_own_domain(derive):
    text = "support for domain ai.onnx.ml is till opset 3."
    assert derive("opset", text, captures={"needed": "4"})["first_release"] == "1.18.0"
    assert "first_release" not in derive("opset", captures={"needed": "4"})


def test_architecture_newer_than_the_toolkit(derive):
    facts = derive("nvcc-architecture", captures={"architecture": "90"}, cuda="11.4", gpu="A100")
    assert (facts["toolkit_is"], facts["first_toolkit"]) == ("too-old", "11.8")
    assert facts["usable_architectures"] == "80"


def test_architecture_dropped_by_the_toolkit(derive):
    facts = derive("nvcc-architecture", captures={"architecture": "61"}, gpu="GTX 1080")
    assert (facts["toolkit_is"], facts["last_toolkit"]) == ("too-new", "12.9")
    assert "usable_architectures" not in facts


def test_host_compiler(derive):
    facts = derive("nvcc-host-compiler", captures={"limit": "12"}, gcc="14.2")
    assert (facts["newest_gcc"], facts["first_toolkit"]) == ("12", "12.8")


@pytest.mark.parametrize(
    ("text", "gcc", "state"),
    [
        ("", "9.4", "too-old"),
        ("", "11", "enough"),
        ("Building CXX object", "9.4", "enough"),
        ("CMake Error: GCC version must be greater", "13.2", "shadowed"),
    ],
)
def test_gcc_minimum(derive, text, gcc, state):
    assert derive("gcc-minimum", text, ort_version="1.22.0", gcc=gcc)["tool_is"] == state


def test_the_last_release_that_accepts_an_old_cmake(derive):
    facts = derive("cmake-minimum", captures={"needed": "3.28", "running": "3.27.3"})
    assert facts["suited_release"] == "1.16.3"
