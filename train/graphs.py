"""Many skeletons as one, with the sums along their links that a graph network takes."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import embedding_bag

# Messages tell apart links of no coin, one, two and more.
LENGTHS = 4
NO_JOINT = 255
JOINTS_A_STEP = 64


def ranges(starts: np.ndarray, lengths: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For all the numbers in these ranges: which range it is in, and the number."""
    which = np.repeat(np.arange(len(starts)), lengths)
    return which, np.arange(len(which)) + (starts - lengths.cumsum() + lengths)[which]


@dataclass
class Bags:
    """For each row of a result, the rows of a matrix that it sums."""

    rows: Tensor
    starts: Tensor

    @classmethod
    def of(cls, sources: np.ndarray, targets: np.ndarray, count: int) -> "Bags":
        sizes = np.bincount(targets, minlength=count)
        # NumPy sorts 16 bits in linear time.
        order = np.argsort(targets.astype(np.uint16 if count < 2**16 else np.int64), kind="stable")
        return cls(torch.from_numpy(sources[order]), torch.from_numpy(sizes.cumsum() - sizes))

    def __call__(self, matrix: Tensor) -> Tensor:
        return embedding_bag(self.rows, matrix.detach().contiguous(), self.starts, mode="sum")


class Summing(torch.autograd.Function):
    """The gradient is the same sum the other way round, which is several times quicker than PyTorch's own."""

    @staticmethod
    def forward(context: Any, matrix: Tensor, there: Bags, back: Bags) -> Tensor:
        context.back = back
        return there(matrix)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None, None]:
        return context.back(gradients[0]), None, None


class Sums:
    """Adds each of the rows `sources` to its row in `targets`. A pair with a negative number is left out."""

    def __init__(self, sources: np.ndarray, targets: np.ndarray, counts: tuple[int, int]) -> None:
        sources, targets = np.broadcast_arrays(sources, targets)
        is_there = (sources >= 0) & (targets >= 0)
        sources, targets = sources[is_there], targets[is_there]
        self.there, self.back = Bags.of(sources, targets, counts[1]), Bags.of(targets, sources, counts[0])

    def __call__(self, matrix: Tensor) -> Tensor:
        summed: Tensor = Summing.apply(matrix, self.there, self.back)
        return summed


class Graphs:
    def __init__(self, joints: np.ndarray, owners: np.ndarray, ends: np.ndarray, lengths: np.ndarray) -> None:
        """From the joints that each graph has, and the graph, the two ends and the length of each link."""
        # With some that belong to no graph, since PyTorch compiles a product anew for each size.
        self.joints = -(-int(joints.sum()) // JOINTS_A_STEP) * JOINTS_A_STEP
        # Numbered through all graphs, and negative for the ground.
        self.ends = np.where(ends == NO_JOINT, -1, ends + (joints.cumsum() - joints)[owners])
        messages = self.ends[::-1] * LENGTHS + lengths.clip(max=LENGTHS - 1)
        self.hear = Sums(messages, self.ends, (self.joints * LENGTHS, self.joints))
        graphs, each = np.repeat(np.arange(len(joints)), joints), np.arange(joints.sum())
        self.gather = Sums(each, graphs, (self.joints, len(joints)))
        self.spread = Sums(graphs, each, (len(joints), self.joints))
        self.shares = torch.from_numpy(4 / (joints[:, None] + 16)).float()
