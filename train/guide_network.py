"""The guide of the Nimstring search; src/nimstring/guide/network.rs is the same in Rust."""

import math

import torch
from guide_samples import FACT_VALUES, KINDS, Batch
from network import LAYERS, OUTPUTS, WIDTH, Layer, matrix
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, embedding, relu

GROWTH = 0.3
NOES_FOR_ONE = 4
# A no takes far fewer nodes than a yes.
WEIGHT_OF_A_NO = 0.1


class Guide(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.facts = matrix(int(FACT_VALUES.sum()), 0.2)
        self.link_at_joint = matrix(KINDS, 0.3)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.whole_to_verdict = matrix(WIDTH, 0.08)
        self.verdict = matrix(WIDTH, 0.01, OUTPUTS)

    def forward(self, batch: Batch) -> Tensor:
        """The log-odds that each answer is yes, and the logarithms of the nodes that a yes and a no would take."""
        whole, joints = embedding(batch.facts, self.facts).sum(1), batch.links @ self.link_at_joint
        for layer in self.layers:
            joints, whole = layer(batch.neighbours, joints, whole)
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
