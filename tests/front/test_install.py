"""pagecast as users install it: outside the checkout, in an environment of its own."""

import json
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

from tests.checkpoints import SMOL
from tests.hub.stand_in import Hub, environment_for

pytestmark = pytest.mark.install

ROOT = Path(__file__).parents[2]
QUESTION, ANSWER = "What is the capital of France?", "The capital of France is Paris.\n"


def run(*command, cwd):
    result = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def install(environment, *arguments):
    if not environment.exists():
        run(sys.executable, "-m", "venv", environment, cwd=environment.parent)
    run(environment / "bin/pip", "install", *arguments, cwd=environment)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, committed to a repository of its own."""
    folder = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, folder / name, follow_symlinks=False)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], [*identity, "commit", "-m", "Snapshot"]):
        run("git", *command, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(repository):
    run(sys.executable, "-m", "build", cwd=repository)  # through the sdist, which tests that too
    return next((repository / "dist").glob("*.whl"))


@pytest.fixture(scope="module")
def base(wheel, tmp_path_factory):
    install(environment := tmp_path_factory.mktemp("base") / "venv", wheel)
    return environment


def test_the_wheel_holds_every_source_file(wheel, repository):
    packages = ("manifests/", "runtime/", "converter/", "pagecast/")
    tracked = [name for name in run("git", "ls-files", cwd=repository).split() if name.startswith(packages)]
    expected = {
        "pagecast/" + n.removeprefix("pagecast/") for n in tracked if not (repository / n).is_symlink()
    }
    assert {name for name in zipfile.ZipFile(wheel).namelist() if name.startswith("pagecast/")} == expected


def test_the_base_install_is_light(base):
    installed = run(base / "bin/pip", "freeze", cwd=base).lower()
    assert "openvino" in installed
    assert not any(name in installed for name in ("torch", "transformers", "nncf"))
    assert sum(path.lstat().st_size for path in base.rglob("*")) <= 400e6


def test_the_base_install_names_the_extra_that_converts(base):
    result = subprocess.run(
        [base / "bin/pagecast", "convert", SMOL, "-o", "out"], cwd=base, capture_output=True
    )
    assert result.returncode == 1
    assert b"`convert` extra" in result.stderr


@pytest.mark.parametrize("openvino", ["openvino", "openvino==2026.0.0"], ids=["newest", "oldest"])
def test_an_artifact_runs_in_the_base_install(base, artifact, openvino):
    install(base, "--upgrade", openvino)
    assert run(base / "bin/pagecast", "run", artifact(SMOL), QUESTION, "--max-tokens=7", cwd=base) == ANSWER


def test_a_published_artifact_comes_down_into_the_base_install_with_the_same_tokens(
    base, artifact, tmp_path, monkeypatch
):
    def tokens(program, model):
        return json.loads(
            run(
                *program,
                "run",
                model,
                "Tell a story.",
                "--seed=1",
                "--max-tokens=24",
                "--precision=exact",
                "--json",
                cwd=tmp_path,
            )
        )["token_ids"]

    folder, here = artifact(SMOL), [sys.executable, "-m", "pagecast"]
    with Hub() as hub:
        for name, value in environment_for(hub, tmp_path).items():
            monkeypatch.setenv(name, value)
        run(*here, "publish", folder, "me/smol", cwd=tmp_path)
        assert tokens([base / "bin/pagecast"], "me/smol") == tokens(here, folder)


def test_the_hub_tests_pass_with_the_newest_client(base):
    install(base, "--upgrade", "pytest", "huggingface-hub<3")
    run(
        base / "bin/pytest", "-q", "--noconftest", "-p", "no:cacheprovider", "tests/hub/test_hub.py", cwd=ROOT
    )


def test_a_git_url_installs_and_does_the_main_job(repository, tmp_path):
    install(environment := tmp_path / "venv", "--no-deps", f"git+file://{repository}")
    # Borrow the heavy dependencies. A plain path does not activate the checkout's editable install.
    packages = next(environment.glob("lib/python*/site-packages"))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    where = run(
        environment / "bin/python", "-c", "import pagecast.runtime as r; print(r.__file__)", cwd=tmp_path
    )
    assert where.startswith(str(packages))
    run(environment / "bin/pagecast", "convert", SMOL, "-o", "smol", cwd=tmp_path)
    assert (
        run(environment / "bin/pagecast", "run", "smol", QUESTION, "--max-tokens=7", cwd=tmp_path) == ANSWER
    )
