"""Trains the guide of the Nimstring search: `python train/guide.py DIR`, where DIR keeps what is done so far.

Each round searches with the weights so far, at first the shipped ones, and learns from all rounds' questions. See
docs/network.md.
"""

import argparse
import itertools
import json
import random
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
import weights
from guide_network import Guide, losses
from guide_samples import Samples
from learn import Learner
from programs import PROJECT, copy_of

SHIPPED = PROJECT / "src/nimstring/guide"
MILLION = 1_000_000


@dataclass
class Round:
    # For each file, millions of nodes in all and for one position. Long searches meet the largest parts.
    files: list[tuple[int, int]]
    steps: int
    rates: tuple[float, float]


# Without a guide the searches are slow, so the first rounds are short.
FIRST_ROUNDS = [Round([(40, 1), (40, 5)], 3000, (0.7, 0.05)), Round([(50, 2), (50, 12)], 8000, (0.5, 0.0))]
LATER_ROUND = Round([(100, 1), (100, 3), (100, 6), (100, 12)], 50_000, (0.25, 0.0))


def search(file: Path, millions: tuple[int, int], guide: Path | None) -> Path:
    """Writes questions into `file`, unless it is there."""
    if not file.exists():
        part = file.with_suffix(".part")
        words = [random.getrandbits(60), *(count * MILLION for count in millions), part, *([guide] if guide else [])]
        subprocess.run([file.with_name("trials"), *map(str, words)], check=True)
        part.rename(file)
    return file


@torch.no_grad()
def report(guide: Guide, samples: Samples) -> str:
    rng = np.random.default_rng(0)
    batches = [samples.draw(rng) for _ in range(100)]
    return "answers {:.3f}, nodes {:.3f}".format(*torch.stack([losses(guide(own), own) for own in batches]).mean(0))


@torch.no_grad()
def examples(guide: Guide, samples: Samples) -> str:
    """Questions of several sizes with their outputs, to which a test holds the guide in Rust."""
    lines = []
    for index in samples.used[np.unique(samples.rows[samples.used, 0], return_index=True)[1][2::3]]:
        row, links = samples.rows[index].tolist(), samples.links[index]
        outputs = guide(samples.batch(np.array([index])))[:, 0].double().round(decimals=4).tolist()
        example = [row[0], row[4:], links[links[:, 1] < row[0]].tolist(), outputs]
        lines.append(json.dumps(example, separators=(",", ":")) + "\n")
    return "".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=lambda text: Path(text).resolve())
    parser.add_argument("--rounds", type=int, default=1, help="how many long rounds DIR should have")
    parser.add_argument("--anew", action="store_true", help="start from random weights, as for another design")
    flags = parser.parse_args()
    directory = flags.directory
    directory.mkdir(parents=True, exist_ok=True)
    copy_of("trials", directory)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)

    guide, files, latest, steps = Guide(), list[Path](), None, 0
    if not flags.anew:
        latest = SHIPPED / "weights.safetensors"
        steps = weights.load(guide, latest)
    for number, plan in enumerate(FIRST_ROUNDS * flags.anew + [LATER_ROUND] * flags.rounds):
        fresh = [directory / f"trials-{number}-{place}.safetensors" for place in range(len(plan.files))]
        with ThreadPoolExecutor() as pool:
            files += pool.map(search, fresh, plan.files, itertools.repeat(latest))
        print(f"round {number}: loss at questions not yet learnt from: {report(guide, Samples(fresh))}", flush=True)
        latest = directory / f"guide-{number}.safetensors"
        if not latest.exists():
            samples, rng, learner = Samples(files), np.random.default_rng(number), Learner(guide)
            for rate in np.linspace(plan.rates[0], plan.rates[1], plan.steps):
                batch = samples.draw(rng)
                learner.step(losses(guide(batch), batch).sum(), rate)
            weights.save(guide, steps + plan.steps, latest)
        steps = weights.load(guide, latest)
    weights.save(guide, steps, SHIPPED / "weights.safetensors")
    (SHIPPED / "examples.jsonl").write_text(examples(guide, Samples(files[-1:])))


if __name__ == "__main__":
    main()
