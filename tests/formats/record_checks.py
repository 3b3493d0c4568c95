"""A service that the set-up page made, with attachments, a preview, and jobs of every check.

The checks really run, on a small repository and the package index.
"""

import json
import re
import time
from urllib.parse import urlsplit

import requests

from bot.checks.base import Lease
from bot.checks.registry import all_checks
from bot.checks.running import run_job
from bot.config.stored_app import APP_FILE
from bot.runner import protocol
from tests.support import models, reports, sources, wheel_reports
from tests.support.attachments import file_host, zipped
from tests.support.fake_registration import RegisteringGitHub
from tests.support.keys import new_private_key
from tests.support.pages import Visitor, field
from tests.support.service import SECRET, Service, eventually
from tests.support.sweeping import configure, run_command

SETTINGS = 'sweep: {schedule: "off"}\n'
KEY_PLACEHOLDER, LOG_HOST = "A PRIVATE KEY GOES HERE", "https://files.example"
# The issues that tests name, by number.
PREVIEWED, ATTACHED, LEASED, WAITING = range(1, 5)
NO_KERNEL = wheel_reports.NO_KERNEL
BOX = {
    "kinds": ["any", "cpu", "jetson"],
    "abilities": ["dotnet", "g++", "nvcc-11.5", "nvcc-12.2", "sandbox"],
    "checks": [check.name for check in all_checks()],
}


def _report(log, version="1.11.0", more=""):
    return f"ONNX Runtime version: {version}\n{more}\n```\n{log}\n```\n"


def _rejected_architecture(cuda):
    log = (
        './build.sh --use_cuda --cmake_extra_defines "CMAKE_CUDA_ARCHITECTURES=30;75"\n'
        "nvcc fatal   : Unsupported gpu architecture 'compute_30'"
    )
    return f"nvcc {cuda} refuses an architecture", _report(log, more=f"CUDA version: {cuda}\n")


def _reports_with_checks(model_link):
    """As title, body and a maintainer's commands."""
    option, machine = "--compile_no_warning_as_error", f"{wheel_reports.UBUNTU}\n"
    logs = {
        "An option is refused": f"./build.sh --config Release {option}\n"
        f"build.py: error: unrecognized arguments: {option}",
        "The image does not build": "docker build -f Dockerfile.cuda ..\nERROR: Could not open"
        f" requirements file: [Errno 2] No such file or directory: '{sources.OLD_PATH}'",
        "A hash differs": "-- SHA1 hash of /b/_deps/table-subbuild/table.zip\n"
        f"  does not match expected value\n    expected: '{sources.STALE_SHA1}'\n"
        f"      actual: '{sources.SHA1}'\n-- Hash mismatch, removing...",
    }
    compiling = (
        "./build.sh --config Release --skip_tests\n"
        "/src/onnxruntime/test/main.cc:7:21: error: 'missing' was not declared in this scope"
    )
    old_glibc = (
        "ImportError: /lib64/libm.so.6: version `GLIBC_2.27' not found (required by"
        " /venv/lib/python3.11/site-packages/onnxruntime/capi/onnxruntime_pybind11_state.so)"
    )
    pip = "CentOS 7 x86_64, Python 3.11, `pip install onnxruntime==1.19.2`\n"
    wrong = f"ONNX Runtime version: 1.20.1\n{machine}\nThe output is wrong: [m.zip]({model_link})"
    cuda_30 = _rejected_architecture(sources.context_with().machine.nvcc or "12.2")
    return [
        reports.NO_WHEEL,
        reports.NUMPY_2,
        cuda_30,
        *((title, _report(log)) for title, log in logs.items()),
        ("The import fails on CentOS", _report(old_glibc, "1.19.2", pip)),
        ("A test does not compile", _report(compiling), "/diagnose build"),
        ("Wrong AveragePool output", wrong, "/diagnose model"),
        (*reports.NUGET_ON_JETSON, "/diagnose build main on jetson", "/diagnose cuda=10.2"),
    ]


