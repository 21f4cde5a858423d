"""The labelled positions that src/train/samples.rs writes, in batches."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from body import Moves, Skeletons
from graphs import ranges
from safetensors.numpy import load_file
from torch import Tensor

NONE = -128
POSITIONS_A_BATCH = 384
# What all the moves of a position count for, against the position itself.
MOVES_WEIGHT = 2.0


@dataclass
class Batch:
    skeletons: Skeletons
    # Those that have a label.
    moves: Moves
    # By joint: the share of its coin that the player to move gets, and its lot; and the control of its position.
    fates: Tensor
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
        sizes, self.facts, self.rows, self.labels, self.fates = (
            np.concatenate([part[name] for part in parts]) for name in ("sizes", "facts", "rows", "labels", "fates")
        )
        self.joints, self.links, _ = sizes.astype(np.int64).T
        self.starts = np.cumsum(self.links + 1) - self.links - 1
        self.first_joints = np.cumsum(self.joints) - self.joints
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
        starts, joints = self.starts[chosen], self.joints[chosen]
        owners, places = ranges(starts + 1, self.links[chosen])
        skeletons = Skeletons(joints, self.facts[chosen], owners, self.rows.take(places, 0).astype(np.int64).T)

        moves = np.flatnonzero(self.labels[:, 1][places] != NONE)
        labelled = np.hstack([starts, places[moves]])
        shares = MOVES_WEIGHT / np.bincount(owners[moves], minlength=len(chosen)).clip(4)
        weights = np.hstack([np.ones(len(chosen)), shares[owners[moves]]])
        controls, margins, targets, chances = torch.from_numpy(self.labels.take(labelled, 0).T.astype(np.float32))
        holders, at_joints = ranges(self.first_joints[chosen], joints)
        fates = np.vstack([self.fates.take(at_joints, 0).T, self.labels[starts, 0][holders]])
        return Batch(
            skeletons=skeletons,
            moves=skeletons.moves(moves),
            fates=torch.from_numpy(fates.astype(np.int64)),
            parities=torch.from_numpy(self.rows[:, 4][labelled] == 1),
            controls=controls,
            margins=margins,
            targets=targets,
            chances=chances / 100,
            weights=torch.from_numpy(weights).float(),
        )
