"""The programs in examples/ that make what the networks learn from."""

import shutil
import subprocess
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
BUILD = "cargo build --release --no-default-features --features train --example"


def copy_of(example: str, directory: Path) -> Path:
    """A run has its own copy, so that work on the source does not change it."""
    program = directory / example
    if not program.exists():
        subprocess.run([*BUILD.split(), example], cwd=PROJECT, check=True)
        shutil.copy(PROJECT / "target/release/examples" / example, program)
    return program
