"""The labelled positions that src/train/samples.rs writes, in batches."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from graphs import Graphs, Sums
from safetensors.numpy import load_file
from torch import Tensor

NONE = -128
KINDS = 63
EFFECTS = 81
LENGTHS_OF_A_COURSE = 9
POSITIONS_A_BATCH = 384
# What all the moves of a position count for, against the position itself.
MOVES_WEIGHT = 2.0


@dataclass
class Batch:
    graphs: Graphs
    facts: Tensor
    # From the rows of a table of kinds, followed by one of effects, to the joints at their links.
    to_joints: Sums
    # To the moves that have a label: from such a table, from their joints, and from their positions.
    to_moves: tuple[Sums, Sums, Sums]
    # The rest has a row for each position, and then one for each of those moves.
    parities: Tensor
    controls: Tensor
    margins: Tensor
    targets: Tensor
    chances: Tensor
    weights: Tensor


class Samples:
    def __init__(self, files: Sequence[Path], stale: int = 0) -> None:
        """Of the first `stale` files only the proven positions count."""
        parts = [load_file(file) for file in files]
        sizes, self.facts, self.rows, self.labels = (
            np.concatenate([part[name] for part in parts]) for name in ("sizes", "facts", "rows", "labels")
        )
        self.joints, self.links, _ = sizes.astype(np.int64).T
        self.starts = np.cumsum(self.links + 1) - self.links - 1
        self.is_proven = self.labels[self.starts, 2] == NONE
        is_fresh = np.arange(len(sizes)) >= sum(len(part["sizes"]) for part in parts[:stale])
        self.used = np.flatnonzero((self.is_proven | is_fresh) & (self.joints > 0))

    def labelled(self, rows: slice) -> np.ndarray:
        """The places of those among `rows` that have a label."""
        return np.flatnonzero(self.labels[rows, 1] != NONE)

    def epoch(self, rng: np.random.Generator) -> Iterator[Batch]:
        order = rng.permutation(self.used)
        return map(self.batch, np.array_split(order, max(1, len(order) // POSITIONS_A_BATCH)))

    def batch(self, chosen: np.ndarray) -> Batch:
        starts, links = self.starts[chosen], self.links[chosen]
        owners = np.repeat(np.arange(len(chosen)), links)
        places = np.arange(len(owners)) + (starts + 1 - links.cumsum() + links)[owners]
        rows = self.rows.take(places, 0).astype(np.int64).T
        graphs = Graphs(self.joints[chosen], owners, rows[:2], rows[2] % LENGTHS_OF_A_COURSE)
        traits = np.stack([rows[2], KINDS + rows[3]])

        moves = np.flatnonzero(self.labels[:, 1][places] != NONE)
        labelled = np.hstack([starts, places[moves]])
        shares = MOVES_WEIGHT / np.bincount(owners[moves], minlength=len(chosen)).clip(4)
        weights = np.hstack([np.ones(len(chosen)), shares[owners[moves]]])
        each = np.arange(len(moves))
        controls, margins, targets, chances = torch.from_numpy(self.labels.take(labelled, 0).T.astype(np.float32))
        return Batch(
            graphs=graphs,
            facts=torch.from_numpy(self.facts[chosen]) / 4,
            to_joints=Sums(traits[:, None], graphs.ends, (KINDS + EFFECTS, graphs.joints)),
            to_moves=(
                Sums(traits[:, moves], each, (KINDS + EFFECTS, len(moves))),
                Sums(graphs.ends[:, moves], each, (graphs.joints, len(moves))),
                Sums(owners[moves], each, (len(chosen), len(moves))),
            ),
            parities=torch.from_numpy(self.rows[:, 4][labelled] == 1),
            controls=controls,
            margins=margins,
            targets=targets,
            chances=chances / 100,
            weights=torch.from_numpy(weights).float(),
        )
