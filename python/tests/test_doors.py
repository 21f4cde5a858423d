"""Every door gives the same JSON. The program's own tests hold its command line, its server and `Api` together."""

import json
import subprocess
import sys
from pathlib import Path

import kamertje
import pytest

ROOT = Path(__file__).resolve().parents[2]
QUESTIONS = json.loads((ROOT / "tests/cli/questions.json").read_text())


@pytest.mark.parametrize(("question", "file", "flags"), QUESTIONS)
def test_python_answers_as_the_program_does(question, file, flags):
    words = [word for name, value in flags.items() for word in [f"--{name}", *([] if value is True else [str(value)])]]
    command = [sys.executable, "-m", "kamertje", question, file, *words, "--json", "--threads", "1"]
    printed = subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout
    answer = kamertje.Engine(threads=1).ask(question, ROOT / file, **flags)
    assert answer.get("puzzles", [answer]) == [json.loads(line) for line in printed.splitlines()] != []


def test_levels_candidates_and_outcomes():
    position = kamertje.Position(ROOT / "positions/double-deal.txt")
    assert [kamertje.move(position, level=level) for level in ("casual", "expert")] == ["c2-c3", "d2-d3"]
    candidates = kamertje.hint(position, candidates=2).candidates
    assert [(own.move, own.outcome) for own in candidates] == [("d2-d3", "win"), ("c2-c3", "tie")]
    assert kamertje.solve("3x3", outcome=True).outcome == "loss"
    with pytest.raises(ValueError, match="no such level"):
        kamertje.move(position, level="best")
    with pytest.raises(ValueError, match="unknown field `move`"):
        kamertje.ask("value", position, move=True)
    with pytest.raises(ValueError, match="is al getrokken"):
        kamertje.ask("analyze", position, try_="a3-b3", lang="nl")
    assert kamertje.ask("hint", "9x9")["stopped"] == "time"


def test_reviews_and_puzzles():
    game = "2x2 b1-b2 a2-a3 a3-b3 a1-b1 c2-c3 b3-c3 a2-b2 b2-b3 b2-c2 a1-a2 b1-c1 c1-c2"
    review = kamertje.review(game, time=None)
    turning = review.moves[review.turning_point - 1]
    assert (turning.proven, turning.outcome) == (True, "loss")
    before = kamertje.Position(game, ply=turning.number - 1)
    assert {own.move: own.margin for own in kamertje.moves(before)}[turning.better] == kamertje.solve(before).margin
    assert kamertje.summary([review, review], player=review.winner)["won"] == 2
    for puzzle in [*kamertje.puzzles(game, time=None), kamertje.puzzle_set("handout")[0]]:
        assert kamertje.solve(puzzle.position).best in puzzle.winning


def test_an_open_position_has_expected_scores_and_owners():
    [first, *_] = kamertje.hint("6x6", candidates=2, time=1).candidates
    assert first.visits > 0 and sum(first.expected_score) == pytest.approx(36)
    assert sorted(kamertje.analyze("2x2", time=None).owners.values()) == [("A", 1), ("A", 1), ("A", 1), ("B", 1)]


def test_openings():
    game, mirrored = ROOT / "positions/game-2x2.txt", "2x2 c2-c3 c1-c2 b3-c3"
    tree = kamertje.openings([game, mirrored], "2x2 a1-a2 a2-a3", time=None)
    assert (tree.games, [(own.move, own.games, own.lost, own.outcome) for own in tree.moves]) == (
        2,
        [("a3-b3", 2, 1, "win")],
    )
    first = kamertje.openings(game, side="A", mistakes=True, time=None).mistakes["first"]
    assert [own["games"] for own in first] == [[{"index": 0, "number": 5}]]
    with pytest.raises(ValueError, match="none of the games has that player"):
        kamertje.openings(game, player="Anna")
