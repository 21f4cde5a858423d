"""Makes the guide's weights from nothing: `python train/guide.py DIR`, where DIR keeps what is done so far.

Each round searches with the weights so far, and learns from all rounds' questions. See docs/network.md.
"""

import argparse
import itertools
import json
import shutil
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

PROJECT = Path(__file__).resolve().parent.parent
SHIPPED = PROJECT / "src/nimstring/guide"
SEARCHER = "cargo run --quiet --release --no-default-features --features train --example trials --"
MILLION = 1_000_000


@dataclass
class Round:
    # For each file, millions of nodes in all and for one position. Long searches meet the largest parts.
    files: list[tuple[int, int]]
    steps: int
    rates: tuple[float, float]


ROUNDS = [
    Round([(40, 1), (40, 5)], 3000, (0.7, 0.05)),
    Round([(50, 2), (50, 12)], 8000, (0.5, 0.0)),
]


def search(file: Path, seed: int, millions: tuple[int, int], guide: Path | None) -> Path:
    """Writes questions into `file`, unless it is there."""
    if not file.exists():
        part = file.with_suffix(".part")
        words = [seed, *(count * MILLION for count in millions), part, *([guide] if guide else [])]
        subprocess.run([*SEARCHER.split(), *map(str, words)], cwd=PROJECT, check=True)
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
    directory = parser.parse_args().directory
    directory.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)

    guide, files, latest = Guide(), list[Path](), None
    for number, plan in enumerate(ROUNDS):
        seeds = range(len(files), len(files) + len(plan.files))
        fresh = [directory / f"trials-{seed}.safetensors" for seed in seeds]
        with ThreadPoolExecutor() as pool:
            files += pool.map(search, fresh, seeds, plan.files, itertools.repeat(latest))
        print(f"round {number}: loss at questions not yet learnt from: {report(guide, Samples(fresh))}", flush=True)
        latest = directory / f"guide-{number}.safetensors"
        if not latest.exists():
            samples, rng, learner = Samples(files), np.random.default_rng(number), Learner(guide)
            for rate in np.linspace(*plan.rates, plan.steps):
                batch = samples.draw(rng)
                learner.step(losses(guide(batch), batch).sum(), rate)
            weights.save(guide, sum(done.steps for done in ROUNDS[: number + 1]), latest)
        weights.load(guide, latest)
    shutil.copy(directory / f"guide-{len(ROUNDS) - 1}.safetensors", SHIPPED / "weights.safetensors")
    (SHIPPED / "examples.jsonl").write_text(examples(guide, Samples(files[-1:])))


if __name__ == "__main__":
    main()
