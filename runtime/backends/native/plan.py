"""Choosing which of a graph's tensors the native kernels compute, and grouping them into chains.

What is not recognised stays in the graph, so an unfamiliar architecture is slower and never wrong.
"""

from collections import defaultdict
from collections.abc import Mapping

import openvino as ov

from pagecast.runtime.backends.native.fusion import MatmulFinder
from pagecast.runtime.backends.native.operations import Operation, PlainOperation
from pagecast.runtime.backends.native.row_ops import find_row_operation
from pagecast.runtime.graph.nodes import Key, identity, key
from pagecast.runtime.graph.patterns import origin, row_width

_MAX_LOOKBACK = 40
"""How many operations back a row operation looks for a native one."""


class Plan:
    """The native operations that a model's results depend on, found from the results backwards."""

    def __init__(self, model: ov.Model, finder: MatmulFinder, given: Mapping[Key, Operation]) -> None:
        """`given` are the operations that are native whatever surrounds them."""
        self.operations: dict[Key, Operation] = {}
        """By the tensor that each makes, in an order in which they can run."""
        self.widths: dict[Key, int] = {}
        """Of those tensors, and of their operands."""
        self.stock_readers: dict[Key, list[ov.Input]] = defaultdict(list)
        self._finder = finder
        self._found: dict[Key, Operation | None] = {**given}
        self._parents: dict[Key, list[Key]] = {}
        pending = [result.output(0) for result in model.get_results()]
        while pending:
            if key(output := pending.pop()) not in self._parents:
                parents = self._visit(output)
                self._parents[key(output)] = list(map(key, parents))
                pending += parents
        position = {identity(node): index for index, node in enumerate(model.get_ordered_ops())}
        self._order = sorted(self._parents, key=lambda name: (position[name[0]], name[1]))
        self.operations = {name: self.operations[name] for name in self._order if name in self.operations}
        for name, operation in self.operations.items():
            if isinstance(operation, PlainOperation) and operation.width:
                self.widths[name] = operation.width

    def chains(self) -> list[dict[Key, Operation]]:
        """The operations in as few groups as can be, with no stock op on a path between two of one group."""
        depths: dict[Key, int] = {}  # how often a path to the tensor leaves the native operations, at most
        chains = defaultdict[int, dict[Key, Operation]](dict)
        for name in self._order:
            is_stock = name not in self.operations
            depths[name] = max(
                (depths[p] + (is_stock and p in self.operations) for p in self._parents[name]), default=0
            )
            if not is_stock:
                chains[depths[name]][name] = self.operations[name]
        return [chains[depth] for depth in sorted(chains)]

    def _visit(self, output: ov.Output) -> list[ov.Output]:
        """Note how the tensor is made, and return what it is made from."""
        if operation := self._find(output):
            self.operations[key(output)] = operation
            self.widths |= {key(x): row_width(x) or 0 for x in (output, *operation.operands)}
            return list(operation.operands)
        parents = []
        for port in output.get_node().inputs():
            value = port.get_source_output()
            if self._find(root := origin(value)):
                value = root
                self.stock_readers[key(root)].append(port)
            parents.append(value)
        return parents

    def _find(self, output: ov.Output, lookback: int = _MAX_LOOKBACK) -> Operation | None:
        if (name := key(output)) not in self._found:
            found: Operation | None = self._finder.find(output)
            if not found and (found := find_row_operation(output)):
                if not lookback:
                    return None
                # Among stock ops, an op of ours would cost more than the ones that it replaces.
                if not any(self._find(x, lookback - 1) for x in reversed(found.operands)):
                    found = None
            self._found[name] = found
        return self._found[name]
