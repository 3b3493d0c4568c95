"""The processor. For a cross build, that of the target."""

from typing import Literal, get_args

from bot.report.environment import Fact
from bot.report.facts.clues import (
    COMMAND,
    TITLE,
    Clue,
    each_of,
    earliest_of,
    first_fact,
)
from bot.report.facts.jetson import as_on_every_jetson
from bot.report.facts.spec import FactSpec, Reader, one_of
from bot.report.facts.system import APPLE_CHIP, ASK_PLATFORM, EMSCRIPTEN_OUTPUT

Arch = Literal[
    "x86_64", "x86", "aarch64", "arm", "wasm", "riscv64", "ppc64le", "s390x", "loongarch64"
]

_ARCH_NAMES = {
    "aarch64": r"aarch_?64|\barm[\x20_-]?64|\barmv[89]|\bgraviton"
    r"|\bsnapdragon x\b|\bgh200\b"
    rf"|{APPLE_CHIP}|\bmac(?:book)?(?: pro| air| mini)? m[1-9]\b|\bdgx spark"
    r"|\braspberry pi os[\w\x20]*\(?64[\x20-]?bit",
    "arm": r"\barm ?32|\barmv?[67](?:\D|$)|\barmhf\b|\barmeabi|gnueabihf"
    r"|\b32[\x20-]?bit (?:arm|rasp)|\barm\W+32[\x20-]?bit"
    r"|\braspberry pi os[\w\x20]*\(?32[\x20-]?bit",
    "x86_64": r"x86[_/\x20-]64|\bx64\b|amd64|\bwin64\b|\bintel(?:-based)? mac",
    "riscv64": r"\brisc-?v",
    "ppc64le": r"\bppc(?:64|\b)|\bpowerpc64|\bibm power\b|\bpower(?:9|10)\b",
    "s390x": r"\bs390x",
    "loongarch64": r"loongarch|\bloong(?:64|son)",
    "wasm": r"\bwasm32\b|--build_wasm",
}
_CORE_OF_64_BITS = r"\bcortex.?a[57]\d|\bneoverse|\brk35\d\d"
_X86 = r"\b(?:x86|i[36]86)\b"
_ARCH_OF_A_PATH = {
    "aarch64": r"aarch64-linux|linux\w*_aarch64|macosx_\w+_arm64|win_arm64",
    "x86_64": r"x86_64-(?:\w+-)?linux|(?:linux|macosx)\w*_x86_64|win_amd64|ld-linux-x86-64",
    "arm": r"gnueabihf|linux_armv[67]l",
}
_CROSS_ARCH = [
    Clue(r"android_abi\W+armeabi", "arm", COMMAND),
    Clue(r"(?:android_abi|osx_arch|OSX_ARCHITECTURES)\W+x86_64", "x86_64", COMMAND),
    Clue(r"android_abi\W+x86\b|--x86\b", "x86", COMMAND),
    Clue(r"\bandroid[\x20(-]+x86(?:$|[^\w/-])", "x86", (TITLE, "target")),
    Clue(r"--android\b|--arm64|(?:osx_arch|OSX_ARCHITECTURES)\W+arm64", "aarch64", COMMAND),
    Clue(r"--build_wasm", "wasm", COMMAND),
    Clue(r"--rv64", "riscv64", COMMAND),
    Clue(EMSCRIPTEN_OUTPUT, "wasm"),
    # A cross compiler's name gives the target, while the paths around it name the host.
    Clue(r"\barm-(?:\w+-)?linux-gnueabi|--target=armv7\w*(?:-none)?-linux-android", "arm"),
    Clue(r"--target=aarch64(?:-none)?-linux-android", "aarch64"),
]
_FOR_ARM = [Clue(r"--arm\b", "arm", COMMAND)]
_ARCH = [
    earliest_of(_ARCH_NAMES, ("target", "listed target")),
    earliest_of(_ARCH_NAMES, "arch"),
    earliest_of(_ARCH_NAMES, ("platform", "os_version", TITLE, "listed arch", "listed os")),
    Clue(r"\baarch64-(?:\w+-){1,3}(?:gcc|g\+\+|clang)", "aarch64", "compiler"),
    Clue(_CORE_OF_64_BITS, "aarch64", ("target", "listed target", TITLE)),
    earliest_of(_ARCH_OF_A_PATH),
    # People choose "X86" for any Intel processor, so a path in the log comes first.
    Clue(_X86, "x86", ("arch", "target")),
]
_NAMED_IN_PASSING = [earliest_of(_ARCH_NAMES)]
_EACH_ARCH = each_of(_ARCH_NAMES)
_ON_A_CHIP = "|".join(f"{word} m{n}" for word in ("on", "an", "my") for n in range(1, 6))
_HINTED = [
    Clue(r"\bwindows (?:on )?arm\b", "aarch64"),
    Clue(
        rf"\b(?:{_ON_A_CHIP})(?:[,:;)]|\.\s|\.?$| (?:[-\d]|(?:I|it|we)\b))",
        "aarch64",
    ),
    Clue(
        r"\b32 bit \(Intel\)|\bx86\W+(?:32\b|arch|build|process\b|app)|"
        r"\b32[\x20-]?bit python|\bpython\W+32[\x20-]?bit",
        "x86",
    ),
]
# A path inside the running interpreter or loader is proof, whatever the form says.
_ARCH_OF_A_FAILURE = [
    Clue(r"cpython-\w+-aarch64-linux|/aarch64-linux-gnu/\S+: version", "aarch64"),
    Clue(r"cpython-\w+-x86_64-linux|/x86_64-linux-gnu/\S+: version", "x86_64"),
]


def _arch(reader: Reader) -> Fact | None:
    stated = first_fact([*_CROSS_ARCH, *_ARCH_OF_A_FAILURE, *_ARCH], reader.sources)
    if (for_arm := first_fact(_FOR_ARM, reader.sources)) and not _is_native_arm64(stated, reader):
        stated = for_arm
    stated = stated or _in_passing(reader) or first_fact(_HINTED, reader.sources)
    return as_on_every_jetson("aarch64", stated, reader)


def _is_native_arm64(stated: Fact | None, reader: Reader) -> bool:
    """`--arm` cross-compiles only on Windows, and people pass it on any Arm machine."""
    command = reader.report.build_command
    return bool(stated and stated.value == "aarch64" and command and "build.sh" in command.program)


def _in_passing(reader: Reader) -> Fact | None:
    """A request names the processors that it would serve. A fault is often tried on a second."""
    first = first_fact(_NAMED_IN_PASSING, reader.sources)
    if first is None:
        return None
    named = [fact for clue in _EACH_ARCH if (fact := first_fact([clue], reader.sources))]
    others = [fact for fact in named if fact.value != first.value]
    is_a_survey = len(others) > 1 or (others and reader.report.purpose == "request")
    return None if is_a_survey else first


SPECS = (
    FactSpec(
        "arch",
        "Architecture",
        read=_arch,
        ask=ASK_PLATFORM,
        normal_form=one_of(
            *get_args(Arch),
            arm64="aarch64",
            amd64="x86_64",
            x64="x86_64",
        ),
    ),
)
