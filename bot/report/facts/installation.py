"""How ONNX Runtime was installed."""

from collections.abc import Callable

from bot.report.circumstances.building import PACKAGERS_BUILD_FAILED
from bot.report.environment import Fact
from bot.report.facts.clues import (
    TITLE,
    AnyClue,
    Clue,
    FailureClue,
    first_fact,
)
from bot.report.facts.packages import (
    FLAVOURS,
    INSTALLER,
    NUGET,
    OTHER_PACKAGE,
    WHEEL,
    if_ours,
    is_of_the_family,
)
from bot.report.facts.spec import FactSpec, Reader, one_of
from bot.report.failures.kinds import (
    BuildScriptFailure,
    CompileFailure,
    ConfigureFailure,
    DownloadFailure,
    InstallFailure,
    NpmFailure,
)
from bot.text.patterns import Pattern
from bot.text.secrets.masking import mask_secrets

_OWN_SOURCE = Pattern(r"onnxruntime/(?:core|contrib_ops|python|test)/\S+\.(?:cc|cpp|cuh?)")
_OWN_CMAKE = Pattern(r"(?:cmake/)?(?:external/|onnxruntime(?:[_./]|\z))")


def _package_if_sought(failure: InstallFailure) -> str | None:
    """A wheel that an installer has found and refuses may be the reporter's own build."""
    was_sought = failure.reason == "no-distribution" and is_of_the_family(failure.package)
    return "package" if was_sought else None


def _source_if_in(files: Pattern) -> Callable[[CompileFailure | ConfigureFailure], str | None]:
    return lambda failure: "source" if files.match(failure.file or "") else None


def _source_unless_in_the_api(failure: CompileFailure) -> str | None:
    """A reporter's own program is seldom in `.cc` files, and it meets only the public headers."""
    name = (failure.file or "").rpartition("/")[2]
    is_public = name.startswith("onnxruntime_") or name.endswith("_provider_factory.h")
    return "source" if name.endswith((".cc", ".cu", ".h")) and not is_public else None


