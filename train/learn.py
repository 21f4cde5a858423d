"""Gradient descent, by Muon for the matrices (Jordan et al., 2024) and by AdamW for the tables."""

from collections import defaultdict
from typing import Any

import torch
from torch import Tensor, nn

MATRIX_RATE = 0.018
TABLE_RATE = 0.025
MATRIX_DECAY = 0.06
MOMENTUM = 0.94
WARM_UP_STEPS = 40


def orthogonalised(stack: Tensor) -> Tensor:
    """Muon's update, for many matrices at once, which torch.optim.Muon does one by one."""
    stack = stack / (stack.norm(dim=(1, 2), keepdim=True) + 1e-7)
    for _ in range(4):
        gram = stack @ stack.mT
        stack = torch.baddbmm(stack, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), stack, beta=3.4445)
    return stack * 0.2 * float(max(stack.shape[1:]) ** 0.5)


class Learner:
    def __init__(self, network: nn.Module) -> None:
        self.network, self.steps, self.warmth = network, 0, 0
        by_shape: dict[torch.Size, list[Tensor]] = defaultdict(list)
        for name, value in network.named_parameters():
            if "to_" in name:
                by_shape[value.shape].append(value)
        self.matrices = list(by_shape.values())
        self.momenta = [torch.zeros(len(alike), *alike[0].shape) for alike in self.matrices]
        tables = [value for name, value in network.named_parameters() if "to_" not in name]
        self.adam = torch.optim.AdamW(tables, betas=(0.9, 0.99), weight_decay=0.01, fused=True)

    def step(self, loss: Tensor, rate: float) -> None:
        """`rate` is a share of the full rate of learning."""
        self.steps, self.warmth = self.steps + 1, min(self.warmth + 1, WARM_UP_STEPS)
        rate *= self.warmth / WARM_UP_STEPS
        self.network.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), 3.0, foreach=True)
        self.adam.param_groups[0]["lr"] = TABLE_RATE * rate
        self.adam.step()
        with torch.no_grad():
            for alike, momenta in zip(self.matrices, self.momenta, strict=True):
                gradients = torch.stack([matrix.grad for matrix in alike if matrix.grad is not None])
                updates = orthogonalised(gradients.lerp_(momenta.lerp_(gradients, 1 - MOMENTUM), MOMENTUM))
                for matrix, update in zip(alike, updates, strict=True):
                    matrix.sub_(update.add_(matrix, alpha=MATRIX_DECAY), alpha=MATRIX_RATE * rate)

    def state(self) -> dict[str, Any]:
        return {
            "network": self.network.state_dict(),
            "steps": self.steps,
            "momenta": self.momenta,
            "adam": self.adam.state_dict(),
        }

    def resume(self, state: dict[str, Any]) -> None:
        self.network.load_state_dict(state["network"])
        self.adam.load_state_dict(state["adam"])
        self.steps, self.momenta = state["steps"], state["momenta"]
