import pytest


def missing(library):
    return f"{library}: cannot open shared object file"


FAILED = "Failed to create CUDAExecutionProvider."
ORIN = {"device": "jetson", "board_family": "orin"}


@pytest.mark.parametrize(
    ("text", "stated", "fault"),
    [
        (missing("libcublasLt.so.11"), {"cuda": "12.1"}, "cuda"),
        (missing("libcublasLt.so.12"), {"cuda": "12.1"}, "path"),
        (missing("libcublasLt.so.12"), {}, "absent"),
        (missing("libcufft.so.11"), {"cuda": "12.1"}, "path"),
        (missing("libcurand.so.10"), {"cuda": "12.1"}, "path"),
        ('depends on "cudart64_110.dll" which is missing', {"cuda": "12.1"}, "cuda"),
        (missing("libcudnn.so.9"), {"cudnn": "8.9"}, "cudnn"),
        (missing("libcudnn.so.9") + "\n./nvidia/cudnn/lib/libcudnn.so.9", {"cudnn": "8"}, "path"),
        (missing("libcublas.so.12") + "\ntorch==2.1.0+cu118", {}, "cuda"),
        (FAILED, {"ort_version": "1.16.3", "cuda": "12.2"}, "cuda"),
        (FAILED, {"ort_version": "1.16.3", "cuda": "12.2", "binding": "csharp"}, "cuda"),
        (FAILED, {"ort_version": "1.16.3", "cuda": "12.2", "install": "source"}, "path"),
        (FAILED + " onnxruntime-win-x64-cuda12-1.17.1", {"cuda": "12.4", "cudnn": "9.1"}, "cudnn"),
        ("cudnn64_8.dll was not found", {"cudnn": "9.1"}, "cudnn"),
        (FAILED, {"ort_version": "1.99.0", "cuda": "12.2"}, "path"),
        (
            FAILED + " Require cuDNN 9.* and CUDA 12.*",
            {"ort_version": "1.16.3", "cuda": "12"},
            "path",
        ),
        (missing("libnvinfer.so.10"), {"tensorrt": "8.6"}, "tensorrt"),
        (missing("libcudnn.so.9") + "\ntorch 2.3.1+cu121", {}, "cudnn"),
        (missing("libcudnn.so.9") + "\ncuDNN version: 8907", {}, "cudnn"),
        (missing("libnvinfer.so.10"), {}, "tensorrt-path"),
        (missing("libnvinfer.so.10") + missing(" libcublas.so.12"), {}, "absent"),
        (missing("libcudnn.so.8"), {**ORIN, "jetpack": "6.2"}, "jetpack"),
        (missing("libcudnn.so.8"), {**ORIN, "jetpack": "6.0"}, "path"),
        (missing("libcublas.so.10"), {"device": "jetson", "board_family": "nano"}, "path"),
        ("One operator falls back to the CPU", {"ort_version": "1.16.3", "cuda": "12.2"}, None),
    ],
)
def test_fault(derive, text, stated, fault):
    assert derive("gpu-libraries", text, **stated).get("fault") == fault


def test_a_missing_library_is_noise_in_a_report_about_results(derive):
    assert derive("gpu-libraries", missing("libnvinfer.so.10"), title="Wrong output of Conv") == {}


@pytest.mark.parametrize(
    ("stated", "suited"),
    [
        ({"cuda": "12.1"}, "1.23.2"),
        ({"cuda": "12.1", "cudnn": "8"}, "1.18.0 from the `onnxruntime-cuda-12` feed"),
        ({"cuda": "12.1", "cudnn": "8", "python": "3.13"}, "1.23.2"),
        ({"cuda": "13.0"}, "1.30.0"),
    ],
)
def test_the_suited_build_fits_cuda_cudnn_and_python(derive, stated, suited):
    facts = derive("gpu-libraries", missing("libcublas.so.11"), **stated)
    assert facts["suited_build"] == f"`onnxruntime-gpu` {suited}"


def test_no_build_is_named_that_would_not_install(derive):
    facts = derive("gpu-libraries", missing("libcublas.so.11"), cuda="13.0", python="3.10")
    assert "suited_build" not in facts


def test_driver(derive):
    facts = derive("driver", ort_version="1.30.0", driver="550.54")
    assert facts["driver_need"] == "CUDA 13 needs driver 580 or later."
    assert facts["suited_release"] == "1.23.2"
    assert derive("driver", ort_version="1.23.2", driver="550.54")["driver_fit"] == "enough"


def test_kernels_prefer_a_release_for_the_same_cuda(derive):
    assert derive("gpu-kernels", ort_version="1.23.0", gpu="RTX 5090")["suited_release"] == "1.23.2"
    assert derive("gpu-kernels", ort_version="1.30.0", gpu="GTX 1080")["suited_cuda"] == "12"


@pytest.mark.parametrize(
    ("stated", "has_code", "suited"),
    [
        ({"gpu": "GTX 1080"}, "no", "the CUDA 12 package of 1.22.1"),
        ({"gpu": "GTX 1080", "os": "linux", "cuda": "12.6"}, "yes", None),
        ({"gpu": "GTX 1080", "ort_version": "1.22.1"}, "yes", None),
        ({"gpu": "V100"}, "no", None),
        ({"gpu": "A100", "cuda": "12.8"}, "no", "the CUDA 13 package of 1.28.0"),
        ({"gpu": "A100", "cuda": "13.0"}, "yes", None),
        ({"gpu": "A100"}, None, None),
        ({"gpu": "RTX 5090", "ort_version": "1.23.0"}, "no", "the CUDA 12 package of 1.28.0"),
        ({"gpu": "GTX 1080", "ort_version": "1.31.0"}, None, None),
    ],
)
def test_the_gpu_code_of_packages_other_than_wheels(derive, stated, has_code, suited):
    machine = {"binding": "csharp", "os": "windows", "ort_version": "1.24.4"}
    facts = derive("gpu-kernels", **machine | stated)
    assert (facts.get("has_code"), facts.get("suited_archive")) == (has_code, suited)


def test_only_the_default_wheel_is_said_to_lack_code(derive):
    pascal = {"ort_version": "1.30.0", "gpu": "GTX 1080", "os": "linux"}
    assert derive("gpu-kernels", **pascal)["has_code"] == "no"
    assert "has_code" not in derive("gpu-kernels", **pascal, cuda="12.8")


def test_a_jetson_is_never_sent_to_a_desktop_wheel(derive):
    assert "suited_release" not in derive("gpu-kernels", **ORIN)


def test_where_a_jetsons_wheel_is(derive):
    assert "Jetson Zoo" in derive("jetson", **ORIN, jetpack="6.0")["jetson_wheels"]
    thor = derive("jetson", device="jetson", board_family="thor")
    assert thor["jetson_default_wheel"] == "1.30.0"
    assert "jetson_default_wheel" not in derive("jetson", **ORIN, jetpack="7.2")
