"""Reads the questions that src/train/trials.rs writes, and deals them in batches."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import load_file
from samples import LENGTHS
from torch import Tensor

KINDS = 2 * LENGTHS
FACT_VALUES = np.array([8, 4, 2, 2])
BATCH = 256
LEAST_TO_A_SIZE = 50


@dataclass
class Batch:
    """Questions about parts with equally many joints."""

    facts: Tensor
    links: Tensor
    neighbours: Tensor
    moves: Tensor
    answers: Tensor
    log_nodes: Tensor


class Samples:
    def __init__(self, files: list[Path]) -> None:
        loaded = [load_file(file) for file in files]
        self.links, self.rows = (np.concatenate([own[name] for own in loaded]) for name in ("links", "rows"))
        # A question of no nodes was answered by the table.
        joints = np.where(self.rows[:, 3] > 0, self.rows[:, 0], 0)
        by_size = [np.flatnonzero(joints == size) for size in range(1, joints.max() + 1)]
        self.by_size = [indices for indices in by_size if len(indices) >= LEAST_TO_A_SIZE]

    def draw(self, rng: np.random.Generator) -> Batch:
        """Rare sizes come more often than their share, since the largest parts matter most."""
        shares = np.array([len(indices) ** 0.8 for indices in self.by_size])
        return self.batch(rng.choice(self.by_size[rng.choice(len(shares), p=shares / shares.sum())], BATCH))

    def batch(self, indices: np.ndarray) -> Batch:
        rows, links = self.rows[indices], self.links[indices]
        joints = int(rows[0, 0])
        is_link = links[:, :, 1] < joints
        a, b, kinds = links[is_link].astype(np.int64).T
        near, far, kinds = np.hstack([a, b]), np.hstack([b, a]), np.tile(kinds, 2)
        firsts = np.tile(is_link.nonzero()[0] * joints, 2)

        def count(columns: np.ndarray, width: int, counts: np.ndarray) -> Tensor:
            places = torch.from_numpy(((firsts + near) * width + columns)[counts])
            return torch.zeros(len(rows), joints, width).put_(places, torch.ones(len(places)), accumulate=True)

        moves, answers, nodes = torch.from_numpy(rows[:, 1:4]).float().T
        return Batch(
            facts=torch.from_numpy(rows[:, 4:] + FACT_VALUES.cumsum() - FACT_VALUES),
            links=count(kinds, KINDS, near < joints),
            neighbours=count(far * LENGTHS + kinds % LENGTHS, joints * LENGTHS, (near < joints) & (far < joints)),
            moves=moves,
            answers=answers,
            log_nodes=nodes.log(),
        )
