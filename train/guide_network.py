"""The guide of the Nimstring search; src/nimstring/guide/network.rs is the same in Rust."""

import math

import torch
from guide_samples import FACT_VALUES, KINDS, Batch
from layers import OUTPUTS, Layer, matrix, run, table
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, embedding, relu

WIDTH = 48
DEPTH = 4
GROWTH = 0.3
NOES_FOR_ONE = 4
# A no takes far fewer nodes than a yes.
WEIGHT_OF_A_NO = 0.1


class Guide(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.facts = table(int(FACT_VALUES.sum()), WIDTH)
        self.link_at_joint = table(KINDS, WIDTH, 0.3)
        self.layers = nn.ModuleList(Layer(WIDTH, DEPTH) for _ in range(DEPTH))
        self.whole_to_verdict = matrix(WIDTH, WIDTH, 0.55)
        self.verdict = table(WIDTH, OUTPUTS, 0.01)

    def forward(self, batch: Batch) -> Tensor:
        """The log-odds that each answer is yes, and the logarithms of the nodes that a yes and a no would take."""
        whole, joints = embedding(batch.facts, self.facts).sum(1), batch.to_joints(self.link_at_joint)
        _, whole = run(self.layers, batch.graphs, joints, whole)
        log_odds, yes, no = (relu(whole @ self.whole_to_verdict) @ self.verdict).T[:3]
        return torch.stack([log_odds, yes + GROWTH * batch.moves, no + GROWTH * batch.moves])


def losses(outputs: Tensor, batch: Batch) -> Tensor:
    """For the answers, and for their nodes."""
    log_odds, yes, no = outputs
    surprise = binary_cross_entropy_with_logits(log_odds + math.log(NOES_FOR_ONE), batch.answers)
    # Least at the mean of the nodes' square roots. The plain mean is ruled by a few questions, and that of the
    # logarithms by those which the table had all but answered.
    excess = (batch.log_nodes - torch.where(batch.answers > 0, yes, no)) / 2
    bounded = excess.clamp(max=3)
    deviance = bounded.exp() * (1 + excess - bounded) - excess - 1
    return torch.stack([surprise, 4 * (deviance * (batch.answers + WEIGHT_OF_A_NO)).mean()])
