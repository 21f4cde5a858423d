"""Reads the questions that src/train/trials.rs writes, and deals them in batches."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from graphs import LENGTHS, Graphs, Sums
from safetensors.numpy import load_file
from torch import Tensor

KINDS = 2 * LENGTHS
FACT_VALUES = np.array([8, 4, 2, 2])
BATCH = 256


@dataclass
class Batch:
    graphs: Graphs
    facts: Tensor
    # From the rows of a table of kinds to the joints at their links.
    to_joints: Sums
    moves: Tensor
    answers: Tensor
    log_nodes: Tensor


class Samples:
    def __init__(self, files: list[Path]) -> None:
        loaded = [load_file(file) for file in files]
        self.links, self.rows = (np.concatenate([own[name] for own in loaded]) for name in ("links", "rows"))
        # A question of no nodes was answered by the table.
        self.used = np.flatnonzero(self.rows[:, 3] > 0)
        # Rare sizes come more often than their share, since the largest parts matter most.
        joints = self.rows[self.used, 0]
        self.shares = (np.bincount(joints)[joints] ** -0.2).cumsum()

    def draw(self, rng: np.random.Generator) -> Batch:
        return self.batch(self.used[self.shares.searchsorted(rng.random(BATCH) * self.shares[-1])])

    def batch(self, indices: np.ndarray) -> Batch:
        rows, links = self.rows[indices].astype(np.int64), self.links[indices]
        is_link = links[:, :, 1] < rows[:, :1]
        a, b, kinds = links[is_link].astype(np.int64).T
        graphs = Graphs(rows[:, 0], is_link.nonzero()[0], np.stack([a, b]), kinds % LENGTHS)
        moves, answers, nodes = torch.from_numpy(rows[:, 1:4]).float().T
        return Batch(
            facts=torch.from_numpy(rows[:, 4:] + FACT_VALUES.cumsum() - FACT_VALUES),
            graphs=graphs,
            to_joints=Sums(kinds, graphs.ends, (KINDS, graphs.joints)),
            moves=moves,
            answers=answers,
            log_nodes=nodes.log(),
        )
