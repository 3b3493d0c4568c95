import pytest


@pytest.mark.parametrize(
    ("provider", "text", "is_built"),
    [
        ("CUDA", "./build.sh --build_wheel --cuda_home $CUDA_HOME", "no"),
        ("Dml", "build.bat --use_cuda", "no"),
        ("CUDA", "./build.sh --use_tensorrt", "yes"),
        ("CUDA", "./build.sh --cmake_extra_defines onnxruntime_USE_CUDA=ON", "yes"),
        ("CUDA", "./build.sh --cmake_extra_defines onnxruntime_USE_CUDA=OFF", "no"),
        ("oneDNN", "./build.sh --config Release --parallel\n\n./build.sh --use_dnnl", "yes"),
        ("CUDA", "./build.sh --build_wheel $EXTRA_OPTIONS", None),
        ("CUDA", "./build.sh --build_wheel ...", None),
        ("CUDA", "I installed it with pip.", None),
    ],
)
def test_whether_the_build_has_the_provider(derive, provider, text, is_built):
    facts = derive("provider-option", text, captures={"provider": provider})
    assert facts.get("provider_is_built") == is_built


def test_the_option_is_not_always_named_after_the_provider(derive):
    facts = derive("provider-option", captures={"provider": "DirectML"})
    assert facts == {"provider_name": "DirectML", "provider_option": "--use_dml"}


def test_an_unknown_provider_gets_no_option(derive):
    assert derive("provider-option", "./build.sh --parallel", captures={"provider": "Foo"}) == {}