_INSTALL_BEFORE_COMMAND: list[AnyClue] = [
    FailureClue(BuildScriptFailure, lambda _: "source"),
    FailureClue(CompileFailure, _source_if_in(_OWN_SOURCE)),
    FailureClue(ConfigureFailure, _source_if_in(_OWN_CMAKE)),
    # Only a build of ONNX Runtime prints these, whether it fails or not.
    Clue(
        r"ci_build[/\\]+build\.py|CMakeFiles[/\\](?:gen_)?onnx|onnxruntime\w*\.vcxproj"
        r"|_deps[/\\][\w-]+-(?:src|subbuild)|\bbuild \[(?:INFO|DEBUG|ERROR)\]"
        r"|\bDockerfile\.(?:cuda|source|tensorrt|jetson)",
        "source",
    ),
    Clue(PACKAGERS_BUILD_FAILED, "source"),
    FailureClue(NpmFailure, if_ours("package")),
    Clue(r"node_modules[/\\]onnxruntime-\w+", "package"),
]
# People leave the form at "Built from Source", though they looked for a published wheel.
_SOUGHT_A_PACKAGE: list[AnyClue] = [
    FailureClue(InstallFailure, _package_if_sought),
    Clue(
        r"\b(?:no|missing) (?:\S+ ){0,3}wheels?\b|\b(?:on|from) pypi\b"
        r"|\b(?:pip3?|uv|poetry) (?:install|add|sync|can.?n?.t)\b",
        "package",
        TITLE,
    ),
]
_INSTALL_STATED = [
    Clue(r"\A\W*released package", "package", "install"),
    Clue(r"\bsources?\b|\bbuil[dt]\b|\bcompil", "source", "install"),
    Clue(
        r"package|binar|\bpip|nuget|pypi|conda|npm|maven|wheel|release|pre-?buil",
        "package",
        "install",
    ),
]
_BUILT_IT = (
    r"\b(?:built|buil?d(?:ing)?|compil\w+|install\w*)(?: \S+){0,4}? \(?from (?:the )?sources?\b"
    r"|\b(?:I|we)(?:'ve|'m| have| am)? (?:buil[dt]|compil\w+|building) "
    r"(?:onnx ?runtime|ort|the \w+ (?:ep|(?:execution )?provider))\b"
    r"|\b(?:custom|own|local|self.compiled) build\b|\bvcpkg install \S*onnxruntime"
    r"|\b(?:onnx ?runtime|ort)(?: \S+)? (?:was|is) (?:built|compiled)\b"
    r"|\bsource (?:build|install)\b|\bcompiling (?:onnx ?runtime|ort)\b|-Donnxruntime_\w+"
    r"|\bbuild(?:ing)? (?:onnx ?runtime|ort)\b[^.\n]*\W--(?:use|build|enable)_\w"
    r"|\bbuild(?:ing)? (?:onnx ?runtime|ort)\S*(?: \S+)? with --\w"
    r"|\b(?:my|our) (?:onnx ?runtime|ort) build\b|\binstalled from\W+source\W*(?:[:\n]|$)"
    r"|\bbuilt with \W?--(?:use|build|enable)_\w"
    r"|\bbuil[dt] (?:of|from|at|off) (?:the |current |latest )*`?(?:main\b|master\b|commit|rel-"
    r"|tag)"
    r"|\b(?:asan|ubsan|tsan|sanitizer) build\b|\b(?:fresh|clean) (?:clone|checkout)\b"
    r"|\bcross.compiled (?:onnx ?runtime|ort)\b|\bbuild_(?:apple_framework|aar_package"
    r"|custom_android_package)\.py"
)
_SHOWS_A_BUILD = (
    r"--(?:include_ops_by_config|minimal_build|disable_(?:ml|contrib)_ops|cmake_extra_defines"
    r"|build_(?:shared_lib|wheel|wasm)|enable_reduced_operator|compile_no_warning_as_error)"
    r"|\bonnx ?runtime (?:does(?: not|n't)|will not|won't|fails to|no longer) (?:compile|build)s?"
    r"(?: (?:on|if|when|with|under)\b|[.,]|$)"
    r"|\bbuild(?:ing)? the (?:wasm|webassembly) (?:artifacts|files|binaries)"
    # No package has the tests.
    r"|\bonnxruntime/test/\S+\.cc:\d+: Failure|\bonnxruntime_(?:test_all|provider_test)\b"
)
_INSTALL_IMPLIED: list[AnyClue] = [
    Clue(r"\bsource\b|\bbuilt from\b", "source", ("listed install", "listed release")),
    Clue(
        r"package|binar|\bpip\b|nuget|pypi|conda|npm|maven|official",
        "package",
        ("listed install", "listed release"),
    ),
    Clue(r"\bpip3? install \S*[/\\](?:Release|RelWithDebInfo|Debug)[/\\]dist[/\\]", "source"),
    Clue(
        rf"\b(?:{INSTALLER}|pip installed|(?:npm|yarn) (?:i|install|add)) .*onnx ?runtime",
        "package",
    ),
    Clue(_BUILT_IT, "source"),
    Clue(_SHOWS_A_BUILD, "source"),
    Clue(
        r"\b1\.\d+\.\d+`? \(?(?:from |via )?(?:pip|pypi|nuget|npm)\b|onnxruntime\S* \(?nuget\b"
        r"|\b(?:official|stock|released|published) (?:\S+ )?wheel\b|\bpip-installed\b"
        r"|\bpip wheels\b"
        r"|\brelease (?:archive|tarball|zip)\b",
        "package",
    ),
    Clue(r"(?:\b(?:installed|came) from|\bonnx ?runtime:)\W+(?:binary|pypi|pip|nuget)", "package"),
    Clue(r"onnxruntime-(?:linux|osx|win)-\S+/(?:lib(?:64)?/cmake|include)/", "package"),
    FailureClue(ConfigureFailure, lambda _: "source"),
    Clue(r"onnxruntime[/\\]cmake[/\\]external[/\\]\S+: (?:fatal )?error", "source"),
    FailureClue(DownloadFailure, lambda _: "source"),
    Clue(r"onnxruntime_(?:mlas|common|framework|graph|optimizer|session)\.(?:lib|a)\(", "source"),
    Clue(
        r"(?:Test #\d+:|Built target) onnxruntime_\w+|"
        r"\bBuilding (?:CXX|CUDA) object|\bbuild\.(?:sh|bat|py)\b"
        r"|\bsetup\.py (?:install|bdist)|included from \S*onnxruntime/core/(?:common|framework)/",
        "source",
    ),
    # People file a released package's failure under the Build form too.
    Clue(
        rf"\b{WHEEL}==\d|onnxruntime-(?:win|linux|osx)-\w+(?:-\w+)*-1\.\d|/onnxruntime_src/"
        rf"|(?:site|dist)-packages[/\\]+onnxruntime|\b(?:add|install)\w* {NUGET}",
        "package",
    ),
    Clue(r"\bnuget install\b|\bfrom the releases? page|<artifactId>onnxruntime", "package"),
    Clue(
        r"\[build\]\W*(?:the )?(?:\S+ )?nuget\b|\[build\].*\b(?:binary release|official package"
        r"|release (?:archive|tarball|zip|binaries))",
        "package",
        TITLE,
    ),
    Clue(
        r"\[build\]|\b(?:build(?:ing)?|compil\w+) (?:the )?(?:onnx|ort\b|\w+ (?:provider|ep)\b)"
        r"|编译 ?onnx",
        "source",
        TITLE,
    ),
    Clue(r"\S", "source", "build_script"),
]
_INSTALL_HINTED: list[AnyClue] = [
    Clue(
        rf"(?:site|dist)-packages[/\\]+(?:onnxruntime|nvidia)|\b{WHEEL}(?:==|\x20{{2,}})\d"
        rf"|(?:^|[^/]|[^c]/){NUGET}|\bmaven central\b|\b{OTHER_PACKAGE}\b"
        r"|com\.microsoft\.onnxruntime|\bpypi\b|\bnuget package"
        rf"|onnxruntime/releases/download|\bonnxruntime[-_](?:{FLAVOURS})\b|\bjetson[\x20_]zoo"
        r"|\bpre-?built\b|\bai\.onnxruntime\.|onnxruntime\S*\.whl|\.\d+`? wheel\b"
        r"|\bonnxruntime-(?:win|linux|osx)-",
        "package",
    ),
    Clue(
        r"^\W*build\s*[/:|-]|--(?:use|build|enable)_\w|\b(?:build|compil\w+) (?:error|fail|break"
        r"|broke|stop)|"
        r"\b(?:how to|fail\w* to|unable to|can.?n?.t) build"
        r"|(?:\bnot|n't|\bno longer|\bstopped) (?:be )?(?:buil[dt](?:s|ing)?|compiles?)"
        r"(?: (?:on|with|for|from|after)\b|\W*$)|\bbreaks (?:\S+ ){0,3}build|\bcross.?compil"
        r"|onnxruntime_(?:USE|BUILD|ENABLE|DISABLE)_|\bcmake/\w|\bdeps\.txt|-march=|-Werror"
        r"|\bminimal build|\b(?:wasm|webassembly|static|cuda|tensorrt|rocm) build (?:produces"
        r"|generates|creates|hangs|takes)"
        r"|\bwhen building\b",
        "source",
        TITLE,
    ),
    FailureClue(CompileFailure, _source_unless_in_the_api),
]


