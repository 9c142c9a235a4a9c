"""pagecast as users install it: outside the checkout, in an environment of its own."""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import zipfile
from pathlib import Path

import pytest
from transformers import AutoTokenizer

from pagecast.host.hardware import this_cpu
from scripts.bench.served import serve
from tests.adapters import peft_greedy, write_adapter
from tests.checkpoints import SMOL
from tests.encoders import MINILM, MS_MARCO
from tests.hub.stand_in import Hub, environment_for

pytestmark = [pytest.mark.install, pytest.mark.slow]

ROOT = Path(__file__).parents[2]
CHECKOUT_LIBRARIES = ROOT / "runtime/backends/native/lib"
ISAS = {"x86_64": ["amx", "avx2", "avx512", "avx512_vnni", "avx_vnni"], "aarch64": ["dotprod", "i8mm"]}
ELF_AARCH64 = 183
QUESTION, ANSWER = "What is the capital of France?", "The capital of France is Paris.\n"
NATIVE = (
    f"Using the native {this_cpu().kernel_isas[0]} kernels.\n"
    "The weights are packed in memory, since /dev/null/.cache/pagecast/packed cannot keep them: "
    "Not a directory.\n"
)
BARE = {"PATH": "/nonexistent", "HOME": "/dev/null"}
"""The environment of a production image: no compiler, and nowhere to write."""


