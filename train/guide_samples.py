"""Reads the questions that src/guide/pupil.rs notes, and deals them in batches."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from body import Moves, Skeletons
from graphs import Sums, ranges
from safetensors.numpy import load_file
from torch import Tensor

TRAITS = 3
MOVE_TRAITS = 6
TRAIT_VALUES = 32
BATCH = 512
# Half of all failures take no more nodes than this. They cost next to nothing, and would make every move look hopeless.
FREE_NODES = 3


@dataclass
class Batch:
    skeletons: Skeletons
    moves: Moves
    # From the rows of a table of traits, to the questions and to the moves.
    traits: Sums
    move_traits: Sums
    # The rest is by move. A size is the number of short links in the move's position.
    owners: Tensor
    sizes: Tensor
    parities: Tensor
    has_worked: Tensor
    # How many moves of its position had failed before it, and had worked.
    earlier: Tensor
    log_nodes: Tensor


def of_traits(values: np.ndarray) -> Sums:
    count, traits = values.shape
    return Sums(values + TRAIT_VALUES * np.arange(traits), np.arange(count)[:, None], (traits * TRAIT_VALUES, count))


class Samples:
    def __init__(self, files: list[Path]) -> None:
        loaded = [load_file(file) for file in files]
        self.questions, self.facts, self.links, self.moves, self.nodes = (
            np.concatenate([own[name] for own in loaded]) for name in ("questions", "facts", "links", "moves", "nodes")
        )
        links, moves = self.questions[:, 1].astype(np.int64), self.questions[:, 3].astype(np.int64)
        self.first_links, self.first_moves = links.cumsum() - links, moves.cumsum() - moves
        self.counts = (self.moves[:, 2] == 1) | (self.nodes[:, 0] > FREE_NODES)
        # Dear questions come more often than their share, and so do those with moves to compare.
        nodes = np.add.reduceat(self.nodes[:, 0], self.first_moves, dtype=float) / moves + 1
        counted = np.add.reduceat(self.counts, self.first_moves, dtype=float)
        self.shares = (nodes.clip(max=3000) ** 0.45 * counted**0.5).cumsum()

    def draw(self, rng: np.random.Generator) -> Batch:
        return self.batch(self.shares.searchsorted(np.sort(rng.random(BATCH)) * self.shares[-1]))

    def batch(self, chosen: np.ndarray) -> Batch:
        questions = self.questions[chosen].astype(np.int64)
        joints, links, sizes, moves = questions[:, :4].T
        link_owners, places = ranges(self.first_links[chosen], links)
        skeletons = Skeletons(joints, self.facts[chosen], link_owners, self.links.take(places, 0).astype(np.int64).T)
        owners, places = ranges(self.first_moves[chosen], moves)
        owners, places = owners[self.counts[places]], places[self.counts[places]]
        rows = self.moves.take(places, 0).astype(np.int64)
        return Batch(
            skeletons=skeletons,
            moves=skeletons.moves((links.cumsum() - links)[owners] + rows[:, 0]),
            traits=of_traits(questions[:, 4:]),
            move_traits=of_traits(rows[:, 5:]),
            owners=torch.from_numpy(owners),
            sizes=torch.from_numpy(sizes[owners]),
            parities=torch.from_numpy(rows[:, 1] == 1),
            has_worked=torch.from_numpy(rows[:, 2] == 1),
            earlier=torch.from_numpy(rows[:, 3:5]),
            log_nodes=torch.from_numpy(self.nodes[places, 0].astype(np.float32)).log1p(),
        )
