"""Trains the hint's network on the games that play.py adds to DIR: `python train/train.py DIR`.

It goes on until it is stopped, which loses two minutes, and starts again where it was. A new DIR starts from the
shipped weights. See docs/network.md.
"""

import argparse
import itertools
import json
import time
from pathlib import Path

import numpy as np
import torch
import weights
from learn import Learner
from network import Forecasts, Network, loss
from play import SHIPPED
from samples import Batch, Samples

STEPS_A_ROUND = 1500
HELD_OUT_FILES = 2
# From fewer files a trained network would forget more than it learns.
LEAST_FILES = 80
# Of older files than these only the proofs are learnt from, since their network was poorer; and then nothing.
FRESH_FILES = 80
FILES = 500
# The games are played by a moving average of the weights, in which each tenth step counts for this much.
AVERAGING = 0.02


def steady_rate(steps: int) -> float:
    """The lower the rate, the longer the network remembers games that it no longer has."""
    return float(0.5 / (1 + steps / 5000) ** 0.6)


@torch.no_grad()
def report(network: Network, batches: list[Batch]) -> str:
    """The mean surprise at the margins of positions and of moves, in nats."""
    positions, moves = [], []
    for batch in batches:
        surprise = -Forecasts(network(batch)[0]).log_chances_of(batch.margins).logsumexp(0)
        positions.append(surprise[: len(batch.skeletons.facts)])
        moves.append(surprise[len(batch.skeletons.facts) :])
    return f"position {torch.cat(positions).mean():.3f}, move {torch.cat(moves).mean():.3f}"


@torch.no_grad()
def ship(file: Path, samples: Samples) -> None:
    """With positions of several sizes and their outputs, to which a test holds the network in Rust."""
    network, lines = Network(), []
    weights.load(network, file)
    for index in np.unique(samples.joints, return_index=True)[1][1:31:5]:
        rows = slice(samples.starts[index], samples.starts[index] + samples.links[index] + 1)
        outputs = network(samples.batch(np.array([index])))[0].T.double().round(decimals=3).tolist()
        example = {
            "joints": int(samples.joints[index]),
            "facts": samples.facts[index].tolist(),
            "rows": samples.rows[rows, :5].tolist(),
            "outputs": list(zip(samples.labelled(rows).tolist(), outputs, strict=True))[:7],
        }
        lines.append(json.dumps(example, separators=(",", ":")) + "\n")
    (SHIPPED / "weights.safetensors").write_bytes(file.read_bytes())
    (SHIPPED / "examples.jsonl").write_text("".join(lines))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=Path)
    parser.add_argument("--finish", type=int, metavar="ROUNDS", help="let the rate fall to 0, and ship the weights")
    parser.add_argument(
        "--anew", action="store_true", help="start a new DIR from random weights, as for another design"
    )
    flags = parser.parse_args()
    # Batches this small gain nothing from more threads.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)

    def games() -> list[Path]:
        return sorted(flags.directory.glob("games/*.safetensors"))

    while len(games()) < HELD_OUT_FILES + (1 if flags.anew else LEAST_FILES):
        time.sleep(10)
    network = Network()
    learner, saved = Learner(network), flags.directory / "learner.pt"
    latest = flags.directory / ("finished.safetensors" if flags.finish else "latest.safetensors")
    if saved.exists():
        learner.resume(torch.load(saved))
    elif not flags.anew:
        learner.steps = weights.load(network, SHIPPED / "weights.safetensors")
    held_out = Samples(games()[:HELD_OUT_FILES], HELD_OUT_FILES)
    proofs, average, first = list(held_out.epoch(np.random.default_rng(0))), Network(), learner.steps
    average.load_state_dict(network.state_dict())
    print(f"{first} steps: {report(average, proofs)}", flush=True)
    for _ in range(flags.finish) if flags.finish else itertools.count():
        files, rng = games()[HELD_OUT_FILES:][-FILES:], np.random.default_rng(learner.steps)
        samples = Samples(files, max(0, len(files) - FRESH_FILES))
        batches = itertools.chain.from_iterable(map(samples.epoch, itertools.repeat(rng)))
        for batch in itertools.islice(batches, STEPS_A_ROUND):
            left = 1 - (learner.steps - first) / (flags.finish * STEPS_A_ROUND) if flags.finish else 1
            learner.step(loss(network, batch), left * steady_rate(learner.steps))
            if learner.steps % 10 == 0:
                for mean, own in zip(average.parameters(), network.parameters(), strict=True):
                    mean.data.lerp_(own.data, AVERAGING)
        weights.save(average, learner.steps, latest)
        # A finish is a branch, so that a longer run can go on at the steady rate.
        if not flags.finish:
            torch.save(learner.state(), saved.with_suffix(".part"))
            saved.with_suffix(".part").replace(saved)
        print(f"{learner.steps} steps, {len(files)} files: {report(average, proofs)}", flush=True)
    ship(latest, Samples(games()[:1]))


if __name__ == "__main__":
    main()