class Box:
    """A runner on another machine."""

    def __init__(self, address, token):
        self._address, self._headers = address, {"authorization": f"Bearer {token}"}

    def post(self, path, message):
        url = f"{self._address}{protocol.ROOT}{path}"
        answer = requests.post(url, json=message, headers=self._headers)
        answer.raise_for_status()
        return answer

    def take(self, **changes):
        answer = self.post(protocol.TAKE, BOX | changes)
        return Lease.model_validate_json(answer.text) if answer.text else None

    def finish(self, token, result):
        self.post(protocol.FINISH, {"lease": token, "result": result.model_dump(mode="json")})


def record(folder, database_url):
    """Returns GitHub's issues, other files by name, and text to replace in all of them."""
    with (
        RegisteringGitHub(new_private_key()) as github,
        file_host() as logs,
        file_host() as archives,
        sources.small_repository(folder) as repository,
    ):
        configure(github, SETTINGS)
        settings = {"github_url": github.url, "webhook_secret": SECRET}
        settings |= {"data_dir": folder / "data", "database_url": database_url or ""}
        settings |= {"source_repo": repository.history.path, "checks_per_reporter": 100}
        settings |= {"attachment_hosts": f"{logs.url},{archives.url}"}
        service = Service(("serve", "--port", "0"), settings, folder / "serve.log")
        try:
            service.send(github.payload(github.open_issue("CUDA fails", f"```\n{NO_KERNEL}\n```")))
            service.settle()
            _set_up(service)
            added = run_command("runners", "add", "box", folder=folder, **settings)
            token = re.search(r"ortr_\S+", added.stdout)[0]
            lease = _work(github, service, Box(service.address, token), logs, archives)
        finally:
            service.kill_all()
        app = json.loads((folder / "data" / APP_FILE).read_text())
        files = {
            APP_FILE: app | {"private_key": KEY_PLACEHOLDER},
            "runner.json": {"token": token, "lease": lease.token},
        }
        return github.issues, files, {logs.url: LOG_HOST, github.url: "https://github.example"}


def _set_up(service):
    admin = Visitor(requests.Session(), service.address).sign_in()
    page = admin.post("/setup", address="https://triage.example", organisation="acme").text
    target = re.search(r'action="(http[^"]+)"', page)[1]
    answer = requests.post(target, {"manifest": field(page, "manifest")}, allow_redirects=False)
    back = urlsplit(answer.headers["location"])
    admin.read(f"{back.path}?{back.query}")
    eventually(lambda: service.log().count("Listening on") == 2)


def _work(github, service, box, logs, archives):
    """Returns the lease that the runner holds at the end."""

    def report(title, body, *commands):
        issue = github.open_issue(title, body)
        service.send(github.payload(issue))
        for command in commands:
            eventually(lambda: service.gauge("queue_length") == 0)
            order = {"comment": github.comment(issue, "owner", command)}
            service.send(github.payload(issue, "created") | order, event="issue_comment")
        eventually(lambda: service.gauge("queue_length") == 0)

    package = zipped({"a.nuspec": "<package/>", "runtimes/linux-x64/native/libonnxruntime.so": ""})
    attached = {"run.log": NO_KERNEL, "empty.zip": b"PK\3\4", "a.nupkg.zip": package}
    links = (f"[{name}]({logs.attach(name, content)})" for name, content in attached.items())
    report("It stops on my GPU", "See " + " and ".join(links))
    report(*_rejected_architecture("11.5"))
    report(*_rejected_architecture("12.2"))
    model = models.zipped({"m.onnx": models.pad_into_average_pool()})
    for each in _reports_with_checks(archives.attach("m.zip", model)):
        report(*each)
    while lease := box.take(checks=["nuget-installs"]):
        box.finish(lease.token, run_job(lease.job, sources.context_with()))
    # With an offer that suits none of the jobs left, only the service's own count as planned.
    box.take(checks=[])
    while service.gauge('jobs{verdict="planned"}'):  # The checks may outlast `settle`.
        time.sleep(1)
    service.settle()
    return box.take(checks=["toolchain"])
