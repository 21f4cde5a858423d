"""Fits a network to labelled positions."""

import itertools
from collections.abc import Iterator

import numpy as np
import torch
from network import WIDTH, Network, surprise
from samples import Samples
from torch import Tensor, nn
from torch.nn.functional import pad

MATRIX_RATE = 0.018
TABLE_RATE = 0.025
WARM_UP_STEPS = 40
POSITIONS_A_BATCH = 400


@torch.no_grad()
def orthogonalised(matrices: list[Tensor]) -> list[Tensor]:
    """Muon's update (Jordan et al., 2024), for all matrices at once, which torch.optim.Muon does one by one."""
    wide = [matrix if len(matrix) == WIDTH else matrix.T for matrix in matrices]
    stack = torch.stack([pad(matrix, (0, 2 * WIDTH - matrix.shape[1])) for matrix in wide])
    stack /= stack.norm(dim=(1, 2), keepdim=True) + 1e-7
    for _ in range(4):
        gram = stack @ stack.mT
        stack = torch.baddbmm(stack, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), stack, beta=3.4445)
    updates = [update[:, : own.shape[1]] * 0.2 * own.shape[1] ** 0.5 for update, own in zip(stack, wide, strict=True)]
    return [update if len(own) == WIDTH else update.T for update, own in zip(updates, matrices, strict=True)]


def descend(network: nn.Module, losses: Iterator[Tensor], steps: int, rates: tuple[float, float]) -> None:
    """The rate of learning falls from the first to the second of `rates`, as shares of the full one."""
    matrices = [value for name, value in network.named_parameters() if "to_" in name]
    tables = [value for name, value in network.named_parameters() if "to_" not in name]
    momenta = [torch.zeros_like(matrix) for matrix in matrices]
    optimisers = (
        torch.optim.SGD(matrices, lr=MATRIX_RATE, weight_decay=0.03, foreach=True),
        torch.optim.AdamW(tables, lr=TABLE_RATE, betas=(0.9, 0.99), weight_decay=0.01, fused=True),
    )

    def rate(step: int) -> float:
        return min(1, (step + 1) / WARM_UP_STEPS) * (rates[0] + (rates[1] - rates[0]) * step / steps)

    schedules = [torch.optim.lr_scheduler.LambdaLR(optimiser, rate) for optimiser in optimisers]
    for loss in itertools.islice(losses, steps):
        network.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 3.0, foreach=True)
        gradients = [matrix.grad for matrix in matrices if matrix.grad is not None]
        for momentum, gradient in zip(momenta, gradients, strict=True):
            gradient.lerp_(momentum.lerp_(gradient, 0.06), 0.94)
        for gradient, update in zip(gradients, orthogonalised(gradients), strict=True):
            gradient.copy_(update)
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            schedule.step()


def learn(network: Network, samples: Samples, steps: int, rng: np.random.Generator, rates: tuple[float, float]) -> None:
    epochs = itertools.chain.from_iterable(samples.epoch(rng) for _ in itertools.count())
    losses = ((surprise(network(batch), batch) * batch.weights).sum() / POSITIONS_A_BATCH for batch in epochs)
    descend(network, losses, steps, rates)


@torch.no_grad()
def report(network: Network, samples: Samples) -> str:
    """The mean surprise at positions and at moves, in nats."""
    sums = torch.zeros(2, 2)
    for batch in samples.epoch(np.random.default_rng(0)):
        weighted = surprise(network(batch), batch) * batch.weights
        sums += torch.tensor([[part[:, 0].sum(), part[:, 1:].sum()] for part in (weighted, batch.weights)])
    return "position {:.4f}, move {:.4f}".format(*(sums[0] / sums[1]))
