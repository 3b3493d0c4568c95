"""How far a build got, and what its log shows of how it was set up."""

from bot.report.circumstances.signs import Signs, value_of, values_of, whether
from bot.report.failures.noise import STOPPED_BUILD
from bot.text.patterns import Pattern

_LIBRARY = Pattern(
    r"\b(eigen|abseil|flatbuffers|protobuf)(?:3|-cpp)?(?:\x20version)?[\x20(:=v-]{1,3}"
    r"(\d{8}|\d{1,2}(?:\.\d{1,2}){1,2})\b"
)
# How Conan, vcpkg, Nix, Portage, BitBake and Spack say so.
PACKAGERS_BUILD_FAILED = (
    r"\bonnxruntime/\S+ Error in build\(\) method|\berror: building onnxruntime\S* failed"
    r"|\b(?:builder for|Cannot build) '/nix/store/\w+-(?:python[\d.]+-)?onnxruntime-"
    r"|/onnxruntime\S* failed \((?:compile|configure) phase\)"
    r"|\bERROR: (?:\S+-)?onnxruntime\S* do_(?:compile|configure):"
    r"|\bFailed to install (?:py-)?onnxruntime\S* due to ChildError"
)


class Building(Signs):
    started = whether(
        r"compiler identification|Building \w+ object|CMake Warning|\[INFO\]|Traceback"
    )
    stopped = whether(STOPPED_BUILD.source)  # With no line of the tool that failed, at times.
    failed_in_a_packager = whether(PACKAGERS_BUILD_FAILED)
    is_said_to_fail = whether(
        r"\b(?:build|compil(?:e|ation))\x20(?:\w+\x20)?(?:fail|stop|break|broke)|\bstops the build"
        r"|(?:\bnot|n't|\bcannot|\b(?:fail\w*|unable)\x20to)\x20(?:build|compile)\b"
        r"|(?:\bcannot|\bcan't)\x20be\x20(?:built|compiled)\x20(?:for|on|with)\b"
    )
    was_configured = whether(r"Configuring done|Building \w+ object|Built target")
    configuration = value_of(r"(?-i:/(Debug|MinSizeRel|Release|RelWithDebInfo))\b")
    processor = value_of(r"-march=([a-z][a-z0-9.+-]*[a-z0-9])")
    sources = values_of(r"Building \w+ object \S*?CMakeFiles/[\w.+-]+\.dir/(\S+)\.o\b")
    failed_steps = values_of(
        r"(?-i:FAILED):\x20(?:\[code=\d+\]\x20)?(\S+)"
        r"|\*\*\* \[(?:\S+:\d+: )?([^\]\s]+)\] (?:Error|错误) \d"
    )
    unlinkable_libraries = values_of(
        r"\b(?:lib)?([\w+-]+)\.(?:a|lib)[(\[][\w.+-]+\.o(?:bj)?[)\]]"
        r"|\blib(onnxruntime\w*)\.so[.\d]*: undefined reference"
    )
    wants_the_tests = whether(
        r"\b(?:want|need|like|trying|tried|have|order|how)\w* to (?:run|build|use|debug|add|write) "
        r"(?:and run )?(?:(?:the|all|some|an?|my|our|new|own|its|unit|onnx\w*|ort|cuda|c\+\+) )*"
        r"\W?(?:(?:unit.?)?tests?\b|onnx\w*_test)"
        r"|\b(?:I|we) (?:only |just |really )?(?:need|want) (?:the )?"
        r"\W?(?:(?:unit.?)?tests\b|onnx\w*_test)"
        r"|\b(?:tests|test.?suite) (?:must|ha(?:s|ve) to|needs? to) (?:run|pass|be (?:run|built))"
        r"|\b(?:must|(?:need|have|want) to) (?:run|pass) (?:the|its) (?:\w+ )?test(?:s|.?suite)"
        r"|\b(?:tests|test.?suite) (?:is|are) (?:required|mandatory)"
        r"|(?:\bnot|n't) (?:want|allowed) to (?:skip|disable|turn off) (?:the )?"
        r"(?:unit.?)?tests\b"
        r"|\b(?:added|adding|wrote|writing|my|our) (?:(?:an?|new|own|unit) )+tests?\b"
        r"|\A[^\n]*\b(?:run(?:ning)? (?:the )?(?:unit.?)?tests|CI|pipelines?)\b"
    )
    # Not a disk, a swap file, a GPU's memory, or what one compiler took.
    memory_gb = value_of(
        r"\b(?:orin|nano|nx|xavier|agx|thor|super|tx2)[\x20(,_-]{0,3}(\d{1,3})\x20?GB?\b"
        r"|\b(\d{1,3})\x20?GB?\x20(?:(?:jetson|nvidia)\x20)*(?:agx|orin|xavier)\b"
        r"|(?:\b(?:with|has|have|only)\x20|[(,]\x20?)(\d{1,3})\x20?Gi?B?"
        r"\x20(?:of\x20)?(?:system\x20)?RAM\b"
        r"|\bRAM(?::|\x20is)\x20?(\d{1,3})\x20?G"
    )
    exported = values_of(
        r"(?-i:\b(?:export|ENV)\x20+((?:CC|CXX|(?:C|CXX|CPP|LD|CUDA|NVCC_[A-Z]+_)FLAGS)=\S*))"
    )
    enabled_providers = values_of(
        r"--use_([a-z]+)\b|onnxruntime_USE_([a-z]+)(?::BOOL)?=(?:ON|1|TRUE)\b"
    )
    changes_the_sources = whether(
        r"\bgit (?:apply|am|cherry-pick)\b|\bpatch -N?p\d|\bsed -i\b.*\.(?:cc|h|cu|cmake|txt)\b"
        r"|\b(?:I|we)(?:'ve| have)? (?:also )?(?:modified|patched|edited)\b|\b(?:my|our) fork\b"
    )
    asks_for_own_eigen = whether(
        r"--use_preinstalled_eigen|USE_PREINSTALLED_EIGEN(?::BOOL)?=(?:ON|1)"
    )

    def version_of(self, library: str) -> str | None:
        """As in "flatbuffers 23.3.3", "abseil-cpp 20250814" and "eigen (3.3.7)"."""
        found = (
            each
            for each in _LIBRARY.finditer(self._text)
            if each.group(1).lower() == library.lower()
        )
        return next((each.group(2) for each in found), None)
