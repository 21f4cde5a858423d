"""The network; src/estimate/network/layers.rs and src/neural/trunk.rs are the same in Rust, and describe it."""

import torch
from samples import KINDS, LENGTHS, Batch
from torch import Tensor, nn
from torch.nn.functional import embedding, logsigmoid, relu

WIDTH = 48
LAYERS = 4
MESSAGE = 16
FACTS = 51
EFFECTS = 81
OUTPUTS = 16
MEAN_SCALE = 4.0


def matrix(rows: int, deviation: float, columns: int = WIDTH) -> nn.Parameter:
    return nn.Parameter(deviation * torch.randn(rows, columns))


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.to_messages = matrix(WIDTH, 0.08, LENGTHS * MESSAGE)
        self.to_joint = matrix(WIDTH + MESSAGE, 0.07)
        self.whole_to_joint = matrix(WIDTH, 0.05)
        self.to_whole = matrix(2 * WIDTH, 0.05)

    def forward(self, neighbours: Tensor, joints: Tensor, whole: Tensor) -> tuple[Tensor, Tensor]:
        heard = neighbours @ (joints @ self.to_messages).view(len(joints), -1, MESSAGE)
        from_whole = (whole @ self.whole_to_joint)[:, None]
        joints = joints + relu(torch.cat([joints, heard], -1) @ self.to_joint + from_whole)
        all_joints = joints.sum(1) * (4 / (joints.shape[1] + 16))
        return joints, whole + relu(torch.cat([whole, all_joints], -1) @ self.to_whole)


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.facts = matrix(FACTS, 0.2)
        self.link_at_joint = matrix(KINDS, 0.3)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.whole_to_verdict = matrix(WIDTH, 0.08)
        self.verdict = matrix(WIDTH, 0.01, OUTPUTS)
        self.whole_to_move = matrix(WIDTH, 0.05)
        self.joint_to_move = matrix(WIDTH, 0.05)
        self.link_as_move = matrix(KINDS, 0.2)
        self.effect_of_move = matrix(EFFECTS, 0.2)
        self.move_verdict = matrix(WIDTH, 0.01, OUTPUTS)

    def forward(self, batch: Batch) -> Tensor:
        """Five numbers for each row: the log-odds of control, two means, and the logarithms of two sharpnesses."""
        whole = batch.facts @ self.facts
        joints = batch.links @ self.link_at_joint
        for layer in self.layers:
            joints, whole = layer(batch.neighbours, joints, whole)
        own = embedding(batch.kinds, self.link_as_move) + embedding(batch.effects, self.effect_of_move)
        moves = batch.ends @ (joints @ self.joint_to_move) + own + (whole @ self.whole_to_move)[:, None]
        position = relu(whole @ self.whole_to_verdict) @ self.verdict
        outputs = torch.cat([position[:, None], relu(moves) @ self.move_verdict], 1).permute(2, 0, 1).contiguous()
        return torch.where(batch.parities, outputs[OUTPUTS // 2 :][:5], outputs[:5])


def surprise(outputs: Tensor, batch: Batch) -> Tensor:
    """For each row, minus the log-likelihood of its margin, and of who has control where that is known."""
    sharpness = outputs[3:5].clamp(-4, 3).exp()
    excess = sharpness * (MEAN_SCALE * outputs[1:3] - batch.margins)
    # The logistic distribution's mass within one coin of the margin.
    mass = logsigmoid(excess + sharpness) + logsigmoid(sharpness - excess) + (1 - (-2 * sharpness).exp()).log()
    cases = mass + logsigmoid(torch.stack([-outputs[0], outputs[0]])) - 1e4 * batch.ruled_out
    return -torch.logaddexp(cases[0], cases[1])
