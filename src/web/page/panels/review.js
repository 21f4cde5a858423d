// The review: a graph of the game, and its mistakes.

import { percent } from "../board/values.js";
import { byId, classes, dataAt, fill, html, onClick, refill } from "../dom.js";
import { change } from "../game/actions.js";
import { findPuzzlesIn } from "../game/batch.js";
import { opponentOf } from "../game/heading.js";
import { nameOf, storyOf, who } from "../game/names.js";
import { puzzlesIn } from "../game/puzzles.js";
import { mainLine } from "../game/record.js";
import { isReviewCurrent, judgedAlong, showReviewed, startReview, stopReview } from "../game/review.js";
import { nextPuzzle } from "../game/solving.js";
import { whatIf } from "../game/whatif.js";
import { state, tell, watch } from "../state.js";
import { inLanguage, say } from "../words.js";
import { prose } from "./prose.js";

/** The share of the graph's height that a sure win takes. The lead of a proven one comes on top. */
const SURE = 0.6;

/** The moves that are listed under a heading that unfolds, by its id. @type {Record<string, (move: Judged) => unknown>} */
const FOLDED = { doubts: (move) => move.mistake?.proven === false, "thrown-away": (move) => move.thrownAway };

/** Who is ahead after a move, how high its bar is, and that in words. @param {Judged} judged @param {number} largest */
function standingAfter({ player, outcome, lead, chance }, largest) {
  if (outcome === "tie") return { leader: null, height: 0, verdict: say("tie") };
  if (outcome) {
    const [leader, by] = [outcome === "win" ? player : opponentOf(player), Math.abs(lead ?? 0)];
    const verdict = say("wins", who(leader)) + (by ? ` (+${by})` : "");
    return { leader, height: SURE + ((1 - SURE) * by) / largest, verdict };
  }
  if (chance === undefined) return { leader: null, height: 0, verdict: say("unproven") };
  const leader = chance >= 0.5 ? player : opponentOf(player);
  const verdict = say("chance-for", { ...who(leader), chance: percent(Math.max(chance, 1 - chance)) });
  return { leader, height: SURE * Math.abs(2 * chance - 1), verdict };
}

/** @param {Judged[]} moves */
function columns(moves) {
  const largest = Math.max(1, ...moves.map((move) => Math.abs(move.lead ?? 0)));
  const { view } = state;
  const current = judgedAlong(view.moves).length >= view.ply ? view.ply : 0;
  return moves.map((move, index) => {
    const { leader, height, verdict } = standingAfter(move, largest);
    const bar = html("i", { class: classes(leader, !move.outcome && "estimate") });
    bar.style.height = `${48 * height}%`;
    const isUnknown = !move.outcome && move.chance === undefined;
    const kind = classes(isUnknown && "unknown", move.mark === "??" && "blunder", index + 1 === current && "current");
    return html("div", { class: kind, title: `${index + 1}. ${move.move}: ${verdict}`, "data-ply": index + 1 }, bar);
  });
}

/** Only the one on the board is told in full. @param {Judged} judged @param {number} index */
function mistakeRow({ move, player, mark, mistake, thrownAway }, index) {
  const told = mistake ?? thrownAway;
  if (!told) return [];
  const { view } = state;
  const isCurrent = view.ply === index && judgedAlong(view.moves).length >= index;
  const row = html(
    "button",
    { type: "button", class: classes("row-button", player), "data-ply": index, "aria-current": isCurrent || null },
    html("span", { class: classes("title", mistake?.proven && "blunder") }, `${index + 1}. ${move}${mark}`),
    html("bdi", { class: "side" }, nameOf(player)),
    html(
      "span",
      { class: classes("told", mistake && !mistake.proven && "unproven") },
      ...prose(inLanguage(isCurrent ? told.text : told.name)),
    ),
    !isCurrent && html("span", { class: "link" }, say("show-move")),
  );
  return [row, isCurrent && html("button", { type: "button", class: "wide", "data-refute": move }, say("refute"))];
}

function draw() {
  const { review, reviewing, game, draft, batch } = state;
  byId("review").hidden = !(review || reviewing) || !!draft;
  byId("review").ariaBusy = String(reviewing || !!batch);
  byId("start-review").hidden = mainLine(game).length === 0 || reviewing || isReviewCurrent();
  byId("look-deeper").hidden = !reviewing && (!isReviewCurrent() || review?.exactFrom === 1);
  byId("look-deeper").textContent = reviewing ? say("stop-looking") : say("look-deeper");
  const moves = review?.moves ?? [];
  fill(byId("graph"), columns(moves));
  byId("graph-top").textContent = nameOf("A");
  byId("graph-bottom").textContent = nameOf("B");
  byId("graph-key").hidden = moves.every((move) => move.outcome);
  fill(byId("review-summary"), review ? prose(storyOf(review)) : ["…"]);
  const rows = (/** @type {(move: Judged) => unknown} */ isListed) =>
    moves.flatMap((move, index) => (isListed(move) ? mistakeRow(move, index) : []));
  const isProven = (/** @type {Judged} */ move) => move.mistake?.proven;
  refill(byId("mistakes"), rows(isProven));
  for (const [id, isListed] of Object.entries(FOLDED)) {
    const count = moves.filter(isListed).length;
    refill(byId(`${id}-list`), rows(isListed));
    byId(id).hidden = count === 0;
    byId(`${id}-count`).textContent = id === "doubts" ? say("doubts", { count }) : say("thrown-away", { count });
  }
  byId("learn").hidden = !review;
}

/** The game's own puzzles. */
async function learn() {
  // A game that came by a link is kept from now on, as its puzzles are.
  await change((game) => game);
  const { id } = state.game;
  const choice = { own: true, game: id };
  await findPuzzlesIn([state.game]);
  if (state.game.id !== id) return;
  if ((await puzzlesIn(choice)).length > 0) nextPuzzle(choice);
  else if (!state.message && !state.isUnkept) tell("note", () => say("no-puzzles"));
}

/** A mistake leads to just before it, where the board shows what was better. @param {Event} event */
function follow(event) {
  const [ply, move] = [dataAt(event, "ply"), dataAt(event, "refute")];
  if (ply) showReviewed(Number(ply));
  if (move) whatIf(move);
}

export function startReviewPanel() {
  watch(["view", "draft", "review", "reviewing", "batch", "language"], draw);
  onClick("start-review", async () => {
    await startReview();
    byId("review").focus({ preventScroll: true });
    byId("review").scrollIntoView({ block: "start" });
  });
  onClick("look-deeper", () => (state.reviewing ? stopReview() : startReview()));
  onClick("learn", learn);
  for (const id of ["graph", "mistakes", "doubts-list", "thrown-away-list"]) byId(id).addEventListener("click", follow);
}
