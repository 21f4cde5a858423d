"""The layers that the networks share; src/neural/trunk.rs is the same in Rust, and describes them."""

import torch
from graphs import LENGTHS, Graphs
from torch import Tensor, nn

MESSAGE = 16
OUTPUTS = 16


def table(rows: int, columns: int, deviation: float = 0.2) -> nn.Parameter:
    return nn.Parameter(deviation * torch.randn(rows, columns))


def matrix(rows: int, columns: int, gain: float) -> nn.Parameter:
    return table(rows, columns, gain / rows**0.5)


class Layer(nn.Module):
    def __init__(self, width: int, depth: int) -> None:
        super().__init__()
        gain = 0.7 / depth**0.5
        self.to_messages = matrix(width, LENGTHS * MESSAGE, 0.55)
        self.heard_to_joint = matrix(MESSAGE, width, gain)
        self.joint_to_joint = matrix(width, width, gain)
        self.whole_to_joint = matrix(width, width, gain)
        self.joints_to_whole = matrix(width, width, gain)
        self.whole_to_whole = matrix(width, width, gain)

    def forward(self, graphs: Graphs, joints: Tensor, whole: Tensor) -> tuple[Tensor, Tensor]:
        to_messages, from_joint, from_heard = (
            weights.to(joints.dtype) for weights in (self.to_messages, self.joint_to_joint, self.heard_to_joint)
        )
        heard = graphs.hear((joints @ to_messages).view(-1, MESSAGE))
        sums = graphs.spread((whole @ self.whole_to_joint).to(joints.dtype))
        joints = joints + sums.addmm_(joints, from_joint).addmm_(heard, from_heard).relu_()
        all_joints = graphs.gather(joints) * graphs.shares
        return joints, whole + torch.addmm(whole @ self.whole_to_whole, all_joints, self.joints_to_whole).relu_()


def run(layers: nn.ModuleList, graphs: Graphs, joints: Tensor, whole: Tensor) -> tuple[Tensor, Tensor]:
    """Learning takes the joints in 16 bits where the processor can, which halves the time of their products."""
    if torch.is_grad_enabled() and torch.cpu.get_capabilities().get("avx512_bf16"):
        joints = joints.bfloat16()
    for layer in layers:
        joints, whole = layer(graphs, joints, whole)
    return joints.float(), whole
