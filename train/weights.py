"""The files of weights that src/neural/file.rs reads: eight bits for each, and a scale for each column."""

from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import nn


def save(network: nn.Module, steps: int, file: Path) -> None:
    tensors: dict[str, torch.Tensor] = {}
    for name, weights in network.state_dict().items():
        scales = weights.abs().amax(0).clamp(min=1e-12) / 127
        tensors |= {name: (weights / scales).round().to(torch.int8), f"{name}.scales": scales}
    save_file(tensors, file.with_suffix(".part"), {"steps": str(steps)})
    file.with_suffix(".part").replace(file)


def load(network: nn.Module, file: Path) -> int:
    """Gives the steps of learning that are behind the weights."""
    tensors = load_file(file)
    network.load_state_dict({name: tensors[name] * tensors[f"{name}.scales"] for name in network.state_dict()})
    with safe_open(file, "pt") as opened:
        return int(opened.metadata()["steps"])
