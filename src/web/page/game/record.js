// A game: its record, and apart from that its variations. Every function here is pure.
//
// 1. The record is what was played: `start`, with the names and a stated winner, and the moves `lines[0]`. The other
//    lines are variations. Each is whole from the start, may go on where the record ends, and begins no other line.
// 2. A game is in play until it is over. An imported game is not, nor one whose engine rests.
// 3. In a game in play, a move at the end of the record extends it. Only there does the engine move.
// 4. Undo from that end, and then a move, is a take-back: the record is cut there. What is cut off stays, as a variation.
// 5. Any other move, and any line of the engine's, is a variation.
// 6. Nothing else changes the record's moves but `promoted`, "Make this the game". A game that was given up keeps its end.
// 7. A review names its own moves. It is the game's review only while the record starts with those.
// 8. `line`, `ply` and `isUndoing` are only where the user looks. They are not part of the game.

import { indexOf, namesIn, winnerIn, withNames } from "./heading.js";

/** How many moves two lines have in common. @param {Step[]} one @param {Step[]} other */
export function shared(one, other) {
  const fork = one.findIndex(({ move }, index) => move !== other[index]?.move);
  return fork < 0 ? one.length : fork;
}

/** Whether a line starts with these steps. @param {Step[]} line @param {Step[]} steps */
export const holds = (line, steps) => shared(steps, line) === steps.length;

/** The one of `lines` that goes furthest along with `steps`, and how far. @param {Step[][]} lines @param {Step[]} steps */
export function nearest(lines, steps) {
  const lengths = lines.map((line) => shared(line, steps));
  const fork = Math.max(...lengths);
  return { line: lengths.indexOf(fork), fork };
}

/** The moves of the record. @param {Tree} game */
export const mainLine = (game) => game.lines[0] ?? [];

/** @param {Tree} game */
export const currentLine = (game) => game.lines[game.line] ?? [];

/** The moves that are on the board. @param {Tree} game */
export const pathOf = (game) => currentLine(game).slice(0, game.ply);

/** A text that the engine reads. @param {string} start @param {Step[]} steps */
export const recordOf = (start, steps) => [start, ...steps.map((step) => step.move)].join("\n");

/** @param {Game} game */
export const isOver = (game) => !!game.score || !!winnerIn(game.start);

/** A puzzle can always be tried anew. @param {Game} game */
export const isInPlay = (game) => !!game.task || !(isOver(game) || game.kind === "import" || game.engine?.resting);

/** Whether the position on the board occurred in the game. @param {Tree} game */
export const isOnRecord = (game) => holds(mainLine(game), pathOf(game));

/** @param {Tree} game */
export const isAtEnd = (game) => game.ply === mainLine(game).length && isOnRecord(game);

/** Whether a move made now is a move of the game. @param {Game} game */
export const isPlaying = (game) =>
  isInPlay(game) && isOnRecord(game) && (isAtEnd(game) || !!game.isUndoing || !!game.task);

/** The record, and those of the other lines that add something. @param {Step[]} record @param {Step[][]} others */
export function linesOf(record, others) {
  const lines = [record];
  for (const steps of others) {
    if (lines.some((line) => holds(line, steps))) continue;
    const stem = lines.findIndex((line, index) => index > 0 && holds(steps, line));
    lines[stem < 0 ? lines.length : stem] = steps;
  }
  return lines;
}

/** Looks at the point after `ply` of these moves, or as near to it as the game goes. @param {Game} game @param {Step[]} steps @returns {Game} */
export function showing(game, steps, ply = steps.length) {
  const { line, fork } = nearest(game.lines, steps);
  return { ...game, line, ply: Math.min(ply, fork), isUndoing: false };
}

/** Looks at another point of the current line. @param {Game} game @param {number} ply @returns {Game} */
export const stepped = (game, ply) => ({
  ...game,
  ply: Math.max(0, Math.min(ply, currentLine(game).length)),
  isUndoing: false,
});

