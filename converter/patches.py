"""Every patch of a dependency's global state or private attributes, each with its reason."""

import contextlib
import copy
import importlib
import logging
import sys
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager
from functools import partial
from typing import Any

from pagecast.host.hardware import usable_cpus


def hide_broken_torchvision() -> None:
    """optimum-intel installs torchvision, and transformers imports it, though pagecast never uses it.

    One built for another torch fails to import, and would take transformers down with it.
    """
    try:
        importlib.import_module("torchvision")
    except Exception:  # a mismatch shows up as almost any error
        sys.modules["torchvision"] = None  # type: ignore[assignment]


@contextlib.contextmanager
def quiet() -> Iterator[None]:
    """Silence warnings and log records below CRITICAL. What matters to the user is raised instead."""
    # optimum-intel resets logging.disable in mid-export, so records are demoted where they are made.
    make_record = logging.getLogRecordFactory()

    def demoted(*args: object, **kwargs: object) -> logging.LogRecord:
        record = make_record(*args, **kwargs)
        if not (record.name or "").startswith("pagecast") and record.levelno < logging.CRITICAL:
            record.levelno = -1
        return record

    logging.setLogRecordFactory(demoted)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            warnings.showwarning = lambda *_, **__: None  # some imports switch their own warnings back on
            yield
    finally:
        logging.setLogRecordFactory(make_record)


@contextlib.contextmanager
def torch_within_quota() -> Iterator[None]:
    """torch starts a thread for each core of the host. Under a cgroup's CPU quota, they stall each other."""
    import torch

    before = torch.get_num_threads()
    torch.set_num_threads(min(before, usable_cpus()))
    try:
        yield
    finally:
        torch.set_num_threads(before)


@contextlib.contextmanager
def capturing_export(exporter: Any) -> Iterator[list[Any]]:
    """Make optimum-intel's exporter module append its graph to the yielded list, unsaved and unchecked."""
    graphs: list[Any] = []
    originals = exporter._save_model, exporter.allow_skip_tracing_check
    # The exporter would write every uncompressed weight to disk.
    exporter._save_model = lambda graph, *_, **__: graphs.append(graph)
    # Its check traces everything a second time; comparing with the source is the stronger test.
    exporter.allow_skip_tracing_check = lambda *_, **__: True
    try:
        yield graphs
    finally:
        exporter._save_model, exporter.allow_skip_tracing_check = originals


@contextlib.contextmanager
def trace_without_reading_matrices(model: Any) -> Iterator[None]:
    """Hide linear layers and embeddings from the tracer, and make the rest f32. This is private API."""
    from openvino.frontend.pytorch import patch_model

    getattr(patch_model, "__make_16bit_traceable")(model)
    try:
        yield
    finally:  # it also replaces torch.bmm
        patch_model.unpatch_model(model, "_openvino_module_extension_patch_orig_forward")


@contextlib.contextmanager
def replacing_functions(model: Any, functions: Mapping[str, Callable[..., Any]]) -> Iterator[None]:
    """Replace the functions of these names in the files that define a torch module and its parts.

    transformers copies its shared functions into each family's file, and offers no interface for them.
    """
    files = [vars(sys.modules[name]) for name in {type(module).__module__ for module in model.modules()}]
    originals = [{name: file[name] for name in functions if name in file} for file in files]
    for file, found in zip(files, originals, strict=True):
        file.update({name: functions[name] for name in found})
    try:
        yield
    finally:
        for file, found in zip(files, originals, strict=True):
            file.update(found)


def breaking_ties_by_position(model: Any) -> AbstractContextManager[None]:
    """Of keys that an indexer scores alike, choose the earliest, as our kernel does. torch.topk takes any."""
    select = getattr(sys.modules[type(model).__module__], "select_topk_indices", None)
    return replacing_functions(
        model, {"select_topk_indices": partial(select, deterministic=True)} if select else {}
    )


def renamer(model: Any) -> Callable[[str], str]:
    """What transformers renames a checkpoint's tensors to, for this model. This is private API."""
    from transformers.conversion_mapping import get_model_conversion_mapping
    from transformers.core_model_loading import WeightRenaming, rename_source_key

    renamings = [rule for rule in get_model_conversion_mapping(model) if isinstance(rule, WeightRenaming)]
    return lambda key: rename_source_key(key, renamings, [])[0]


@contextlib.contextmanager
def no_progress_bars() -> Iterator[None]:
    """transformers draws one as it loads or saves a model, and has only a global switch for it."""
    from transformers.utils import logging as switch

    was_on = switch.is_progress_bar_enabled()
    switch.disable_progress_bar()
    try:
        yield
    finally:
        if was_on:
            switch.enable_progress_bar()


def with_backend_tokenizer(tokenizer: Any, backend: Any) -> Any:
    """A copy of a transformers tokenizer, of the same class, over another backend. That has no setter."""
    patched = copy.copy(tokenizer)
    patched._tokenizer = backend
    return patched


class _UnigramPieces(list[tuple[str, float]]):
    def items(self) -> tuple[()]:
        return ()


@contextlib.contextmanager
def unigram_with_added_tokens() -> Iterator[None]:
    """Let transformers 5.15 load a Unigram tokenizer.model whose settings list added tokens.

    It looks for pieces to rename in `vocab.items()`, which a Unigram's list lacks. 5.27 renames none of them.
    """
    extractor = importlib.import_module("transformers.convert_slow_tokenizer").SentencePieceExtractor
    original = extractor.extract

    def extract(*args: Any, **kwargs: Any) -> Any:
        fields = original(*args, **kwargs)
        if isinstance(fields.get("vocab"), list):
            fields["vocab"] = _UnigramPieces(fields["vocab"])
        return fields

    extractor.extract = extract
    try:
        yield
    finally:
        extractor.extract = original
