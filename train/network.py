"""The hint's network; src/estimate/network/layers.rs is the same in Rust."""

import torch
from body import Body, by_parity
from layers import OUTPUTS, matrix, table
from samples import NONE, POSITIONS_A_BATCH, Batch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy, cross_entropy, logsigmoid, relu

WIDTH = 96
DEPTH = 10
MEAN_SCALE = 4.0
# Where a label is the search's, its one chance is far less noisy than its drawn margin.
DRAWN_WEIGHT = 0.4
CHANCE_WEIGHT = 1.5
# The search averages over imperfect play, which draws its log-odds towards 0. Unless that is undone, it compounds
# from the proofs back to the opening.
SHARPENING = 1.5
LOTS = 3
# For each joint, against a position.
FATE_WEIGHT = 0.1


class Network(Body):
    def __init__(self) -> None:
        super().__init__(WIDTH, DEPTH)
        self.whole_to_verdict = matrix(WIDTH, WIDTH, 0.55)
        self.verdict = table(WIDTH, OUTPUTS, 0.01)
        self.fate = table(WIDTH, 2 + LOTS, 0.01)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Five numbers for each row: the log-odds of control, two means, and the logarithms of two sharpnesses.

        And five for each joint, which only teach: the log-odds of getting it without and with control, and its lot's.
        """
        joints, whole = self.look(batch.skeletons)
        positions = relu(whole @ self.whole_to_verdict) @ self.verdict
        outputs = torch.cat([positions, self.judge(joints, whole, batch.moves)])
        return by_parity(outputs, batch.parities, 5), joints @ self.fate


class Forecasts:
    """The outputs as distributions, each for the case without control and the case with it."""

    def __init__(self, outputs: Tensor) -> None:
        self.log_shares = logsigmoid(torch.stack([-outputs[0], outputs[0]]))
        self.means = MEAN_SCALE * outputs[1:3]
        self.sharpness = outputs[3:5].clamp(-4, 3).exp()

    def log_chances_of(self, margins: Tensor) -> Tensor:
        """By the logistic distribution's mass within one coin of the margin."""
        excess, sharpness = self.sharpness * (self.means - margins), self.sharpness
        mass = logsigmoid(excess + sharpness) + logsigmoid(sharpness - excess) + (1 - (-2 * sharpness).exp()).log()
        return self.log_shares + mass

    def reach(self, targets: Tensor) -> Tensor:
        return torch.sigmoid(self.sharpness * (self.means - targets + 1))


def surprise_at_fates(outputs: Tensor, batch: Batch) -> Tensor:
    """Summed over the joints that have one, in positions whose control is known."""
    known = (batch.fates != NONE).all(0).nonzero()[:, 0]
    (shares, lots, controls), outputs = batch.fates[:, known], outputs[known]
    chances = torch.where(controls == 1, outputs[:, 1], outputs[:, 0]).sigmoid()
    at_owners = binary_cross_entropy(chances, shares / 100, reduction="sum")
    return at_owners + cross_entropy(outputs[:, 2:], lots, reduction="sum")


def loss(network: Network, batch: Batch) -> Tensor:
    """The surprise at each margin, at who has control and at the fates, where known; and at the search's chances."""
    outputs, of_joints = network(batch)
    forecasts = Forecasts(outputs)
    ruled_out = 1e4 * torch.stack([batch.controls == 1, batch.controls == 0])
    cases = forecasts.log_chances_of(batch.margins) - ruled_out
    surprise = -torch.logaddexp(cases[0], cases[1])
    chances = ((forecasts.log_shares - ruled_out).softmax(0) * forecasts.reach(batch.targets)).sum(0)
    searched = batch.chances.clamp(0.005, 0.995)
    wanted = torch.sigmoid(SHARPENING * searched.logit())
    error = binary_cross_entropy(chances.clamp(1e-4, 1 - 1e-4), wanted, reduction="none")
    # A margin was drawn by the search's own chance.
    likelihood = torch.where(batch.margins >= batch.targets, wanted / searched, (1 - wanted) / (1 - searched))
    each = torch.where(batch.targets == NONE, surprise, DRAWN_WEIGHT * likelihood * surprise + CHANCE_WEIGHT * error)
    return ((each * batch.weights).sum() + FATE_WEIGHT * surprise_at_fates(of_joints, batch)) / POSITIONS_A_BATCH
