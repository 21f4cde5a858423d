"""The files of weights that src/neural/file.rs reads: eight bits for each, and a scale for each column."""

from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import nn

# Not 0, at which no gradient passes a rectifier.
NEW_LAYER_GAIN = 0.02


def save(network: nn.Module, steps: int, file: Path) -> None:
    tensors: dict[str, torch.Tensor] = {}
    for name, weights in network.state_dict().items():
        scales = weights.abs().amax(0).clamp(min=1e-12) / 127
        tensors |= {name: (weights / scales).round().to(torch.int8), f"{name}.scales": scales}
    save_file(tensors, file.with_suffix(".part"), {"steps": str(steps)})
    file.with_suffix(".part").replace(file)


def load(network: nn.Module, file: Path) -> int:
    """Gives the steps of learning that are behind the weights. A larger network grows from them, and has fewer."""
    tensors = load_file(file)
    saved = {name: tensors[name] * tensors[f"{name}.scales"] for name in tensors if not name.endswith(".scales")}
    network.load_state_dict({name: grown(name, own, saved) for name, own in network.state_dict().items()})
    share = sum(each.numel() for each in saved.values()) / sum(each.numel() for each in network.parameters())
    with safe_open(file, "pt") as opened:
        return round(int(opened.metadata()["steps"]) * share**2)


def grown(name: str, random: torch.Tensor, saved: dict[str, torch.Tensor]) -> torch.Tensor:
    """The saved weights among random ones, of which at first hardly any changes an output."""
    if name not in saved:
        return random * NEW_LAYER_GAIN
    rows, columns = saved[name].shape
    random[:, :columns] = 0
    random[:rows, :columns] = saved[name]
    return random