def launch(*command, cwd, env=None):
    result = subprocess.run(list(map(str, command)), cwd=cwd, env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result


def run(*command, cwd, env=None):
    return launch(*command, cwd=cwd, env=env).stdout


def ask(environment, model, *flags, env=BARE):
    """Assert the answer, and return the messages."""
    program = environment / "bin/pagecast"
    result = launch(program, "run", model, QUESTION, "--max-tokens=7", *flags, cwd=environment, env=env)
    assert result.stdout == ANSWER
    return result.stderr


def install_beside(environment, folder, *arguments):
    """Install into `folder`, and return the variable that puts it before the environment's packages.

    The environment is shared, so no test may change it.
    """
    run(environment / "bin/pip", "install", "--target", folder, "--no-compile", *arguments, cwd=folder)
    return {"PYTHONPATH": str(folder)}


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
    """The libraries that the checkout's install compiled are not compiled again."""
    variables = {"PYTHON": sys.executable, "PAGECAST_PREBUILT": str(CHECKOUT_LIBRARIES)}
    run("scripts/build-wheel", cwd=repository, env=os.environ | variables)
    return next((repository / "dist").glob("*.whl"))


@pytest.fixture(scope="module")
def base(wheel, tmp_path_factory):
    environment = tmp_path_factory.mktemp("base")
    run(sys.executable, "-m", "venv", environment, cwd=environment)
    run(environment / "bin/pip", "install", wheel, cwd=environment)
    return environment


@pytest.fixture(scope="module")
def source_files(repository):
    folders = ("manifests", "runtime", "converter", "pagecast")
    tracked = run("git", "ls-files", *folders, cwd=repository).split()
    return {name for name in tracked if not (repository / name).is_symlink()}


def test_the_sdist_holds_every_source_file_and_no_library(wheel, source_files):
    with tarfile.open(next(wheel.parent.glob("*.tar.gz"))) as sdist:
        names = {name.partition("/")[2] for name in sdist.getnames()}
    assert source_files | {"setup.py", "pyproject.toml", "LICENSE", "README.md"} <= names
    assert not [name for name in names if name.endswith(".so")]


def test_the_wheel_holds_every_source_file(wheel, source_files):
    expected = {"pagecast/" + name.removeprefix("pagecast/") for name in source_files}
    files = {name for name in zipfile.ZipFile(wheel).namelist() if re.fullmatch("pagecast/.*[^/]", name)}
    assert {name for name in files if not name.endswith(".so")} == expected
    libraries = sorted(Path(name).name.rpartition("-")[0] for name in files - expected)
    assert libraries == [*(f"kernels-{isa}" for isa in ISAS[platform.machine()]), "op-2026.4.1"]
    assert wheel.name.endswith(f"-py3-none-manylinux_2_28_{platform.machine()}.whl")


@pytest.mark.skipif(not shutil.which("aarch64-linux-gnu-g++"), reason="there is no cross compiler")
def test_the_arm_wheel_cross_compiles_with_both_libraries(repository, tmp_path):
    run(
        "scripts/build-wheel",
        "aarch64",
        tmp_path,
        cwd=repository,
        env=os.environ | {"PYTHON": sys.executable},
    )
    (wheel,) = tmp_path.glob("*-py3-none-manylinux_2_28_aarch64.whl")
    with zipfile.ZipFile(wheel) as archive:
        machines = {  # from each ELF header
            Path(name).name.rpartition("-")[0]: archive.read(name)[18]
            for name in archive.namelist()
            if name.endswith(".so")
        }
    assert machines == dict.fromkeys(["kernels-dotprod", "kernels-i8mm", "op-2026.4.1"], ELF_AARCH64)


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


def test_the_checkouts_install_is_consistent():
    run(sys.executable, "-m", "pip", "check", cwd=ROOT)


def test_the_wheel_runs_its_native_kernels_with_no_compiler_and_no_cache(base, artifact):
    run(base / "bin/pip", "check", cwd=base)
    assert ask(base, artifact(SMOL), "--kernels=native") == NATIVE


def test_the_manuals_retrieval_app_runs_against_one_server(base, artifact, encoder_artifact, tmp_path):
    model = write_adapter(SMOL, lora := tmp_path / "lora", strength=0.02)
    variables = BARE | install_beside(base, tmp_path, "langchain-openai") | {"LANGSMITH_TRACING": "false"}
    app = re.search(r"```python\n(.*?)```", (ROOT / "docs/application.md").read_text(), re.DOTALL)[1]
    models = [artifact(SMOL, "fp16"), encoder_artifact(MINILM), encoder_artifact(MS_MARCO)]
    flags = ["--name=minilm", "--name=marco", f"--adapter=support={lora}", "--precision=exact"]
    with serve(*models, *flags, python=base / "bin/python") as server:
        app = app.replace("http://127.0.0.1:8000", server.url)
        printed = run(base / "bin/python", "-c", app, cwd=tmp_path, env=variables)
    best, answer = printed.removesuffix("\n").split("\n", 1)
    assert best == "Refunds are paid within five days."
    tokenizer = AutoTokenizer.from_pretrained(SMOL)
    chat = [{"role": "user", "content": f"{best}\n\nHow long does a refund take?"}]
    prompt = tokenizer.apply_chat_template(chat, add_generation_prompt=True)["input_ids"]
    assert (answer + tokenizer.eos_token).startswith(tokenizer.decode(peft_greedy(model, prompt, 10)))


@pytest.mark.parametrize("openvino", ["openvino", "openvino==2026.0.0"], ids=["newest", "oldest"])
def test_the_same_kernels_run_on_other_releases_of_openvino(base, artifact, openvino, tmp_path):
    other_release = install_beside(base, tmp_path, "--no-deps", openvino)
    messages = ask(base, artifact(SMOL), "--kernels=native", env=BARE | other_release)
    assert re.search(r"through Python.*built for OpenVINO 2026.4.1 and this is \S+\. ", messages)
    assert messages.endswith(NATIVE)


def test_a_published_artifact_comes_down_into_the_base_install_with_the_same_tokens(
    base, artifact, tmp_path, monkeypatch
):
    def tokens(program, model):
        flags = ["--seed=1", "--max-tokens=24", "--precision=exact", "--json"]
        return json.loads(run(*program, "run", model, "Tell a story.", *flags, cwd=tmp_path))["token_ids"]

    folder, here = artifact(SMOL), [sys.executable, "-m", "pagecast"]
    with Hub() as hub:
        for name, value in environment_for(hub, tmp_path).items():
            monkeypatch.setenv(name, value)
        run(*here, "publish", folder, "me/smol", cwd=tmp_path)
        assert tokens([base / "bin/pagecast"], "me/smol") == tokens(here, folder)


@pytest.mark.exhaustive
def test_the_hub_tests_pass_with_the_newest_client(base, tmp_path):
    newest = install_beside(base, tmp_path, "pytest", "huggingface-hub<3")
    command = [base / "bin/python", "-m", "pytest", "-q", "--noconftest", "-p", "no:cacheprovider"]
    run(*command, "tests/hub/test_hub.py", "tests/hub/test_faults.py", cwd=ROOT, env=os.environ | newest)


def install_from_git(repository, environment):
    run(sys.executable, "-m", "venv", "--without-pip", environment, cwd=repository)
    pip = [sys.executable, "-m", "pip", "--python", environment]
    run(*pip, "install", "--no-deps", f"git+file://{repository}", cwd=environment)
    # Borrow the heavy dependencies. A plain path does not activate the checkout's editable install.
    packages = next(environment.glob("lib/python*/site-packages"))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    program = "import pagecast.runtime as r; print(r.__file__)"
    assert run(environment / "bin/python", "-c", program, cwd=environment).startswith(str(packages))


@pytest.mark.exhaustive
def test_a_git_url_installs_with_its_kernels_and_does_the_main_job(repository, tmp_path):
    install_from_git(repository, environment := tmp_path / "venv")
    run(environment / "bin/pagecast", "convert", SMOL, "-o", "smol", cwd=tmp_path)
    assert ask(environment, tmp_path / "smol", "--kernels=native") == NATIVE


def test_a_git_url_installs_without_a_compiler_and_says_what_that_costs(
    repository, artifact, tmp_path, monkeypatch
):
    monkeypatch.setenv("CXX", "no-such-compiler")
    install_from_git(repository, environment := tmp_path / "venv")
    assert "stock kernels: pagecast was installed without its kernels" in ask(environment, artifact(SMOL))
