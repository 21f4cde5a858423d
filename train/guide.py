"""Trains a guide: `python train/guide.py GUIDE DIR`, where DIR keeps what is done so far.

Each round searches with the weights so far, at first the shipped ones, and learns from all rounds' questions. See
docs/network.md.
"""

import argparse
import json
import random
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
import weights
from guide_network import Guide, losses
from guide_samples import Samples
from learn import Learner
from programs import PROJECT, copy_of

SHIPPED = PROJECT / "src/guide"
MILLION = 1_000_000
# Each one's search, width and depth. src/guide/network.rs knows the widths.
GUIDES = {"margin": ("margin", 32, 2), "large_margin": ("margin", 64, 6), "nimstring": ("nimstring", 32, 4)}


@dataclass
class Round:
    # For each file, millions of nodes in all and for one position. Long searches meet the largest positions.
    files: list[tuple[int, int]]
    steps: int
    rate: float


FIRST_ROUND = Round([(100, 3)], 7000, 0.6)
LATER_ROUND = Round([(100, 3), (200, 15)], 25_000, 0.35)


def search(name: str, file: Path, millions: tuple[int, int], guide: Path | None) -> Path:
    """Writes questions into `file`, unless it is there."""
    if not file.exists():
        part, nodes = file.with_suffix(".part"), [count * MILLION for count in millions]
        words = [name, random.getrandbits(60), *nodes, part, *([guide] if guide else [])]
        subprocess.run([file.with_name("trials"), *map(str, words)], check=True)
        part.rename(file)
    return file


@torch.no_grad()
def report(guide: Guide, samples: Samples) -> str:
    rng = np.random.default_rng(0)
    each = torch.stack([losses(guide, samples.draw(rng)) for _ in range(100)])
    return "answers {:.3f}, nodes {:.3f}, differences {:.3f}".format(*each.mean(0))


@torch.no_grad()
def examples(guide: Guide, samples: Samples) -> str:
    """Questions of several sizes with their outputs, to which a test holds the guide in Rust."""
    lines, counted = [], np.flatnonzero(samples.counts[samples.first_moves])
    for index in counted[np.unique(samples.questions[counted, 0], return_index=True)[1][1:13:3]]:
        joints, links, _, _, *traits = samples.questions[index].tolist()
        first_link, move = samples.first_links[index], samples.moves[samples.first_moves[index]].tolist()
        example = {
            "joints": joints,
            "facts": samples.facts[index].tolist(),
            "traits": traits,
            "links": samples.links[first_link : first_link + links].tolist(),
            "opened": [move[0], move[1], move[5:]],
            "outputs": guide(samples.batch(np.array([index])))[:, 0].double().round(decimals=3).tolist(),
        }
        lines.append(json.dumps(example, separators=(",", ":")) + "\n")
    return "".join(lines)


def ship(name: str, guide: Guide, steps: int, samples: Samples) -> None:
    weights.save(guide, steps, SHIPPED / f"{name}.safetensors")
    (SHIPPED / f"{name}.jsonl").write_text(examples(guide, samples))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("guide", choices=GUIDES)
    parser.add_argument("directory", type=lambda text: Path(text).resolve())
    parser.add_argument("--rounds", type=int, default=1, help="how many long rounds DIR should have")
    parser.add_argument("--anew", action="store_true", help="start from random weights, as for another design")
    flags = parser.parse_args()
    name, directory = flags.guide, flags.directory
    kind, width, depth = GUIDES[name]
    directory.mkdir(parents=True, exist_ok=True)
    copy_of("trials", directory)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)

    guide, files, latest, steps = Guide(width, depth), list[Path](), None, 0
    if not flags.anew:
        latest = SHIPPED / f"{name}.safetensors"
        steps = weights.load(guide, latest)
    for number, plan in enumerate([FIRST_ROUND] * flags.anew + [LATER_ROUND] * flags.rounds):
        fresh = [
            search(kind, directory / f"{name}-trials-{number}-{place}.safetensors", millions, latest)
            for place, millions in enumerate(plan.files)
        ]
        files += fresh
        print(f"round {number}: loss at questions not yet learnt from: {report(guide, Samples(fresh))}", flush=True)
        latest = directory / f"{name}-{number}.safetensors"
        if not latest.exists():
            samples, rng, learner = Samples(files), np.random.default_rng(number), Learner(guide)
            for rate in np.linspace(plan.rate, 0, plan.steps):
                learner.step(losses(guide, samples.draw(rng)).sum(), rate)
            weights.save(guide, steps + plan.steps, latest)
        steps = weights.load(guide, latest)
    ship(name, guide, steps, Samples(files[-1:]))


if __name__ == "__main__":
    main()
