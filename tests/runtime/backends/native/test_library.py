"""Loading the installed kernels, and what runs when the install lacks some of them."""

import logging
import re
import shutil

import numpy as np
import pytest

import pagecast
from pagecast.host.hardware import this_cpu
from pagecast.runtime.backends import backend
from pagecast.runtime.backends.native import compiler, library
from tests.stepping import artifact_logprobs, random_tokens

ISAS = this_cpu().kernel_isas
pytestmark = pytest.mark.skipif(not ISAS, reason="this CPU runs no native kernels")

TOKENS = random_tokens(40)


def forget_libraries():
    for cached in (library.load_library, library._op_factory, backend._log_once):
        cached.cache_clear()


@pytest.fixture
def installed(artifact, tmp_path, monkeypatch):
    """A copy of the installed libraries, from which the next model loads."""
    artifact()  # converting it loads the kernels too
    monkeypatch.setattr(library, "_INSTALLED", shutil.copytree(library._INSTALLED, tmp_path / "lib"))
    forget_libraries()
    yield tmp_path / "lib"
    forget_libraries()


def warnings(caplog):
    return [record.message for record in caplog.records if record.levelno == logging.WARNING]


def remove(path):
    path.unlink()


def outdate(path):
    path.rename(path.with_stem(f"{path.stem}0"))


def damage(path):
    path.write_bytes(b"no library")


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (remove, "installed without its kernels.*Install g"),
        (outdate, "for other sources or another CPU.*Install pagecast again"),
        (damage, "cannot be loaded.*Install pagecast from source"),
    ],
)
def test_without_the_kernels_the_stock_ones_run_and_the_user_is_told_once(
    artifact, installed, caplog, spoil, reason
):
    for path in list(installed.glob("*.so")):
        spoil(path)
    expected = artifact_logprobs(artifact(), TOKENS, precision="exact")
    for _ in range(2):
        np.testing.assert_allclose(artifact_logprobs(artifact(), TOKENS), expected, atol=0.05)
    (warning,) = warnings(caplog)
    assert re.search(f"stock kernels: .*{reason}", warning)
    with pytest.raises(pagecast.PagecastError, match=reason):
        pagecast.load(artifact(), kernels="native")


def test_on_another_openvino_the_python_op_gives_the_same_bits(artifact, installed, monkeypatch, caplog):
    expected = artifact_logprobs(artifact(), TOKENS, kernels="native")
    assert not warnings(caplog)
    monkeypatch.setattr(library, "OPENVINO_RELEASE", "2099.1.0")
    forget_libraries()
    np.testing.assert_array_equal(artifact_logprobs(artifact(), TOKENS, kernels="native"), expected)
    (warning,) = warnings(caplog)
    assert re.search(r"through Python.*this is 2099\.1\.0\. .*--no-build-isolation", warning)


def test_only_the_vector_layer_has_intrinsics():
    intrinsic = re.compile(r'_mm\d*_|__m\d{3}|_INTRINSIC|\bv\w+_[suf](8|16|32|64)\(|asm( volatile)?\("[^"]')
    folders = {
        path.parent.name for path in compiler.SOURCES.rglob("*.?pp") if intrinsic.search(path.read_text())
    }
    assert folders == {"vectors"}
