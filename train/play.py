"""Plays the games that train.py learns from, with its latest weights: `python train/play.py DIR`, once for each core.

It goes on until it is stopped, which loses a minute.
"""

import argparse
import itertools
import random
import subprocess
from pathlib import Path

from programs import PROJECT, copy_of

SHIPPED = PROJECT / "src/estimate/network"
GAMES_A_FILE = 2000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("directory", type=lambda text: Path(text).resolve())
    directory = parser.parse_args().directory
    (directory / "games").mkdir(parents=True, exist_ok=True)
    labeller = copy_of("label", directory)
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
        # Seeds by the file's number would deal a new DIR the openings that the shipped weights have seen.
        subprocess.run([labeller, str(random.getrandbits(60)), str(GAMES_A_FILE), claim, weights], check=True)
        claim.rename(file)


if __name__ == "__main__":
    main()
