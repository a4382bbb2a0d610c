"""Writes models/encoder.onnx: the encoder's wiring without its weights.

Each weight is a reference into the downloaded model.safetensors, and an adapter is an input. So every trained part
shares one copy of the encoder in memory, and no pretrained weight is ever committed. The table of word pieces, half of
the file, stays on disk: the caller looks up the rows it needs.
"""

import json
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from encoder import HEADS, LAYERS, MATRICES, MODELS, WIDTH, download


class Graph:
    def __init__(self) -> None:
        with open(download("model.safetensors"), "rb") as file:
            size = int.from_bytes(file.read(8), "little")
            self.header, self.data_start = json.loads(file.read(size)), 8 + size
        self.nodes: list[onnx.NodeProto] = []
        self.tensors: list[TensorProto] = []

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:  # noqa: ANN401
        name = f"n{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def constant(self, *values: int) -> str:
        self.tensors.append(numpy_helper.from_array(np.array(values, np.int64), f"c{len(self.tensors)}"))
        return self.tensors[-1].name

    def weight(self, name: str) -> str:
        start, end = self.header[name]["data_offsets"]
        tensor = TensorProto(name=name, data_type=TensorProto.FLOAT, dims=self.header[name]["shape"])
        tensor.data_location = TensorProto.EXTERNAL
        place = {"location": "model.safetensors", "offset": self.data_start + start, "length": end - start}
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        self.tensors.append(tensor)
        return name

    def norm(self, x: str, name: str) -> str:
        weight, bias = self.weight(f"{name}.LayerNorm.weight"), self.weight(f"{name}.LayerNorm.bias")
        return self.op("LayerNormalization", x, weight, bias, epsilon=1e-12)

    def linear(self, x: str, name: str) -> str:
        y = self.op("Gemm", x, self.weight(f"{name}.weight"), self.weight(f"{name}.bias"), transB=1)
        return self.op("Gemm", self.op("Gemm", x, f"{name}.down", transB=1), f"{name}.up", y)

    def layer(self, x: str, at: str) -> str:
        shape = self.constant(-1, HEADS, WIDTH // HEADS)
        query, key, value = (
            self.op("Transpose", self.op("Reshape", self.linear(x, f"{at}.attention.self.{name}"), shape), perm=perm)
            for name, perm in (("query", [1, 0, 2]), ("key", [1, 2, 0]), ("value", [1, 0, 2]))
        )
        scale = self.op("Constant", value_float=(WIDTH // HEADS) ** -0.5)
        attention = self.op("Softmax", self.op("MatMul", self.op("Mul", query, scale), key))
        mixed = self.op("Transpose", self.op("MatMul", attention, value), perm=[1, 0, 2])
        mixed = self.linear(self.op("Reshape", mixed, self.constant(-1, WIDTH)), f"{at}.attention.output.dense")
        x = self.norm(self.op("Add", x, mixed), f"{at}.attention.output")
        hidden = self.op("Gelu", self.linear(x, f"{at}.intermediate.dense"))
        return self.norm(self.op("Add", x, self.linear(hidden, f"{at}.output.dense")), f"{at}.output")


def main() -> None:
    graph = Graph()
    matrices = {f"encoder.layer.{i}.{name}": shape for i in range(LAYERS) for name, shape in MATRICES.items()}
    inputs = [helper.make_tensor_value_info(name, TensorProto.INT32, ["piece"]) for name in ("segments", "positions")]
    inputs.append(helper.make_tensor_value_info("pieces", TensorProto.FLOAT, ["piece", WIDTH]))
    for side, name in enumerate(("down", "up")):
        widths = [shape[side] for shape in matrices.values()]
        inputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, ["rank", sum(widths)]))
        parts = [f"{matrix}.{name}" for matrix in matrices]
        graph.nodes.append(helper.make_node("Split", [name, graph.constant(*widths)], parts, axis=1))

    tables = {"segments": "token_type", "positions": "position"}
    rows = [graph.op("Gather", graph.weight(f"embeddings.{t}_embeddings.weight"), by) for by, t in tables.items()]
    x = graph.norm(graph.op("Sum", "pieces", *rows), "embeddings")
    for layer in range(LAYERS):
        x = graph.layer(x, f"encoder.layer.{layer}")
    graph.nodes.append(helper.make_node("Identity", [x], ["states"]))

    states = helper.make_tensor_value_info("states", TensorProto.FLOAT, ["piece", WIDTH])
    body = helper.make_graph(graph.nodes, "encoder", inputs, [states], graph.tensors)
    model = helper.make_model(body, opset_imports=[helper.make_opsetid("", 20)], ir_version=9)
    (MODELS / "encoder.onnx").write_bytes(model.SerializeToString())


if __name__ == "__main__":
    main()