/** As `stepped`, by Undo or Redo. @param {Game} game @param {number} ply @returns {Game} */
export const undone = (game, ply) => ({ ...stepped(game, ply), isUndoing: isPlaying(game) });

/** @param {Game} game @param {Step[]} steps */
export const withVariation = (game, steps, ply = steps.length) =>
  showing({ ...game, lines: linesOf(mainLine(game), [...game.lines, steps]) }, steps, ply);

/** @param {Game} game @param {Step[]} steps @param {number} ply */
const withRecord = (game, steps, ply) =>
  showing({ ...game, lines: linesOf(steps, game.lines), score: undefined }, steps, ply);

/** After a move by whoever has the turn. @param {Game} game @param {string} move */
export function moved(game, move) {
  const steps = [...pathOf(game), { move }];
  return isPlaying(game) ? withRecord(game, steps, steps.length) : withVariation(game, steps);
}

/** @param {Game} game */
export const canPromote = (game) => game.line > 0 && !winnerIn(game.start);

/** The current line becomes the record, and the record a variation. An import is the user's own game from then on. @param {Game} game */
export function promoted(game) {
  const kind = game.kind === "import" ? undefined : game.kind;
  return canPromote(game) ? withRecord({ ...game, kind }, currentLine(game), game.ply) : game;
}

/** Without the current variation, from its last fork on. @param {Game} game */
export const pruned = (game) =>
  game.line > 0 ? showing({ ...game, lines: game.lines.toSpliced(game.line, 1) }, currentLine(game), game.ply) : game;

/** @param {Game} game @param {string[]} names @returns {Game} */
export const renamed = (game, names) => ({ ...game, start: withNames(game.start, names) });

/**
 * The game with the engine playing on from the position shown. Null if that has to be another game, since it would
 * change what was played, or take the place of someone who has a name.
 * @param {Game} game
 * @param {Engine} engine
 * @returns {Game | null}
 */
export function against(game, engine) {
  const isFree = game.engine?.resting === false || !namesIn(game.start)[indexOf(engine.side)];
  return isFree && isAtEnd(game) && !isOver(game) && game.kind !== "import" ? { ...game, engine } : null;
}

/** The engine stops playing, and keeps its name if it has played. @param {Game} game @returns {Game} */
export const rested = (game) => ({
  ...game,
  engine: game.engine && mainLine(game).length > 0 ? { ...game.engine, resting: true } : undefined,
});

/** With what the engine tells of one of its lines. @param {Game} game @param {number} line @param {View} view @returns {Game} */
export function told(game, line, { start, size, moves, ply, score, complete }) {
  const known = { ...game, size, lines: game.lines.with(line, moves) };
  if (line > 0) return known;
  const final = (/** @type {Player} */ player) =>
    moves.slice(ply).reduce((sum, step) => sum + (step.player === player ? step.captures : 0), score[indexOf(player)]);
  return { ...known, start, score: complete ? [final("A"), final("B")] : undefined };
}

/** Of two reviews of the same moves, the one that proves more; or else the second. @param {Review} one @param {Review} other */
function better(one, other) {
  const reach = (/** @type {number | null} */ from) => from ?? one.moves.length + 1;
  const lead = reach(other.provenFrom) - reach(one.provenFrom) || reach(other.exactFrom) - reach(one.exactFrom);
  const [best, looks] = [lead > 0 ? one : other, Math.max(one.looks ?? 0, other.looks ?? 0)];
  return looks > (best.looks ?? 0) ? { ...best, looks } : best;
}

/** @param {Review[]} reviews @param {Review} review */
export function withReview(reviews, review) {
  const same = reviews.find(({ moves }) => moves.length === review.moves.length && holds(moves, review.moves));
  return same ? reviews.with(reviews.indexOf(same), better(same, review)) : [...reviews, review];
}

/** @param {Tree} game @param {Review[]} reviews */
export function reviewOf(game, reviews) {
  const fitting = reviews.filter((review) => holds(mainLine(game), review.moves));
  return fitting.sort((a, b) => b.moves.length - a.moves.length)[0] ?? null;
}
