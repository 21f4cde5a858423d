"""Plays the games that train.py learns from, with its latest weights: `python train/play.py DIR`, once for each core.

It goes on until it is stopped, which loses a minute.
"""

import argparse
import itertools
import shutil
import subprocess
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
SHIPPED = PROJECT / "src/estimate/network"
BUILD = "cargo build --release --no-default-features --features train --example label"
GAMES_A_FILE = 2000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=lambda text: Path(text).resolve())
    directory = parser.parse_args().directory
    (directory / "games").mkdir(parents=True, exist_ok=True)
    # A copy, so that work on the source does not change the run.
    labeller = directory / "label"
    if not labeller.exists():
        subprocess.run(BUILD.split(), cwd=PROJECT, check=True)
        shutil.copy(PROJECT / "target/release/examples/label", labeller)
    for number in itertools.count():
        file, latest = directory / f"games/{number:06}.safetensors", directory / "latest.safetensors"
        claim = file.with_suffix(".part")
        if file.exists():
            continue
        try:
            claim.touch(exist_ok=False)
        except FileExistsError:
            continue
        weights = latest if latest.exists() else SHIPPED / "weights.safetensors"
        subprocess.run([labeller, str(number * GAMES_A_FILE), str(GAMES_A_FILE), claim, weights], check=True)
        claim.rename(file)


if __name__ == "__main__":
    main()