def _install(reader: Reader) -> Fact | None:
    command = reader.report.build_command
    own_command = Fact("source", "stated", mask_secrets(command.program)) if command else None
    sought = [] if command else _SOUGHT_A_PACKAGE
    return (
        first_fact([*_INSTALL_BEFORE_COMMAND, *sought, *_INSTALL_STATED], reader.sources)
        or own_command
        or first_fact(_INSTALL_IMPLIED, reader.sources)
        or _hinted(reader)
    )


def _hinted(reader: Reader) -> Fact | None:
    """A request names the package that it wants."""
    fact = first_fact(_INSTALL_HINTED, reader.sources)
    return None if fact and fact.value == "package" and reader.report.purpose == "request" else fact


SPECS = (
    FactSpec(
        "install",
        "Installed from",
        read=_install,
        normal_form=one_of("source", "package"),
        is_settled=True,
    ),
    FactSpec(
        "installer",
        "Installer",
        [
            Clue(r"\buv (?:add|sync|pip)\b", "uv"),
            Clue(r"\bpoetry (?:add|install|lock)\b", "poetry"),
            Clue(r"\b(?:conda|mamba) install .*onnxruntime", "conda"),
            Clue(r"\bpip3? install|\bpypi\b|(?:via|with|from) pip\b", "pip"),
            FailureClue(InstallFailure, lambda failure: failure.installer),
            Clue(r"\bnuget\b|\bdotnet add package|<PackageReference", "nuget"),
            Clue(r"\b(?:npm|yarn|pnpm) (?:i|install|add|ci)\b|node_modules[/\\]", "npm"),
            Clue(r"com\.microsoft\.onnxruntime|\bmaven\b", "maven"),
            Clue(r"\bpod (?:install|['\"]onnx)|\bcocoapods\b", "cocoapods"),
        ],
        only_if=lambda reader: reader.value("install") != "source",
        is_settled=True,
    ),
)
