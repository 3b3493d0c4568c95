"""Python, NumPy, the compiler, CMake and the Android NDK."""

from bot.report.environment import Fact
from bot.report.facts.clues import (
    COMMAND,
    DOTTED,
    GAP,
    NUMBER,
    TEXT,
    TITLE,
    Clue,
    fullest_fact,
    majors,
)
from bot.report.facts.spec import FactSpec, Printer, Reader, a_version, version_lines
from bot.report.failures.kinds import InstallFailure
from bot.text.patterns import Pattern

_PYTHON = r"([23]\.\d{1,2}(?:\.\d{1,2})?)"
_GCC = r"(?:\bgcc(?:/g\+\+)?|\bg\+\+)"


def _packed_python(stated: str) -> str:
    return f"{stated[0]}.{stated[1:]}"


def _msvc_of_toolset(stated: str) -> str:
    """Toolset 14.43 holds compiler 19.43."""
    return f"19.{stated}"


_WHEELS_TAG = Clue(r"\bcp(3\d{1,2})-cp3", _packed_python)
_PYTHON_CLUES = [
    # The interpreter that failed, before what the reporter remembers.
    Clue(r"File \"[^\"\n]*/python([23]\.\d+)/(?:site|dist)-packages/onnxruntime"),
    Clue(rf"\bpip [\d.]+ from \S+ \(python {_PYTHON}\)|\bUsing CPython {_PYTHON}"),
    Clue(rf"^\W*(?:[a-z]+\W*){{0,3}}?v?{_PYTHON}", within=("python", "listed python")),
    Clue(rf"\b(?:on|with|under|using) python {_PYTHON}"),
    Clue(rf"(?:^|[^\w/\\-])c?(?:python3?|py){GAP}{_PYTHON}", within=(TITLE, TEXT)),
    Clue(rf"Found Python\w*: \S+ \(found (?:suitable )?version \"{_PYTHON}"),
    Clue(rf"[/\\]python@?{_PYTHON}\b|/versions/(3\.\d+\.\d+)/|/Versions/(3\.\d+)/"),
    _WHEELS_TAG,
    Clue(r"\bcpython-(3\d{1,2})|\bpy(?:thon)?(3[6-9]|31\d)\b", _packed_python),
    Clue(rf"\bpython:{_PYTHON}"),
    Clue(r"\b(3\.1\d)t\b"),  # Free-threaded.
]


def _python(reader: Reader) -> Fact | None:
    """The Python in a refused wheel's name may be the very reason why it was refused."""
    is_refused = any(each.wheel for each in reader.report.failures_of(InstallFailure))
    clues = [clue for clue in _PYTHON_CLUES if not (is_refused and clue is _WHEELS_TAG)]
    return fullest_fact(clues, reader.sources)


_GCC_CLUES = [
    Clue(rf"(?:C|CXX) compiler identification is GNU {DOTTED}", majors(4, 20)),
    Clue(rf"\b(?:CC|CXX)=\S*\b(?:gcc|g\+\+)-{NUMBER}", majors(4, 20), COMMAND),
    Clue(
        rf"{_GCC}(?:-\d+)? \([^)]*\) {DOTTED}|{_GCC}{GAP}{NUMBER}",
        majors(4, 20),
        ("compiler", TEXT),
    ),
    Clue(r"/usr/(?:include/c\+\+|lib/gcc/[\w-]+)/(\d+)[/.]", majors(4, 20)),
]
_BARE_COMPILER = [Clue(rf"^\W*{NUMBER}(?:\s|$)", majors(4, 18), "compiler")]


def _gcc(reader: Reader) -> Fact | None:
    named = fullest_fact(_GCC_CLUES, reader.sources)
    if named or reader.value("os") != "linux" or reader.fact("clang"):
        return named
    return fullest_fact(_BARE_COMPILER, reader.sources)


SPECS = (
    FactSpec(
        "python",
        "Python",
        read=_python,
        landmarks=version_lines(r"python\d?"),
        ask=Printer("pip --version"),
        normal_form=a_version,
        is_worth_stating=True,
    ),
    FactSpec(
        "numpy",
        "NumPy",
        [
            Clue(rf"cannot be run in NumPy {DOTTED}", majors(1, 3)),
            Clue(rf"\bnumpy{GAP}{DOTTED}", majors(1, 3)),
        ],
        landmarks=version_lines("numpy"),
        ask=Printer("python -c \"import numpy; print('numpy', numpy.__version__)\""),
        normal_form=a_version,
        words=("numpy",),
    ),
    FactSpec(
        "gcc",
        "GCC",
        read=_gcc,
        landmarks=(r"(?:C|CXX) compiler identification is", *version_lines("gcc")),
        ask=Printer("gcc --version"),
        normal_form=a_version,
        words=("gcc", "g++", "gnu", "c++/", "compiler version"),
    ),
    FactSpec(
        "clang",
        "Clang",
        [
            Clue(rf"compiler identification is (?:Apple)?Clang {DOTTED}", majors(3, 30)),
            Clue(rf"\b(?:CC|CXX|COMPILER)=\S*\bclang(?:\+\+)?-{NUMBER}", majors(3, 30), COMMAND),
            Clue(
                rf"\bclang(?:\+\+)?{GAP}{NUMBER}|/clang/{NUMBER}/include",
                majors(3, 30),
                ("compiler", TEXT),
            ),
        ],
        landmarks=version_lines("clang"),
        ask=Printer("clang --version"),
        normal_form=a_version,
        words=("clang",),
    ),
    FactSpec(
        "msvc",
        "MSVC",
        [
            Clue(r"(?:\bMSVC|Optimizing Compiler Version) v?(19\.\d\d)"),
            Clue(r"\bMSVC[\\/\x20]+v?14\.(\d\d)", _msvc_of_toolset),
        ],
        ask=Printer("cl"),
        normal_form=a_version,
        words=("msvc", "optimizing"),
    ),
    FactSpec(
        "cmake",
        "CMake",
        [
            Clue(rf"You are running version {DOTTED}", majors(2, 6)),
            Clue(rf"\bcmake{GAP}{DOTTED}", majors(2, 6)),
        ],
        landmarks=version_lines("cmake"),
        ask=Printer("cmake --version"),
        normal_form=a_version,
        words=("cmake", "running version"),
    ),
    FactSpec(
        "ndk",
        "Android NDK",
        [
            # The compiler that ran, which a stale build folder can make another than the one given.
            Clue(r"ndk[\\/-]+r?(\d\d)\S*[\\/]toolchains[\\/]", majors(16, 40)),
            Clue(rf"\bndk(?:[\\/]+|{GAP})r?(\d\d)(?:\D|$)", majors(16, 40)),
        ],
        landmarks=version_lines("ndk"),
        ask=Printer(
            'cat "$ANDROID_NDK_HOME/source.properties"',
            answer=Pattern(r"Pkg\.Revision ?= ?(\d\d)\."),
        ),
        normal_form=a_version,
        is_worth_stating=True,
        words=("ndk",),
    ),
)
