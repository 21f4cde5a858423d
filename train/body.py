"""What every network does with a skeleton; src/neural/body.rs is the same in Rust."""

from dataclasses import dataclass

import numpy as np
import torch
from graphs import Graphs, Sums
from layers import OUTPUTS, Layer, matrix, run, table
from torch import Tensor, nn
from torch.nn.functional import relu

FACTS = 51
KINDS = 63
EFFECTS = 81
LENGTHS_OF_A_COURSE = 9


class Skeletons:
    def __init__(self, joints: np.ndarray, facts: np.ndarray, owners: np.ndarray, links: np.ndarray) -> None:
        """From the joints and facts of each skeleton, and the skeleton, two ends, kind and effect of each link."""
        self.graphs = Graphs(joints, owners, links[:2], links[2] % LENGTHS_OF_A_COURSE)
        self.facts = torch.from_numpy(facts) / 4
        self.owners = owners
        # The rows of each link in a table of kinds that is followed by one of effects.
        self.rows = np.stack([links[2], KINDS + links[3]])
        self.to_joints = Sums(self.rows[:, None], self.graphs.ends, (KINDS + EFFECTS, self.graphs.joints))

    def moves(self, links: np.ndarray) -> "Moves":
        """The moves that open these links."""
        each, count = np.arange(len(links)), len(links)
        return Moves(
            Sums(self.rows[:, links], each, (KINDS + EFFECTS, count)),
            Sums(self.graphs.ends[:, links], each, (self.graphs.joints, count)),
            Sums(self.owners[links], each, (len(self.facts), count)),
        )


@dataclass
class Moves:
    from_table: Sums
    from_joints: Sums
    from_whole: Sums


class Body(nn.Module):
    def __init__(self, width: int, depth: int) -> None:
        super().__init__()
        self.facts = table(FACTS, width)
        self.link_at_joint = table(KINDS + EFFECTS, width)
        self.link_as_move = table(KINDS + EFFECTS, width)
        self.layers = nn.ModuleList(Layer(width, depth) for _ in range(depth))
        self.whole_to_move = matrix(width, width, 0.35)
        self.joint_to_move = matrix(width, width, 0.35)
        self.move_verdict = table(width, OUTPUTS, 0.01)

    def look(self, skeletons: Skeletons, whole: Tensor | float = 0) -> tuple[Tensor, Tensor]:
        """The vectors of the joints and of the wholes, which start from `whole`."""
        joints = skeletons.to_joints(self.link_at_joint)
        return run(self.layers, skeletons.graphs, joints, skeletons.facts @ self.facts + whole)

    def judge(self, joints: Tensor, whole: Tensor, moves: Moves, own: Tensor | float = 0) -> Tensor:
        """The outputs for each move, which may bring a vector of its `own`."""
        around = moves.from_joints(joints @ self.joint_to_move) + moves.from_whole(whole @ self.whole_to_move)
        return relu(moves.from_table(self.link_as_move) + around + own) @ self.move_verdict


def by_parity(outputs: Tensor, parities: Tensor, count: int) -> Tensor:
    """From each row, the first `count` outputs of the half for its parity; as columns."""
    columns = outputs.T.contiguous()
    return torch.where(parities, columns[OUTPUTS // 2 :][:count], columns[:count])
