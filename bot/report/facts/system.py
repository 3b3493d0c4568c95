"""The operating system. For a cross build, that of the target."""

from bot.report.environment import Fact
from bot.report.facts.clues import (
    COMMAND,
    DOTTED,
    GAP,
    TEXT,
    TITLE,
    AnyClue,
    Clue,
    FailureClue,
    Sources,
    each_of,
    earliest_of,
    first_fact,
    majors,
)
from bot.report.facts.jetson import as_on_every_jetson
from bot.report.facts.spec import FactSpec, Printer, Reader, a_version, one_of
from bot.report.facts.system_release import DISTRIBUTIONS, os_version
from bot.report.failures.kinds import CompileFailure, LibraryFailure, LinkFailure
from bot.text.patterns import Pattern

_UNLISTED = "unlisted"  # An OS with no normal form, which must not be taken for Linux.
_FORM = ("platform", "target", "os_version")

APPLE_CHIP = r"\bapple[\x20-](?:silicon|m\d)|\bm[1-9] (?:mac|pro|max|ultra|chip)"
EMSCRIPTEN_OUTPUT = r"\bwasm-ld: error|\bem(?:cc|\+\+): error|\blibonnxruntime_webassembly\.a"
_BROWSER = r"\b(?:chrom(?:e|ium)|safari|firefox)\b"
_TARGET_NAMES = {
    "android": r"\bandroid\b",
    "ios": r"\b(?:ios|iphone|ipad)(?:\b|\d)",
    "web": r"\bweb browser\b|\bweb ?assembly\b|\bwasm(?:32)?\b|--build_wasm|\bemscripten\b",
}
# Not those of a pooling or an attention, which slide.
_WINDOWS = (
    r"(?:(?-i:\bW)|(?:^|[^\w\x20]\x20?|\b(?:on|for|under|in|with|using|use|to|from|and|or|is|os|my"
    r"|an?|microsoft|bit|x64|x86|arm64)\x20)w)indows(?:\b|\d)"
    r"|\bwindows\x20?(?:\d|x64|x86|arm|server|build|os\b|machine|pc\b|system|platform|env|app)"
)
_DESKTOP_NAMES = {
    "linux": r"\blinux(?:\b|_)|\b(?:wsl2?|yocto|l4t|jetpack|jetson)\b|"
    + "|".join(DISTRIBUTIONS.values()),
    "windows": rf"{_WINDOWS}|\bwin[\x20-]?(?:7|8|10|11|32|64)(?:\b|v?2\dH\d)"
    r"|(?:^|\s)win-(?:x64|arm64)\b|\bwinml\b",
    "macos": r"\bmac(?: ?os ?x?|book)?(?:\b|\d)|\bosx\b|\bdarwin\b[^/]|" + APPLE_CHIP,
}
_MSVC_CODE = Pattern(r"(?:C|LNK)\d{4}")


def _windows_if_of_msvc(failure: CompileFailure | LinkFailure) -> str | None:
    return "windows" if _MSVC_CODE.fullmatch(failure.code or "") else None


