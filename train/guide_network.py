"""A search's guide; src/guide/network.rs is the same in Rust."""

import torch
from body import Body, by_parity
from guide_samples import MOVE_TRAITS, TRAIT_VALUES, TRAITS, Batch
from layers import table
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

# The logarithm of a search's nodes grows by about this with each short link. The network adds the rest.
GROWTH = 0.2
# So many failures and successes before a move are told apart.
EARLIER = 4


def ramps(traits: int, width: int) -> nn.Parameter:
    """A table in which like values of a trait start with like rows."""
    steps = torch.linspace(-1, 1, TRAIT_VALUES)[:, None]
    return nn.Parameter((0.5 * torch.randn(traits, 1, width) * steps).view(-1, width))


class Guide(Body):
    def __init__(self, width: int, depth: int) -> None:
        super().__init__(width, depth)
        self.traits = ramps(TRAITS, width)
        self.move_traits = ramps(MOVE_TRAITS, width)
        # A later move finds more in the table, and the earlier ones tell of its position. The search judges each as a
        # first move, so this is for learning alone.
        self.lateness = table(EARLIER**2, 3, 0.01)

    def forward(self, batch: Batch) -> Tensor:
        """For each move, the log-odds that it works, and the logarithms of its nodes if it does and if not."""
        joints, whole = self.look(batch.skeletons, batch.traits(self.traits))
        outputs = self.judge(joints, whole, batch.moves, batch.move_traits(self.move_traits))
        return by_parity(outputs, batch.parities, 3)


def losses(guide: Guide, batch: Batch) -> Tensor:
    """For the answers, for their nodes, and for the differences in nodes among the working moves of one position."""
    earlier = batch.earlier.clamp(max=EARLIER - 1) @ torch.tensor([1, EARLIER])
    log_odds, if_it_works, if_it_fails = guide(batch) + guide.lateness.T[:, earlier] * (earlier > 0)
    surprise = binary_cross_entropy_with_logits(log_odds, batch.has_worked.float())
    error = batch.log_nodes - torch.where(batch.has_worked, if_it_works, if_it_fails) - GROWTH * (batch.sizes - 8)
    # Least at the mean of the nodes' square roots. The plain mean is ruled by a few questions, and that of the
    # logarithms by those which the table had all but answered.
    excess = error / 2
    bounded = excess.clamp(max=3)
    deviance = bounded.exp() * (1 + excess - bounded) - excess - 1
    weights = torch.where(batch.has_worked, 1, 0.3)
    works = batch.has_worked.float()
    sums = torch.zeros(len(batch.skeletons.facts), 2).index_add(0, batch.owners, torch.stack([error * works, works], 1))
    apart = (error - (sums[:, 0] / sums[:, 1].clamp(min=1))[batch.owners]) * works
    return torch.stack([surprise, 2 * (deviance * weights).mean(), apart.square().mean() / 2])
