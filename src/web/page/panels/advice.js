// The verdict, the advice with its reasons, and the candidates while nothing is proven.

import { percent } from "../board/values.js";
import { byId, classes, dataAt, fill, find, html, onClick, refill, set } from "../dom.js";
import { opponentOf } from "../game/heading.js";
import { who } from "../game/names.js";
import { closeWhatIf, whatIf } from "../game/whatif.js";
import {
  ANALYSIS_SWITCHES,
  currentReason,
  isAnalysing,
  setAnalysing,
  showsAnalysis,
  state,
  update,
  watch,
  watchAnalysis,
} from "../state.js";
import { inLanguage, say } from "../words.js";
import { badge, prose } from "./prose.js";

const FIRST_REASONS = 2;

/** @param {Analysis} analysis */
function verdict({ outcome, turn, chance }) {
  if (outcome) {
    const headline = outcome === "tie" ? say("tie") : say("wins", who(outcome === "win" ? turn : opponentOf(turn)));
    return [html("strong", {}, headline), badge("best", say("proven"))];
  }
  if (chance === null) return [html("strong", {}, say("open")), badge("estimate", say("unproven"))];
  const headline = say("chance-for", { ...who(turn), chance: percent(chance) });
  return [html("strong", {}, headline), badge("estimate", say("estimate"))];
}

/** One that points at something can be chosen. @param {Advice} advice @param {number} index */
function sentence(advice, index) {
  const kind = classes(advice.role, !advice.proven && "unproven");
  const { lines, boxes } = advice.points;
  const choice = lines.length + boxes.length > 0 ? { role: "button", tabindex: 0, "data-reason": index } : {};
  return html("span", { class: kind, ...choice }, ...prose(inLanguage(advice.text)));
}

const reasonsIn = (/** @type {Advice[]} */ advice) => advice.filter((own) => own.role === "reason");

/** Each reason is a paragraph of its own, and the notes come last. @param {Advice[]} advice */
function paragraphs(advice) {
  const paragraph = (/** @type {Advice[]} */ own) =>
    own.length > 0 && html("p", {}, ...own.flatMap((one) => [sentence(one, advice.indexOf(one)), " "]));
  const withRole = (/** @type {Advice["role"]} */ role) => paragraph(advice.filter((own) => own.role === role));
  const reasons = reasonsIn(advice).slice(0, state.allReasons ? Infinity : FIRST_REASONS);
  return [withRole("move"), ...reasons.map((reason) => paragraph([reason])), withRole("result"), withRole("note")];
}

/** @param {Analysis["trap"] | undefined} trap */
const trapParagraph = (trap) => !!trap && html("p", {}, ...prose(inLanguage(trap.text)));

function markReason() {
  for (const own of byId("advice").querySelectorAll("[data-reason]")) {
    own.ariaPressed = String(state.analysis?.advice[Number(own.getAttribute("data-reason"))] === currentReason());
  }
}

/** @param {Candidate} candidate */
function candidateRow({ move, outcome, chance, line, visits, expected_score: score }) {
  const worth = outcome ? badge("fact", say("outcome", { outcome })) : badge("estimate", percent(chance ?? 0.5));
  const row = { type: "button", class: "row-button", "data-candidate": move };
  const format = (/** @type {number} */ boxes) => boxes.toLocaleString(state.language, { minimumFractionDigits: 1 });
  const expected =
    score && html("span", { class: "expected", title: say("expected-score") }, `≈${score.map(format).join("–")}`);
  const search = html("small", {}, [say("visits", { count: visits }), line.join(" ")].filter(Boolean).join(" · "));
  return html("button", row, html("span", { class: "title" }, move), worth, expected, search);
}

function draw() {
  const { analysis, searching, view, draft, game } = state;
  const isShown = showsAnalysis();
  const card = set(byId("analysis"), { "aria-busy": searching, class: classes("card", isShown && "shown") });
  card.hidden = !!draft || state.welcome || (!!game.task && !isShown);
  byId("hint").hidden = isShown || view.finished;
  byId("ask").hidden = !isShown || view.finished || !!game.task;
  byId("findings").hidden = !isShown || view.finished;
  const waiting = [html("strong", {}, view.finished ? say("game-over") : "…")];
  fill(byId("verdict"), !isShown ? [] : analysis && !view.finished ? verdict(analysis) : waiting);
  refill(byId("advice"), [...paragraphs(analysis?.advice ?? []), trapParagraph(analysis?.trap)]);
  refill(byId("candidates"), analysis?.candidates.map(candidateRow) ?? []);
  byId("owners").hidden = !!game.task;
  byId("show-line").hidden = !analysis?.line.length || !!game.task;
  const count = reasonsIn(analysis?.advice ?? []).length - FIRST_REASONS;
  byId("more-reasons").hidden = count <= 0;
  byId("more-reasons").textContent = state.allReasons ? say("fewer-reasons") : say("more-reasons", { count });
  markReason();
}

/** @param {Event} event */
function chooseReason(event) {
  const reason = dataAt(event, "reason");
  if (reason) update({ reason: Number(reason) });
}

export function startAdvice() {
  const toggle = find("analysing", HTMLInputElement);
  toggle.addEventListener("change", () => setAnalysing(toggle.checked));
  watch(ANALYSIS_SWITCHES, () => {
    toggle.checked = isAnalysing();
  });
  onClick("hint", () => {
    update({ hinted: true });
    byId("findings").focus({ preventScroll: true });
  });
  onClick("ask", () => (state.asking ? closeWhatIf() : update({ asking: true })));
  onClick("more-reasons", () => update({ allReasons: !state.allReasons }));
  onClick("show-line", () => state.analysis?.best && whatIf(state.analysis.best));
  for (const kind of ["pointerover", "focusin", "click"]) byId("advice").addEventListener(kind, chooseReason);
  byId("candidates").addEventListener("click", (event) => whatIf(dataAt(event, "candidate") ?? ""));
  byId("candidates").addEventListener("pointerover", (event) => update({ pointed: dataAt(event, "candidate") }));
  byId("candidates").addEventListener("pointerleave", () => update({ pointed: null }));
  watchAnalysis(["welcome", "searching", "allReasons", "language"], draw);
  watch(["reason"], markReason);
  watch(["asking"], () => set(byId("ask"), { "aria-pressed": state.asking }));
}
