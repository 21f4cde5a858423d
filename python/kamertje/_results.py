"""Answers. Each is a named tuple, so that a list of them makes a pandas table.

What is not proven is None, and where there is a `stopped` it says why: `"time"` or `"memory"`.
Later releases may add fields.
"""

from __future__ import annotations

from typing import Any, NamedTuple, TypeAlias

from ._position import Move, Position
from ._values import Value, parse_value

Json: TypeAlias = dict[str, Any]


class Unproven(Exception):
    """The time or the memory ran out before a proof. `stopped` says which."""

    def __init__(self, message: str, stopped: str = "time") -> None:
        super().__init__(message)
        self.stopped = stopped


class Solution(NamedTuple):
    """The remaining boxes that the player to move takes, less those that the opponent takes."""

    position: Position
    margin: int | None
    best: Move | None
    """It reaches the margin, or else the lower bound."""
    bounds: tuple[int, int]
    outcome: str | None
    """`"win"`, `"tie"` or `"loss"` for the player to move, if the score is known."""
    line: list[Move] | None
    """The best play to the end, if it was asked for."""
    stopped: str | None


class Trap(NamedTuple):
    """In a lost position, the move that leaves the opponent the fewest right answers."""

    move: Move
    answers: int
    wrong_answers: int | None
    final_lead: int | None
    """If the trap is seen."""
    cost: int | None
    """The boxes that it then gets fewer than `safest`, which loses least."""
    safest: Move | None


class Candidate(NamedTuple):
    """One of the best moves."""

    move: Move
    outcome: str | None
    chance: float | None
    """An estimate, where the outcome is not proven."""
    line: list[Move]
    """The play that is expected after it."""
    expected_margin: float | None
    expected_score: tuple[float, float] | None
    """An estimate of the final boxes of A and of B."""
    visits: int
    """How much search stands behind the estimates."""


class Hint(NamedTuple):
    """One move, and what it stands on."""

    position: Position
    best: Move | None
    basis: str
    """`"proven"`, `"nimstring"` or `"estimate"`."""
    outcome: str | None
    chance: float | None
    """An estimate of the chance of winning, where the outcome is not proven."""
    margin: int | None
    bounds: tuple[int, int]
    final_lead: int | None
    """The mover's lead at the end after `best`, if both play best from there."""
    trap: Trap | None
    """Where `best` is one."""
    candidates: list[Candidate]


class MoveValue(NamedTuple):
    """What one move is worth."""

    move: Move
    captures: int
    nimstring: Value | None
    """The value of the position just after it."""
    wins_nimstring: bool | None
    margin: int | None
    """For its player, with its own captures."""


class Component(NamedTuple):
    """A connected position, with its counts of coins and strings."""

    position: Position
    coins: int
    strings: int
    nimstring: Value | None


class Member(NamedTuple):
    """A row of a family."""

    n: int
    position: Position
    coins: int
    strings: int
    nimstring: Value | None
    margin: int | None
    outcome: str | None
    """`"win"`, `"tie"` or `"loss"` for the first player, over the boxes that are open."""


class Analysis(NamedTuple):
    """All that is known of a position."""

    position: Position
    nimstring: Value | None
    margin: int | None
    bounds: tuple[int, int]
    outcome: str | None
    best: Move | None
    basis: str
    chance: float | None
    components: list[Component]
    moves: list[MoveValue]
    advice: str
    stopped: str | None
    final_lead: int | None
    trap: Trap | None
    """What `hint` would try in the place of `best`, which loses least."""
    candidates: list[Candidate]
    """While the outcome is not proven: the most promising moves."""
    owners: dict[int, tuple[str, float]]
    """By the number of each open box: who is likelier to get it, and an estimate of that chance."""

    def __str__(self) -> str:
        value, (lower, upper) = "?" if self.nimstring is None else self.nimstring, self.bounds
        margin = f"{lower:+}" if lower == upper else f"{lower:+}..{upper:+}"
        return f"{self.position.convert()}\nNimstring {value}, margin {margin}\n{self.advice}"

    def _repr_html_(self) -> str:
        from html import escape

        words = str(self).rsplit("\n", 2)[1:]
        return self.position.convert("svg") + "".join(f"<p>{escape(line)}</p>" for line in words)


def optional_move(position: Position, text: str | None) -> Move | None:
    return None if text is None else position._move(text)


def _trap(position: Position, answer: Json) -> Trap | None:
    if (trap := answer["trap"]) is None:
        return None
    told = {key: trap[key] for key in ("answers", "wrong_answers", "final_lead", "cost")}
    return Trap(position._move(trap["move"]), safest=optional_move(position, trap["safest"]), **told)


def _bounds(answer: Json) -> tuple[int, int]:
    return answer["bounds"]["lower"], answer["bounds"]["upper"]


def solution(position: Position, answer: list[Any]) -> Solution:
    lower, upper, best, outcome, line, stopped = answer
    if position._nodes is not None:
        best, line = best and position._move(best), line and [position._move(cut) for cut in line]
    return Solution(position, lower if lower == upper else None, best, (lower, upper), outcome, line, stopped)


def _candidates(position: Position, answer: Json) -> list[Candidate]:
    return [
        Candidate(
            position._move(own["move"]),
            line=list(map(position._move, own["line"])),
            expected_score=own["expected_score"] and tuple(own["expected_score"]),
            **{key: own[key] for key in ("outcome", "chance", "expected_margin", "visits")},
        )
        for own in answer.get("candidates", [])
    ]


def hint(position: Position, answer: Json) -> Hint:
    told = {key: answer[key] for key in ("basis", "outcome", "chance", "margin", "final_lead")}
    candidates = _candidates(position, answer)
    best, trap = optional_move(position, answer["best"]), _trap(position, answer)
    return Hint(position, best=best, bounds=_bounds(answer), trap=trap, candidates=candidates, **told)


def move_value(position: Position, answer: Json) -> MoveValue:
    move, nimstring = position._move(answer["move"]), parse_value(answer.get("nimstring"))
    return MoveValue(move, answer["captures"], nimstring, answer.get("wins_nimstring"), answer.get("margin"))


def analysis(position: Position, answer: Json, language: str) -> Analysis:
    parts = zip(position.components(), answer["components"], strict=True)
    return Analysis(
        position,
        nimstring=parse_value(answer["nimstring"]),
        bounds=_bounds(answer),
        best=optional_move(position, answer["best"]),
        components=[
            Component(part, own["coins"], own["strings"], parse_value(own["nimstring"])) for part, own in parts
        ],
        moves=[move_value(position, move) for move in answer["moves"]],
        advice=" ".join(said["text"][language] for said in (*answer["advice"], answer["trap"]) if said),
        trap=_trap(position, answer),
        candidates=_candidates(position, answer),
        owners={own["coin"]: (own["player"], own["chance"]) for own in answer["owners"]},
        **{key: answer[key] for key in ("margin", "outcome", "basis", "chance", "stopped", "final_lead")},
    )
