"""Writing a folder so that it appears whole or not at all."""

import contextlib
import glob
import os
import secrets
import shutil
from collections.abc import Collection, Iterator
from pathlib import Path

from pagecast.host.files import swap_paths
from pagecast.manifests import names
from pagecast.manifests.artifact import read_manifest
from pagecast.manifests.card import card_state, read_card
from pagecast.manifests.errors import ArtifactError, ConversionError
from pagecast.manifests.locks import locked_folder, try_lock

RESUMABLE = "resumable"
"""A folder of this name beside the staged one outlasts a kill or an interrupt, for the next attempt."""

_TOKEN = "[0-9a-f]" * 8
WORKSPACES = f".*.partial-{_TOKEN}"
"""Matches the hidden folders in which things are written. Each is locked for as long as its writer lives."""


@contextlib.contextmanager
def staged(out: Path, *, force: bool = False, members: Collection[str] = ()) -> Iterator[Path]:
    """Yield an empty folder that becomes `out` if the block succeeds, and vanishes otherwise.

    With `members`, `out` is a folder of artifacts. The yielded folder has an empty one of each name, and
    those that the block has not deleted move into `out`, beside whatever else is there.
    """
    out = out.resolve()
    if members:
        _check_collection(out)
    for member in members or [""]:
        _check_destination(out / member, force=force)
    out.parent.mkdir(parents=True, exist_ok=True)
    with _workspace_for(out) as workspace:
        folder = workspace / "artifact"
        for member in members or [""]:
            (folder / member).mkdir(parents=True)
        yield folder
        for new in sorted(folder.iterdir()) if members else [folder]:
            _move_into_place(new, out / new.relative_to(folder), force=force)


def _move_into_place(folder: Path, out: Path, *, force: bool) -> None:
    for path in (*folder.iterdir(), folder):
        _sync(path)
    _check_destination(out, force=force)
    out.parent.mkdir(exist_ok=True)
    if out.exists() and any(out.iterdir()):
        _carry_over_user_files(out, folder)
        _exchange(folder, out)
    else:
        folder.rename(out)
    _sync(out.parent)


@contextlib.contextmanager
def _workspace_for(out: Path) -> Iterator[Path]:
    """Yield a hidden folder beside `out`, to make it in. It is deleted, as are those of killed attempts."""
    prefix = f".{out.name}.partial-"
    workspace = out.with_name(prefix + secrets.token_hex(4))
    with locked_folder(workspace):
        is_interrupted = False
        try:
            _reclaim_abandoned(workspace, prefix)
            yield workspace
        except (KeyboardInterrupt, SystemExit):
            is_interrupted = True
            raise
        finally:
            if is_interrupted and (workspace / RESUMABLE).exists():
                for folder in set(workspace.glob("*/")) - {workspace / RESUMABLE}:
                    shutil.rmtree(folder, ignore_errors=True)
            else:
                shutil.rmtree(workspace, ignore_errors=True)


def _check_collection(out: Path) -> None:
    """Raise unless `out` can hold artifacts."""
    _check_is_not_root(out)
    if out.is_file() or (out / names.MANIFEST).exists():
        raise ConversionError(
            f"{out} is a file or an artifact, so it cannot hold one for each size. Choose another folder."
        )


def _check_is_not_root(out: Path) -> None:
    if out.resolve() == Path.cwd() or os.path.ismount(out):
        raise ConversionError(
            f"{out} is the current folder or a mount point, so it cannot be replaced in one step. "
            f"Name a folder inside it, such as {out / 'model'}."
        )


def _check_destination(out: Path, *, force: bool) -> None:
    """Raise unless `out` is free, an empty folder, or an artifact that may be replaced."""
    _check_is_not_root(out)
    if not out.exists() or (out.is_dir() and not any(out.iterdir())):
        return
    try:
        read_manifest(out)
    except ArtifactError:
        raise ConversionError(
            f"{out} exists and is not a pagecast artifact, so not even --force replaces it. "
            "Choose another output folder."
        ) from None
    if not force:
        raise ConversionError(f"{out} already holds an artifact. Pass --force to replace it.")


def _reclaim_abandoned(current: Path, prefix: str) -> None:
    """Delete what killed conversions left, but for what can be resumed. A living one still holds its lock."""
    for workspace in current.parent.glob(glob.escape(prefix) + _TOKEN):
        with contextlib.suppress(OSError), try_lock(workspace):
            with contextlib.suppress(OSError):
                (workspace / RESUMABLE).rename(current / RESUMABLE)
            shutil.rmtree(workspace)


def _carry_over_user_files(old: Path, new: Path) -> None:
    ours = {names.MANIFEST, *read_manifest(old).files, *(path.name for path in new.iterdir())} - {names.CARD}
    with contextlib.suppress(ArtifactError):
        if card_state(read_card(old) or "") == "generated":
            ours.add(names.CARD)
    shutil.copytree(
        old,
        new,
        symlinks=True,
        ignore=lambda folder, _: ours if Path(folder) == old else (),
        dirs_exist_ok=True,
    )


def _exchange(new: Path, old: Path) -> None:
    if swap_paths(new, old):
        return
    # This file system cannot swap. The old artifact waits outside the workspace, so a kill cannot lose it.
    aside = old.rename(old.with_name(f"{old.name}.replaced-{secrets.token_hex(4)}"))
    try:
        new.rename(old)
    except BaseException:
        aside.rename(old)
        raise
    shutil.rmtree(aside)


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