_OS_OF_A_FAILURE: list[AnyClue] = [
    FailureClue(LibraryFailure, lambda failure: failure.system),
    FailureClue(CompileFailure, _windows_if_of_msvc),
    FailureClue(LinkFailure, _windows_if_of_msvc),
    earliest_of(
        {
            "windows": r"\bWinError\b",
            "linux": "Error relocating|ld-linux",
            "macos": "You're on macOS",
        }
    ),
]
_OS_OF_A_PATH = {
    "windows": r"(?-i:\b[A-Z]:\\|\b[C-F]:/\w)|\bbuild\.bat\b|\.vcxproj|\bwin_amd64\b|\bon win32\b",
    "linux": r"-linux(?:-gnu)?[/.]|/build/Linux\b|manylinux\S*\.whl|linux_(?:aarch64|x86_64)"
    r"|/home/\w|/usr/local/cuda|\bapt(?:-get)? install|/dist-packages/"
    r"|/usr/lib(?:64)?/|[\s\"']/root/|/onnxruntime_src/|/opt/conda/|\bpython:3[\d.]*-slim",
    "macos": r"Xcode\.app|/build/MacOS|/opt/homebrew|\.dylib\b|macosx_\S*\.whl"
    r"|(?-i:[\s\"']/Users/)",
}
# WebGPU is not here, since it is a native provider too.
_BROWSER_TOPIC = r"\bweb ?gl2?\b|\bwebnn\b|\bjs/web|\bjsep\b|\b(?:ort|onnx ?runtime)[\x20_-]web\b"
_IN_A_BROWSER = (
    r"\bort\.env\.(?:wasm|webgpu)\b|\[WebGPU\] Kernel \W|failed to call OrtRun\(\)\. ERROR_CODE"
    r"|create a session\. ERROR_CODE|\bjs/web/lib/|(?:device|executionProviders)\W+wasm\b"
    r"|\bwasm`? (?:ep|backend|(?:execution )?provider)\b|uncaught WebGPU validation error"
)
_OS: list[AnyClue] = [
    Clue(r"--android\b", "android", COMMAND),
    Clue(r"--ios\b", "ios", COMMAND),
    Clue(r"--build_wasm", "web", COMMAND),
    earliest_of(_TARGET_NAMES, _FORM),
    Clue(r"^\W*(?:wasm|webgl|webgpu)'", "web", "provider"),
    Clue(r"\bJNI DETECTED ERROR|\bAndroidRuntime\b|/data/app/|onnxruntime-android", "android"),
    Clue(r"--target=\w+(?:-none)?-linux-android", "android"),
    Clue(r"\bwsl2?\b", "linux", (*_FORM, TITLE)),
    Clue(r"\b(?:freebsd|openbsd|aix|qnx|openharmony|vxworks)\b", _UNLISTED, (*_FORM, TITLE)),
    Clue(rf"{_BROWSER}|\bedge\b", "web", "listed browser"),
    Clue(rf"\b(?:in|on) (?:\w+ )?{_BROWSER}", "web", TITLE),
    Clue(r"\bmac ?catalyst", "macos", TITLE),  # It is built from iOS's files.
    earliest_of(_TARGET_NAMES, (TITLE, "listed target")),
    Clue(EMSCRIPTEN_OUTPUT, "web"),
    *_OS_OF_A_FAILURE,
    # What is typed outranks what is picked from a list.
    earliest_of(_DESKTOP_NAMES, ("os_version", "platform", "target")),
    Clue(r"\bonnxruntime-web\b|\bort-wasm|\bort(?:\.\w+)?\.min\.m?js", "web"),
    Clue(_BROWSER_TOPIC, "web", TITLE),
    Clue(_IN_A_BROWSER, "web"),
    Clue(r"\A\W*\[web\]", "web", TITLE),
]
_NAMES_A_BROWSER = [
    Clue(r"\bin (?:the|a) (?:web )?browser\b|\b(?:chrome|firefox|safari) \d\d", "web")
]
# Then a browser is only what it is compared with.
_OUTSIDE_A_BROWSER = [Clue(r"\A\W*native\b|\bc\+\+|\bpython|\bplugin\b", "native", TITLE)]
_ANDROIDS_ABI = Clue(r"(?:^|[^\w-]|[^x]-)arm64-v8a\b", "android")  # Not ACL's linux-arm64-v8a.
_OS_BY_NAME: list[AnyClue] = [
    earliest_of(_DESKTOP_NAMES, (TITLE, "listed target")),
    earliest_of(_TARGET_NAMES | _DESKTOP_NAMES, "listed os"),
    Clue(
        r"android\.toolchain\.cmake"
        r"|\bandroid (?:app|version|studio|\d+)\b|\bgoogle play\b|\bplay (?:store|console)\b",
        "android",
    ),
    _ANDROIDS_ABI,
    Clue(r"\biphone(?:os|simulator)\b|\bios (?:app|simulator|\d+)\b|onnxruntime-objc", "ios"),
    Clue(r"\bapp store connect\b|\btestflight\b|\bpod \Wonnxruntime", "ios"),
    earliest_of({os: rf"\bos\b{GAP}(?:{name})" for os, name in _DESKTOP_NAMES.items()}),
    Clue(r"\bwsl2?\b", "linux"),
    earliest_of(_OS_OF_A_PATH),
]
# Linux and Android both have these.
_SHARED_OBJECT = [Clue(r"\blib[\w+]+\.so\b", "linux")]
_LINUX_OR_ANDROID = [
    earliest_of({"linux": _DESKTOP_NAMES["linux"], "android": _TARGET_NAMES["android"]})
]
_OS_IN_PASSING = [
    earliest_of(_DESKTOP_NAMES),
    Clue(r"\bvisual studio 20\d\d|\bvs ?20\d\d\b|\bmsvc\b|\w\.(?:dll|exe)\b", "windows"),
    earliest_of({"android": _TARGET_NAMES["android"], "ios": _TARGET_NAMES["ios"]}),
    Clue(r"\[web\]|\b(?:browser|safari|firefox|chrome|chromium)\b", "web", TITLE),
    Clue(r"executionProviders\W+web(?:gl|nn)\b|\bnavigator\.(?:gpu|ml)\.", "web"),
]
# The Web form is also used for Node.js, and by mistake. Such a report is not about a browser.
_NATIVE_CODE = [
    Clue(r"\bonnxruntime-node\b|\bc#|\bnode\.js\]", "native", TITLE),
    Clue(r"\bat Microsoft\.ML\.OnnxRuntime\.|node_modules[/\\]onnxruntime-node[/\\]", "native"),
]
_DESKTOP_OS = [
    *_OS_OF_A_FAILURE,
    earliest_of(_OS_OF_A_PATH),
    *_SHARED_OBJECT,
    earliest_of(_DESKTOP_NAMES),
]

