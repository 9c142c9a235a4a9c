"""pagecast inspect, for a checkpoint that is not converted yet"""

import shlex
from dataclasses import asdict
from pathlib import Path

from pagecast.cli.display import print_fields, print_json, size
from pagecast.converter.preview.checkpoint_preview import Preview
from pagecast.converter.preview.footprints import Footprint, Footprints
from pagecast.host.hardware import GIB
from pagecast.manifests.errors import OptionError

_ROUGH = "rough: there are no safetensors headers, so they are from the config alone"


def show_preview(
    model: str,
    preview: Preview,
    footprints: Footprints | None,
    *,
    users: int,
    context: int,
    memory_gib: float | None,
    as_json: bool,
) -> None:
    """Raises if `memory_gib` is given and nothing is known to fit in it."""
    load = f"for {users} user{'s' * (users > 1)} at {context:,} tokens"
    recipes = [footprints.int8, *footprints.usual_mixes()] if footprints else []
    best = footprints.best_within(memory_gib * GIB) if footprints and memory_gib else None
    command = _command(model, preview, best) if best else None
    architecture = preview.outline.architecture if preview.outline else None
    if as_json:
        facts = {name: getattr(preview, name) for name in ("name", "model_type", "download", "has_headers")}
        print_json(
            facts
            | {"convertible": preview.convertible.answer, "reason": preview.convertible.reason}
            | {"parameters": architecture and architecture.parameters, "users": users, "context": context}
            | {"recipes": list(map(asdict, recipes)), "best": best and asdict(best), "command": command}
        )
    else:
        shape = (
            architecture
            and f", {architecture.parameters:,} parameters, context {architecture.context_length:,}"
        )
        estimates = load if preview.has_headers else f"{load}; {_ROUGH}"
        print_fields(
            {
                "Source": f"{preview.name}, a checkpoint",
                "Model": preview.model_type and f"{preview.model_type}{shape or ''}",
                "Converts": f"{preview.convertible.answer}. {preview.convertible.reason}",
                "Download": size(preview.download) if preview.download else "none",
                "Estimates": estimates if recipes else "none",
                **{f"  {_flags(recipe) or 'int8'}": _describe(recipe, preview) for recipe in recipes},
                "Best that fits": _describe(best, preview) if best else None,
                "Convert it": command,
            }
        )
    if memory_gib and not best:
        if not footprints:
            raise OptionError(
                f"There is no estimate for {preview.name}, so none is chosen. Drop --memory-gib."
            )
        raise OptionError(
            f"No artifact of {preview.name} fits in {memory_gib:g} GiB {load}: the smallest needs "
            f"{size(footprints.smallest.memory)}. Lower --users or --context, or choose a smaller model."
        )


def _describe(recipe: Footprint, preview: Preview) -> str:
    assert preview.outline
    bits = 8 * recipe.weights / preview.outline.architecture.parameters
    return f"{bits:.1f} bits a weight, {size(recipe.weights)} on disk, {size(recipe.memory)} of memory"


def _flags(recipe: Footprint) -> str:
    return f"--max-mb {recipe.max_mb:.12g}" if recipe.max_mb else ""


def _command(model: str, preview: Preview, recipe: Footprint) -> str:
    out = f"{Path(preview.name).name.lstrip('-')}-pagecast"
    return f"pagecast convert {shlex.quote(model)} -o {shlex.quote(out)} {_flags(recipe)}".rstrip()
