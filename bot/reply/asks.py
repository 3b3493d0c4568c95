"""Asks the reporter for what is missing, each thing with the line that produces it."""

from collections.abc import Iterator

from bot.diagnosis.outcome import Ask, Diagnosis
from bot.reply import markdown
from bot.report.environment import Environment
from bot.report.facts.registry import FACTS

# It works in any shell, and where the package does not import.
_PYTHON_PACKAGES = (
    'python -c "import importlib.metadata as m, platform as p;'
    " print(*[d.metadata['Name'] + '==' + d.version for d in m.distributions()"
    " if 'onnxruntime' in str(d.metadata['Name'])], 'Python', p.python_version(), p.platform())\""
)
_PRINTS_THE_VERSION = 'printf("onnxruntime %s\\n", OrtGetApiBase()->GetVersionString());'
_OF_AN_APP: dict[str | None, str] = {
    "android": "./gradlew :app:dependencies | grep -i onnxruntime",
    "ios": "grep -r -i -A5 onnxruntime --include=Podfile.lock --include=Package.resolved .",
}
_PROFILING = {
    "python": "session_options.enable_profiling = True",
    "csharp": "sessionOptions.EnableProfiling = true;",
    "java": 'sessionOptions.enableProfiling("profile");',
    "javascript": "await ort.InferenceSession.create(model, {...options, enableProfiling: true});",
    "cpp": 'session_options.EnableProfiling(ORT_TSTR("profile"));',
}


def asks_section(diagnosis: Diagnosis) -> Iterator[str]:
    things = "One thing is" if len(diagnosis.asks) == 1 else "A few things are"
    yield f"{things} needed to look into this. Please reply, and this comment will update."
    for ask in diagnosis.asks:
        words, line = _WORDINGS[ask](diagnosis)
        yield words
        yield markdown.block(line, "")


def _error_text(diagnosis: Diagnosis) -> tuple[str, str]:
    environment, lead = diagnosis.environment, "**The error, as text.**"
    saved = "Paste or attach the `error.log` that this writes:"
    if diagnosis.report.kind == "build" or diagnosis.report.build_command:
        return f"{lead} {saved}", "YOUR_BUILD_COMMAND > error.log 2>&1"
    if environment.text("os") == "web":
        words = (
            "Set this before you create the session, and paste what the browser's console shows:"
        )
        return f"{lead} {words}", 'ort.env.logLevel = "verbose";'
    if environment.text("os") == "android":
        return f"{lead} {saved}", "adb logcat -d > error.log"
    if environment.text("binding") == "python":
        return f"{lead} {saved}", "python -X faulthandler YOUR_SCRIPT.py > error.log 2>&1"
    return f"{lead} {saved}", "YOUR_COMMAND > error.log 2>&1"


def _ort_version(diagnosis: Diagnosis) -> tuple[str, str]:
    lead = "**The ONNX Runtime release.** Paste what this prints:"
    return lead, _version_line(diagnosis.environment, diagnosis.report.kind == "build")


def _version_line(environment: Environment, is_a_build: bool) -> str:
    ask, binding = FACTS["ort_version"].ask, environment.text("binding")
    assert ask
    if environment.text("install") == "source" or (is_a_build and "install" not in environment):
        return ask.where["install", "source"]
    binding = "javascript" if environment.text("os") == "web" else binding
    if binding == "cpp":
        return _PRINTS_THE_VERSION
    if binding not in ("csharp", "javascript") and (line := _OF_AN_APP.get(environment.text("os"))):
        return line
    return ask.where.get(("binding", binding or ""), _PYTHON_PACKAGES)


def _reproducer(_: Diagnosis) -> tuple[str, str]:
    words = (
        "**A model or a script that shows it.** A short script that builds a small model is best,"
        " in a code block. GitHub takes an `.onnx` file only in a zip:"
    )
    return words, "python -m zipfile -c repro.zip YOUR_MODEL.onnx YOUR_SCRIPT"


def _profile(diagnosis: Diagnosis) -> tuple[str, str]:
    environment = diagnosis.environment
    good = environment.text("last_good_version")
    runs = f" from this release and from {markdown.code(good)}" if good else ""
    binding = "javascript" if environment.text("os") == "web" else environment.text("binding")
    result = "attach the JSON file that it writes"
    if binding == "javascript":
        result = "call `session.endProfiling()` after a run, and attach what it gives"
    words = (
        f"**A profile{runs}**, or else a model or a script that shows it. A profile has the nodes'"
        f" names, shapes and times, and no weights. Create the session with this, and {result}:"
    )
    return words, _PROFILING.get(binding or "", _PROFILING["python"])


_WORDINGS = {
    Ask.ERROR_TEXT: _error_text,
    Ask.ORT_VERSION: _ort_version,
    Ask.REPRODUCER: _reproducer,
    Ask.PROFILE: _profile,
}
