import errno

import pytest

from bot.catalogue import load_catalogue
from bot.checks.base import Job
from bot.checks.running import result_of
from bot.tools.context import Context, CouldNotRun
from bot.tools.git.revisions import source_repository
from bot.tools.interpreters import find_interpreters
from bot.tools.own_words import last_words, own_words
from bot.tools.pypi.installer import install
from bot.tools.pypi.published import Published

PRIVATE = ("https://builder:s3cret%21@mirror/team/simple", "/srv/our team/onnxruntime")


@pytest.mark.parametrize(
    ("said", "posted"),
    [
        (
            "fatal: unable to access 'https://git.corp/x.git/': Could not resolve host: git.corp",
            "fatal: unable to access 'ADDRESS': Could not resolve host: HOST",
        ),
        (
            "ssh: connect to host forge.corp port 22: Connection refused",
            "ssh: connect to host HOST port 22: Connection refused",
        ),
        ("npm error getaddrinfo ENOTFOUND npm.corp", "npm error getaddrinfo ENOTFOUND HOST"),
        ("Connect call failed ('10.1.2.3', 443)", "Connect call failed ('HOST', 443)"),
        ("Connect call failed ('fd00::7', 443)", "Connect call failed ('HOST', 443)"),
        ("mirror refused the login s3cret!", "HOST refused the login [masked]"),
        ("cannot lock /home/ada/.cache/x.whl: Read-only", "cannot lock .../x.whl: Read-only"),
        ("fatal: '/srv/our team/onnxruntime' is dubious", "fatal: '/FOLDER' is dubious"),
        ("\x1b[31mbwrap: Can't open /dev/nvmap\x1b[0m", "bwrap: Can't open /dev/nvmap"),
        (
            "cannot create '/home/ada': Permission denied",
            "cannot create '/FOLDER': Permission denied",
        ),
        ("ada@forge: Permission denied (publickey)", "HOST: Permission denied (publickey)"),
        ("no password for ada@git.corp", "no password for HOST"),
        ("no match for onnxruntime-node@1.20.1", "no match for onnxruntime-node@1.20.1"),
        ("failed [/data/acme/x.so] path:/data/acme/y", "failed [.../x.so] path:.../y"),
        ("cannot read ../../data/acme/x.whl", "cannot read .../x.whl"),
        ("no route to [2001:db8::7]:443", "no route to [HOST]:443"),
        ("numpy==1.26.4 has no wheel", "numpy==1.26.4 has no wheel"),
        ("cudnn==9.1.0.70 needs std::bad::cast", "cudnn==9.1.0.70 needs std::bad::cast"),
    ],
)
def test_the_reason_stays_and_what_is_the_operators_goes(said, posted):
    assert own_words(said, PRIVATE) == posted


def test_a_sentence_gets_the_line_that_says_why():
    error = Exception("Cloning\nfatal: `x` is not our ref\nPlease make sure of your rights")
    assert last_words(error) == "`fatal: x is not our ref`"
    assert last_words(Exception()) == "`Exception`"


@pytest.fixture
def context(dead_address, tmp_path):
    address = dead_address.replace("//", "//builder:s3cret-word@")
    return Context(load_catalogue(), index_url=address, source_repo=address, cache_dir=tmp_path)


def posted(context, step):
    result = result_of(Job(check="c", runner="cpu", parameters={}), step, context)
    assert result.verdict == "could-not-run"
    for private in ("builder", "s3cret", "127.0.0.1", str(context.cache_dir)):
        assert private not in result.summary + result.output
    return result.output


def test_an_index_that_is_down(context):
    assert "Cannot connect to host HOST" in posted(context, lambda: Published("onnx", context))


def test_an_extra_index_that_is_down_is_told_from_the_main_one(context):
    with pytest.raises(CouldNotRun, match="extra index could not be reached"):
        Published("onnx", Context(context.catalogue, extra_index_urls=(context.index_url,)))


def test_a_full_disk(context):
    def step():
        raise OSError(errno.ENOSPC, "No space left on device", f"{context.cache_dir}/x")

    assert "No space left on device" in posted(context, step)


@pytest.mark.outside
def test_a_clone_that_fails(context):
    assert "Failed to connect to HOST" in posted(context, source_repository(context).__enter__)


@pytest.mark.outside
def test_an_install_that_fails(context, tmp_path):
    (wheel := tmp_path / "broken-1.0-py3-none-any.whl").write_text("no zip file")
    arguments = (find_interpreters()[0], "--no-cache", f"--target={tmp_path}/site", wheel)
    said = posted(context, lambda: install(*arguments, folder=tmp_path, context=context))
    assert "broken" in said
    assert "zip" in said.lower()