_DISTRIBUTION = [earliest_of(DISTRIBUTIONS, (*_FORM, TITLE, TEXT))]


_EACH_SYSTEM = each_of(_DESKTOP_NAMES | {name: _TARGET_NAMES[name] for name in ("android", "ios")})


def _is_a_survey(reader: Reader) -> bool:
    """A request names the systems that it would serve. A fault is often tried on a second."""
    named = sum(first_fact([clue], reader.sources) is not None for clue in _EACH_SYSTEM)
    return named > (1 if reader.report.purpose == "request" else 2)


def _browser(sources: Sources) -> Fact | None:
    named = first_fact(_NAMES_A_BROWSER, sources)
    return None if named and first_fact(_OUTSIDE_A_BROWSER, sources) else named


def _named_os(reader: Reader) -> Fact | None:
    sources = reader.sources
    command = reader.report.build_command
    # Without `--android` the script builds for no phone, and the ABI's name is only a processor's.
    is_for_no_phone = command and command.tool == "build.py" and command.is_whole
    by_name = [each for each in _OS_BY_NAME if not (each is _ANDROIDS_ABI and is_for_no_phone)]
    if certain := first_fact(_OS, sources) or _browser(sources) or first_fact(by_name, sources):
        return certain
    if library := first_fact(_SHARED_OBJECT, sources):
        return first_fact(_LINUX_OR_ANDROID, sources) or library
    in_passing = first_fact(_OS_IN_PASSING, sources)
    is_one_of_many = in_passing and in_passing.value != "web" and _is_a_survey(reader)
    return None if is_one_of_many else in_passing


def _os(reader: Reader) -> Fact | None:
    stated = _named_os(reader)
    if stated and stated.value == "web" and first_fact(_NATIVE_CODE, reader.sources):
        is_open = reader.report.purpose == "request" and _is_a_survey(reader)
        stated = None if is_open else first_fact(_DESKTOP_OS, reader.sources)
    if stated and stated.value != _UNLISTED:
        return as_on_every_jetson("linux", stated, reader)
    device = reader.fact("device")
    return Fact("linux", "inferred", device.evidence) if device else None


ASK_PLATFORM = Printer(
    'python -c "import platform; print(platform.platform(), platform.architecture()[0])"'
)
SPECS = (
    FactSpec(
        "os",
        "OS",
        read=_os,
        landmarks=(r"\b(?:ubuntu|debian|centos|rhel|alpine|windows|macos)[\x20:-]\d",),
        ask=ASK_PLATFORM,
        normal_form=one_of("linux", "windows", "macos", "android", "ios", "web", mac="macos"),
        outdates=("distribution", "os_version", "glibc"),
        is_settled=True,
    ),
    FactSpec(
        "distribution",
        "Distribution",
        _DISTRIBUTION,
        only_if=lambda reader: reader.value("os") == "linux",
        ask=Printer("cat /etc/os-release"),
    ),
    FactSpec("os_version", "OS version", read=os_version, ask=ASK_PLATFORM, normal_form=a_version),
    FactSpec(
        "glibc",
        "glibc",
        [
            Clue(rf"\bldd \([^)]*\) {DOTTED}", majors(2, 2, 2)),
            Clue(rf"\bglibc(?:[\x20:=-]+|\x20version\W+|\x20is\x20)?{DOTTED}", majors(2, 2, 2)),
        ],
        landmarks=(r"\bldd \(",),
        ask=Printer("ldd --version"),
        normal_form=a_version,
        is_worth_stating=True,
        words=("glibc", "ldd"),
    ),
)
