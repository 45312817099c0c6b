"""ALBERT (Lan et al., ICLR 2020) on ONNX Runtime, with 8-bit products.

All its layers share their weights, so the graph is of one layer, and is built in a moment.
"""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

# ONNX Runtime reports on its use over the network, unless this is set before it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnx
import onnxruntime
from safetensors.numpy import load_file
from scipy.linalg import hadamard

from sentorder.text.similarity import Matrix

_LAYERS = 12
_OPENING, _SEPARATOR = 2, 3  # the tokens [CLS] and [SEP]
_SHARED = "encoder.albert_layer_groups.0.albert_layers.0."
# A few activations are so large that they would round the rest away. So inputs and weights are
# first turned by one rotation, which spreads those out and leaves the products as they are
# (Ashkboos et al., QuaRot, 2024).
_ROTATION = (hadamard(64) / 8).astype(np.float32)
_DENSE = {
    "q": ("x", "attention.query"),
    "k": ("context", "attention.key"),
    "v": ("context", "attention.value"),
    "mixed": ("attended", "attention.dense"),
    "wide": ("h", "ffn"),
    "narrow": ("activated", "ffn_output"),
}
_ROTATED = """
    {0}_blocks = Reshape({source}, blocks)
    {0}_turned = MatMul({0}_blocks, rotation)
    {0}_input = Reshape({0}_turned, {0}_shape)"""
_PRODUCT = """
    {0} = com.microsoft.DynamicQuantizeMatMul({0}_input, {0}_weight, {0}_scale, "", {0}_bias)"""
# Where the input is not normalised, each token needs a scale of its own.
_UNEVEN = ("mixed", "narrow")
_PRODUCT_BY_TOKEN = """
    {0}_sizes = Abs({0}_input)
    {0}_largest = ReduceMax<axes = [-1]>({0}_sizes)
    {0}_even = Div({0}_input, {0}_largest)
    {0}_product = com.microsoft.DynamicQuantizeMatMul({0}_even, {0}_weight, {0}_scale)
    {0}_scaled = Mul({0}_product, {0}_largest)
    {0} = Add({0}_scaled, {0}_bias)"""
_NORMS = {"h": "attention.LayerNorm", "y": "full_layer_layer_norm"}
_GRAPH = """
<ir_version: 8, opset_import: ["": 17, "com.microsoft": 1]>
layer (float[1, rows, 768] x, float[1, tokens, 768] context) => (float[1, rows, 768] y) {{
    {q} {k} {v}
    attended = com.microsoft.MultiHeadAttention<num_heads = 12>(q, k, v)
    {mixed}
    first_sum = Add(mixed, x)
    h = LayerNormalization<epsilon = 1e-12>(first_sum, h_weight, h_bias)
    {wide}
    activated = com.microsoft.FastGelu(wide)
    {narrow}
    second_sum = Add(narrow, h)
    y = LayerNormalization<epsilon = 1e-12>(second_sum, y_weight, y_bias)
}}"""


class Albert:
    def __init__(self, path: Path) -> None:
        weights = {name.removeprefix("albert."): w for name, w in load_file(path).items()}
        self._layer = _layer(weights)
        self._weights = {name: w for name, w in weights.items() if not name.startswith(_SHARED)}

    def read(self, first: Sequence[int], second: Sequence[int]) -> tuple[list[Matrix], Matrix]:
        """Of `[CLS] first [SEP] second [SEP]`: the states after each layer, a row a token, and
        the pooled output, by which pretraining told whether the two were swapped.
        """
        weights, tokens = self._weights, [_OPENING, *first, _SEPARATOR, *second, _SEPARATOR]
        segments = [0] * (len(first) + 2) + [1] * (len(second) + 1)
        x = (
            weights["embeddings.word_embeddings.weight"][tokens]
            + weights["embeddings.position_embeddings.weight"][: len(tokens)]
            + weights["embeddings.token_type_embeddings.weight"][segments]
        )
        x = (x - x.mean(axis=1, keepdims=True)) / x.std(axis=1, keepdims=True)
        x = x * weights["embeddings.LayerNorm.weight"] + weights["embeddings.LayerNorm.bias"]
        x = self._dense(x, "encoder.embedding_hidden_mapping_in")
        states = []
        for layer in range(1, _LAYERS + 1):
            rows = x[:1] if layer == _LAYERS else x  # the pooler reads only [CLS]
            x = self._layer.run(None, {"x": rows[np.newaxis], "context": x[np.newaxis]})[0][0]
            states.append(x)
        return states, np.tanh(self._dense(x[0], "pooler"))

    def _dense(self, x: Matrix, name: str) -> Matrix:
        return np.asarray(x @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"])


def _layer(weights: Mapping[str, Matrix]) -> onnxruntime.InferenceSession:
    nodes: dict[str, str] = {}
    constants: dict[str, np.ndarray] = {
        "rotation": _ROTATION,
        "blocks": np.array([-1, len(_ROTATION)]),
    }
    for name, (source, stored) in _DENSE.items():
        table = weights[f"{_SHARED}{stored}.weight"]
        turned = (table.reshape(-1, len(_ROTATION)) @ _ROTATION).reshape(table.shape).T
        # AVX2 adds each two products in 16 bits, so two weights share the range of one.
        scales = (abs(turned[::2]) + abs(turned[1::2])).max(axis=0) / 127
        constants |= {
            f"{name}_shape": np.array([1, -1, len(turned)]),
            f"{name}_weight": (turned / scales).round().astype(np.int8),
            f"{name}_scale": scales,
            f"{name}_bias": weights[f"{_SHARED}{stored}.bias"],
        }
        product = _PRODUCT_BY_TOKEN if name in _UNEVEN else _PRODUCT
        nodes[name] = (_ROTATED + product).format(name, source=source)
    for name, stored in _NORMS.items():
        for part in ("weight", "bias"):
            constants[f"{name}_{part}"] = weights[f"{_SHARED}{stored}.{part}"]
    model = onnx.parser.parse_model(_GRAPH.format(**nodes))
    model.graph.initializer.extend(
        onnx.numpy_helper.from_array(values, name) for name, values in constants.items()
    )
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # a run has workers of its own
    return onnxruntime.InferenceSession(
        model.SerializeToString(),
        options,
        ["CPUExecutionProvider"],
        disabled_optimizers=["SkipLayerNormFusion"],  # the fused step is slower than its parts
    )
