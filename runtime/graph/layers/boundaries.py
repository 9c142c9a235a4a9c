"""Where one layer ends and the next begins."""

from collections.abc import Iterator
from itertools import count, takewhile

import openvino as ov

from pagecast.manifests import names
from pagecast.runtime.graph.layers.paging import STANDARD_ATTENTION, cache_ops
from pagecast.runtime.graph.nodes import ancestors, descendants, identity, kind, parent_ids, tensors_by_name


def inputs_by_layer(model: ov.Model, boundaries: tuple[str, ...]) -> list[set[str]]:
    """The friendly names of the inputs that each layer reads. The LM head counts with the last layer."""
    layers = _ancestors_by_layer(model, boundaries)
    return [{node.get_friendly_name() for node in nodes if kind(node) == "Parameter"} for nodes in layers]


def caches_by_layer(paged: ov.Model, boundaries: tuple[str, ...]) -> list[set[int]]:
    """The indices of the caches that each layer's output depends on, other than through a boundary."""
    indices = {identity(node): index for index, nodes in enumerate(cache_ops(paged)) for node in nodes}
    layers = _ancestors_by_layer(paged, boundaries)
    return [{indices[found] for found in map(identity, nodes) if found in indices} for nodes in layers]


def _ancestors_by_layer(model: ov.Model, boundaries: tuple[str, ...]) -> list[Iterator[ov.Node]]:
    tensors = tensors_by_name(model)
    ends = [*(tensors[name].get_node() for name in boundaries[:-1]), model.get_results()[0]]
    # A stage gets the shapes of earlier tensors from its hidden state.
    inner = {identity(node) for node in model.get_ops() if kind(node) != "ShapeOf"} - set(map(identity, ends))
    return [ancestors(end, inner) for end in ends]


def name_layer_outputs(model: ov.Model) -> tuple[str, ...]:
    """The name of each layer's output in a standard graph. Empty if the graph has no such cuts.

    Where the tracer did not name them, each layer's last residual sum gets the name.
    """
    tensors = tensors_by_name(model)
    if named := tuple(takewhile(lambda name: name in tensors, map(names.layer_output, count()))):
        return named
    nodes = hidden_state_nodes(model, model.output(names.LOGITS).get_node())
    order = {node_id: index for index, node_id in enumerate(nodes)}
    parents = [[order[parent] for parent in parent_ids(node) if parent in order] for node in nodes.values()]
    last_use = {parent: index for index, inputs in enumerate(parents) for parent in inputs}

    cuts: list[ov.Node | None] = []
    needed_until = 0
    for index, node in enumerate(nodes.values()):
        if kind(node) == STANDARD_ATTENTION:
            cuts.append(None)
        # Nothing earlier is read after this node, so its output is all that crosses.
        elif cuts and kind(node) == "Add" and len(parents[index]) == 2 and needed_until <= index:
            cuts[-1] = node
        needed_until = max(needed_until, last_use.get(index, 0))

    found = [node for node in cuts if node is not None]
    if len(found) != len(cuts):
        return ()
    for layer, node in enumerate(found):
        node.output(0).add_names({names.layer_output(layer)})
    return tuple(map(names.layer_output, range(len(found))))


def hidden_state_nodes(model: ov.Model, last: ov.Node) -> dict[int, ov.Node]:
    """The nodes on a path from the token ids to `last`, in order. Paths through ShapeOf do not count."""
    feeds_last = {identity(node) for node in ancestors(last) if kind(node) != "ShapeOf"}
    return descendants(model, model.input(names.INPUT_IDS).get_node(), within=feeds_last)
