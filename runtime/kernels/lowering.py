"""Replacing a graph's products with native ops.

The plugin spends tens of microseconds on each op that it does not know, so products that follow one
another become one op, a chain. A Llama layer is then a chain and a PagedAttention.
"""

import ctypes
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import openvino as ov
import openvino.opset13 as ops

from pagecast.runtime.core.batch import Floats
from pagecast.runtime.graph.nodes import identity
from pagecast.runtime.graph.patterns import Key, key, origin, row_shape, row_width
from pagecast.runtime.graph.weights import Weight
from pagecast.runtime.kernels.library import NO_SLOT, CChain, CMatrix, CProduct, CStep, Library
from pagecast.runtime.kernels.packing import PackedWeights
from pagecast.runtime.kernels.products import Product, ProductFinder


class Lowering:
    """Rewrites the model in place. It owns what the ops point to, so it must outlive the compiled model."""

    def __init__(self, model: ov.Model, weights: list[Weight], library: Library) -> None:
        plan = _Plan(model, ProductFinder(weights))
        self.weights = PackedWeights(library, (w for p in plan.products.values() for w in p.weights))
        self.chains: list[CChain] = []
        made: dict[Key, ov.Output] = {}
        for members in plan.chains():
            products = {name: plan.products[name] for name in members}
            inputs = {key(x): x for p in products.values() for x in p.operands if key(x) not in products}
            outputs = [name for name in members if plan.is_read_outside(name, members)]
            widths = {name: row_width(x) for name, x in inputs.items()}
            widths |= {name: plan.widths[name] for name in (*outputs, *members)}
            self.chains.append(self._describe(products, widths, len(inputs), len(outputs)))
            op = library.chain_op(
                self.chains[-1], [made.get(name) or _as_f32(x) for name, x in inputs.items()]
            )
            made.update(zip(outputs, op.outputs(), strict=True))
        for name, ports in plan.foreign_readers.items():
            for port in ports:
                port.replace_source_output(_shaped_like(made[name], port.get_source_output()))

    def _describe(
        self, products: dict[Key, Product], widths: dict[Key, Any], input_count: int, output_count: int
    ) -> CChain:
        slots = {name: index for index, name in enumerate(widths)}
        steps = []
        for names in _steps(products, self.weights):
            described = [self._product(products[name], slots, slots[name]) for name in names]
            source = products[names[0]].source
            gain, shift, slot = _pointer(source.gain), _pointer(source.shift), slots[key(source.tensor)]
            steps.append(
                CStep(
                    _array(CProduct, described), gain, shift, source.epsilon, source.front, slot, len(names)
                )
            )
        sizes = _array(ctypes.c_int32, list(widths.values()))
        return CChain(_array(CStep, steps), sizes, len(steps), input_count, output_count, len(slots))

    def _product(self, product: Product, slots: dict[Key, int], output: int) -> CProduct:
        gate = CMatrix() if product.gate is None else self.weights[product.gate]
        extras = [
            NO_SLOT if x is None else slots[key(x)] for x in (product.residual, product.cos, product.sin)
        ]
        return CProduct(
            self.weights[product.weight], gate, _pointer(product.bias), product.activation, *extras, output
        )


class _Plan:
    """The products that the results depend on, found from the results backwards."""

    def __init__(self, model: ov.Model, finder: ProductFinder) -> None:
        self.products: dict[Key, Product] = {}
        self.widths: dict[Key, int | None] = {}
        self.foreign_readers: dict[Key, list[ov.Input]] = defaultdict(list)
        self._finder = finder
        self._native_readers: dict[Key, set[Key]] = defaultdict(set)
        self._parents: dict[int, list[int]] = {}
        pending = list(model.get_results())
        while pending:
            node = pending.pop()
            if identity(node) not in self._parents:
                parents = self._visit(node)
                self._parents[identity(node)] = list(map(identity, parents))
                pending += parents
        self._order = [i for i in map(identity, model.get_ordered_ops()) if i in self._parents]

    def is_read_outside(self, name: Key, members: list[Key]) -> bool:
        return name in self.foreign_readers or not self._native_readers[name] <= set(members)

    def chains(self) -> list[list[Key]]:
        """Products that share a tensor, with no path between them through one of OpenVINO's ops."""
        depths: dict[int, int] = {}  # how often a path to the node leaves a chain, at most
        chain_of: dict[Key, list[Key]] = {}
        last_reader: dict[Key, Key] = {}
        for node in self._order:
            product = self.products.get(name := (node, 0))
            leaves = (depths[p] + (not product and (p, 0) in self.products) for p in self._parents[node])
            depths[node] = max(leaves, default=0)
            if not product:
                continue
            chain_of[name] = [name]
            kin = [*map(key, product.operands), last_reader.get(product.source.name, name)]
            last_reader[product.source.name] = name
            for other in kin:
                if other in chain_of and depths[other[0]] == depths[node] and name not in chain_of[other]:
                    joined = chain_of[other] + chain_of[name]
                    chain_of.update(dict.fromkeys(joined, joined))
        position = {name: index for index, name in enumerate(chain_of)}
        distinct = {chain[0]: sorted(chain, key=position.__getitem__) for chain in chain_of.values()}
        return sorted(distinct.values(), key=lambda chain: depths[chain[0][0]])

    def _visit(self, node: ov.Node) -> list[ov.Node]:
        """Note what the node reads, and return the nodes that make it."""
        if product := self.products.get(name := (identity(node), 0)):
            for operand in filter(self._is_native, product.operands):
                self._native_readers[key(operand)].add(name)
            return [operand.get_node() for operand in product.operands]
        parents = []
        for port in node.inputs():
            value = port.get_source_output()
            if self._is_native(root := origin(value)):
                self.foreign_readers[key(value := root)].append(port)
            parents.append(value.get_node())
        return parents

    def _is_native(self, output: ov.Output) -> bool:
        if (name := key(output)) not in self.products and (product := self._finder.find(output)):
            self.products[name], self.widths[name] = product, row_width(output)
        return name in self.products


def _steps(products: dict[Key, Product], weights: PackedWeights) -> list[list[Key]]:
    """In order. Neighbours share a step if they quantise the same source alike, and are independent."""
    steps: list[list[Key]] = []
    previous = None
    for name, product in products.items():
        form = (product.source.name, weights[product.weight].group)
        if form != previous or any(key(operand) in steps[-1] for operand in product.operands):
            steps.append([])
        steps[-1].append(name)
        previous = form
    return steps


def _as_f32(tensor: ov.Output) -> ov.Output:
    return tensor if tensor.get_element_type() == ov.Type.f32 else ops.convert(tensor, ov.Type.f32).output(0)


def _shaped_like(rows: ov.Output, original: ov.Output) -> ov.Output:
    shape = row_shape(original) or []
    return rows if len(shape) == 1 else ops.reshape(rows, [0, *shape], special_zero=True).output(0)


# ctypes keeps alive whatever is assigned to a struct's pointer, so a chain owns its steps and vectors.
def _array(c_type: Any, items: Sequence[object]) -> Any:
    return (c_type * len(items))(*items)


def _pointer(values: Floats | None) -> Any:
    return None if values is None else (ctypes.c_float * len(values)).from_buffer_copy(values.data)
