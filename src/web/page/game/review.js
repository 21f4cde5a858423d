// The review of the game's record. It holds for a variation too, as far as that goes along.

import * as api from "../api.js";
import { state, update, watch } from "../state.js";
import { bestReview, browse, change } from "./actions.js";
import { withNames } from "./heading.js";
import { report } from "./keeping.js";
import { keepReview } from "./library.js";
import { STAND_INS } from "./names.js";
import { isInPlay, mainLine, recordOf, shared, showing } from "./record.js";
import { slot } from "./searches.js";

/** @param {ReviewedMove} reviewed @returns {Judged} */
function judged({ move, player, played, possible, mistake, thrown_away: thrownAway }) {
  const isTurn = played.outcome !== null && possible.outcome !== null && played.outcome !== possible.outcome;
  const mark = isTurn ? "??" : thrownAway ? "?" : mistake ? "?!" : undefined;
  return {
    move,
    player,
    outcome: played.outcome ?? undefined,
    lead: played.final_lead ?? undefined,
    chance: played.chance ?? undefined,
    mark,
    better: (mistake ?? thrownAway)?.better,
    mistake: mistake ?? undefined,
    thrownAway: thrownAway ?? undefined,
  };
}

/** What the page shows and keeps of the engine's answer. @param {Reviewed} answer @returns {Review} */
export function reviewFrom({ moves, exact_from: exactFrom, proven_from: provenFrom, text, digest }) {
  return { moves: moves.map(judged), exactFrom, provenFrom, text, digest: /** @type {Digest} */ (digest) };
}

/** The record, as it is sent to be reviewed. @param {Game} game */
export const toReview = (game) => recordOf(withNames(game.start, STAND_INS), mainLine(game));

/** Whether the review is of the whole game as it is now. */
export function isReviewCurrent() {
  const [moves, main] = [state.review?.moves ?? [], mainLine(state.game)];
  return main.length > 0 && moves.length === main.length && shared(moves, main) === main.length;
}

/** The review's word on each move of a line, as far as it has one. @param {Step[]} steps */
export const judgedAlong = (steps) => state.review?.moves.slice(0, shared(state.review.moves, steps)) ?? [];

/** The mistake that was made in the position on the board. */
export function mistakeAhead() {
  const { view, review, draft } = state;
  const isOnTrack = review && !draft && shared(review.moves, view.moves) >= view.ply;
  const next = isOnTrack ? review.moves[view.ply] : undefined;
  return next?.mark ? next : undefined;
}

/** Goes to a point of the reviewed game. @param {number} ply */
export const showReviewed = (ply) => browse((game) => showing(game, mainLine(game), ply));

const search = slot();

/** Each look may take twice as long as the one before, since the engine may have lost what that one found. */
const FIRST_SECONDS = 20;
const MOST_DOUBLINGS = 5;

export function stopReview() {
  search();
  update({ reviewing: false });
}

export async function startReview() {
  // A game that came by a link is kept from now on, as its review is.
  await change((game) => game);
  const { game } = state;
  const looks = isReviewCurrent() ? (state.review?.looks ?? 0) + 1 : 0;
  const take = (/** @type {Reviewed} */ answer) => {
    const review = { ...reviewFrom(answer), looks };
    const isKept = report(keepReview(game.id, review));
    update({ review: bestReview(state.game, review), isUnkept: state.isUnkept || !isKept });
  };
  update({ reviewing: true, helped: state.helped || (state.analysing && !isInPlay(game)) });
  search(
    (signal) => api.review(toReview(game), signal, take, `${FIRST_SECONDS * 2 ** Math.min(looks, MOST_DOUBLINGS)}s`),
    () => update({ reviewing: false }),
  );
}

export function stopReviewWithItsGame() {
  let { id } = state.game;
  watch(["game"], () => {
    if (state.game.id === id) return;
    id = state.game.id;
    stopReview();
  });
}
