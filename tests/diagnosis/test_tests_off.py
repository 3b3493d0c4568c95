"""Where only test code fails to build, leaving the tests out is the first remedy."""

import pytest

from tests.support.corpus import diagnosis_of

OFF = "onnxruntime_BUILD_UNIT_TESTS=OFF"
BUILD = "./build.sh --config Release --build_shared_lib\n"
TEST_OBJECT = "CMakeFiles/onnxruntime_test_all.dir/src/onnxruntime/test/providers/a_test.cc.o"
IN_A_TEST = "/src/onnxruntime/test/providers/cpu/a_test.cc:26:2: error: 'f' was not declared\n"
LINKING = "[100%] Linking CXX executable onnxruntime_test_all\n"


def first_remedy(body, title="[Build] It fails"):
    findings = diagnosis_of(title, body).findings
    return findings[0].remedies[0] if findings else None


@pytest.mark.parametrize(
    "log",
    [
        IN_A_TEST,
        "/src/onnxruntime/test/a_test.cc:2:1: error: always false [-Werror=type-limits]",
        "/src/onnxruntime/test/a_test.cc:2:1: error: 'uint8_t' does not name a type",
        f"FAILED: {TEST_OBJECT}\n/usr/include/c++/13/bits/stl_algobase.h:4:3: error: no match",
        f"{LINKING}/usr/bin/ld: {TEST_OBJECT}: in function `Body()':\n"
        "a_test.cc:(.text+0x10): undefined reference to `onnxruntime::Info()'",
        "C:\\ort\\onnxruntime\\test\\a_test.cc(4,1): error C2065: 'x': undeclared identifier "
        "[C:\\ort\\build\\onnxruntime_provider_test.vcxproj]",
        "FAILED: onnxruntime_shared_lib_test\n"
        'Undefined symbols for architecture arm64: "_Run", referenced from:',
        "CMake Error at onnxruntime_unittests.cmake:52 (add_executable):\n  No SOURCES given",
        "/src/build/Linux/Release/_deps/googletest-src/googletest/src/gtest.cc:9:1: error: no 'x'",
    ],
)
def test_it_comes_first_with_the_reporters_command(log):
    advice = first_remedy(BUILD + log)
    assert OFF in advice.text
    assert OFF in advice.build_command
    assert "--skip_tests" in advice.build_command  # Or build.py would go on to run them.


def test_the_causes_own_remedy_follows():
    log = "/src/onnxruntime/test/a_test.cc:2:1: error: always false [-Werror=type-limits]"
    _, own = diagnosis_of("[Build] It fails", BUILD + log).findings[0].remedies
    assert "--compile_no_warning_as_error" in own.text


def test_plain_cmake_gets_its_own_spelling():
    advice = first_remedy("cmake ../cmake -Donnxruntime_BUILD_SHARED_LIB=ON\n" + IN_A_TEST)
    assert f"-D{OFF}" in advice.text
    assert advice.build_command.endswith(f"-D{OFF}")


@pytest.mark.parametrize(
    "body",
    [
        IN_A_TEST + "/src/onnxruntime/core/graph/graph.cc:4:1: error: expected ';'",
        IN_A_TEST + "make[1]: *** [CMakeFiles/onnxruntime_providers_cuda.dir/all] Error 2",
        # The library lacks the symbol, and a test program is only the first to be linked.
        f"{LINKING}libonnxruntime_mlas.a(platform.cpp.o): In function `f':\n"
        "platform.cpp:(.text+0x4): undefined reference to `MlasKernel'",
        f"{LINKING}/src/onnxruntime/core/a.cc:124: undefined reference to `libiconv_open'",
        f"{LINKING}/usr/bin/ld: cannot find -lcudnn",
        "nvcc fatal   : Unsupported gpu architecture 'compute_86'\nmake[2]: *** [CMakeFiles/"
        "onnxruntime_test_cuda_ops_lib.dir/src/onnxruntime/test/shared_lib/cuda_ops.cu.o] Error 1",
        "/usr/include/google/protobuf/port.h:4:1: error: no 'x'\n"
        "make[2]: *** [CMakeFiles/onnx_test_data_proto.dir/tml.pb.cc.o] Error 1",
        "/home/me/app/test/app_test.cc:3:1: error: 'Ort' was not declared",
        # About the tests.
        "I want to run the unit tests on my board.\n" + IN_A_TEST,
        "I added a new test for my operator.\n" + IN_A_TEST,
        "Our distribution's test suite must run.\n" + IN_A_TEST,
        "We have to pass the full test suite.\n" + IN_A_TEST,
        "I don't want to disable the tests.\n" + IN_A_TEST,
        "I need onnxruntime_perf_test.\n" + IN_A_TEST,
    ],
)
def test_it_is_not_offered(body):
    advice = first_remedy(BUILD + body)
    assert advice is None or OFF not in advice.text


@pytest.mark.parametrize(
    "option", ["--test", "--target onnxruntime_test_all", f"--cmake_extra_defines {OFF}"]
)
def test_nor_to_a_command_that_names_the_tests(option):
    assert first_remedy(f"./build.sh --config Release --build {option}\n{IN_A_TEST}") is None


def test_a_compiler_that_is_killed_in_a_test_also_gets_fewer_jobs():
    killed = "c++: fatal error: Killed signal terminated program cc1plus"
    remedy = first_remedy(f"{BUILD.strip()} --parallel\n\nFAILED: {TEST_OBJECT}\n{killed}")
    for said in (remedy.text, remedy.build_command):
        assert OFF in said
        assert "--parallel 2" in said


@pytest.mark.parametrize("error", ["'f' was not declared", "always false [-Werror=type-limits]"])
def test_the_answer_says_once_that_the_library_does_not_need_them(error):
    log = f"/src/onnxruntime/test/a_test.cc:2:1: error: {error}"
    finding = diagnosis_of("[Build] It fails", BUILD + log).findings[0]
    assert f"{finding.cause} {finding.remedies[0].text}".count("not need") == 1
