// The switches, the shortcuts, the menu, and the words in the page's fixed parts.

import { byId, dataAt, find, onClick, set } from "./dom.js";
import { play, redo, step, undo } from "./game/actions.js";
import { hint } from "./game/solving.js";
import { closeWhatIf, stepWhatIf } from "./game/whatif.js";
import { isAnalysing, setAnalysing, state, update, watch } from "./state.js";
import { ignoreSecondTaps } from "./taps.js";
import { labelPage } from "./words.js";

/** @import { State } from "./state.js" */

/** Ties the radio buttons of this name to the state. @param {"look" | "values" | "language"} name */
function bindChoice(name) {
  for (const radio of document.getElementsByName(name)) {
    if (!(radio instanceof HTMLInputElement)) continue;
    radio.addEventListener("change", () => update(/** @type {Partial<State>} */ ({ [name]: radio.value })));
    // After a click the arrow keys are for the game again.
    radio.addEventListener("click", (event) => event.detail > 0 && radio.blur());
    watch([name], () => {
      radio.checked = state[name] === radio.value;
    });
  }
}

/** @param {string} id @param {"showsParts" | "showsOwners"} name */
function bindSwitch(id, name) {
  const box = find(id, HTMLInputElement);
  box.checked = state[name];
  box.addEventListener("change", () => update({ [name]: box.checked }));
}

/** On a small screen the menu folds away, also once something in it is chosen. */
function bindMenu() {
  const toggle = byId("menu-toggle");
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element) || target.closest("#settings")) return;
    toggle.ariaExpanded = String(toggle.contains(target) && toggle.ariaExpanded !== "true");
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") toggle.ariaExpanded = "false";
  });
}

/** Through the line of a what-if, or else through the game. @param {number} moves */
const stepBy = (moves) => stepWhatIf(moves) || step((ply) => ply + moves);

/** @type {Record<string, () => unknown>} */
const SHORTCUTS = {
  ArrowLeft: () => stepBy(-1),
  ArrowRight: () => stepBy(1),
  Home: () => stepBy(-Infinity),
  End: () => stepBy(Infinity),
  "Control+z": undo,
  "Control+Z": redo,
  "Control+y": redo,
  a: () => (state.game.task ? hint() : setAnalysing(!isAnalysing())),
  b: () => !state.game.task && state.analysis?.best && play(state.analysis.best),
  c: () => update({ look: state.look === "boxes" ? "coins" : "boxes" }),
  h: () => (state.game.task ? hint() : update({ hinted: !isAnalysing() })),
  n: () => update({ values: state.values === "margin" ? "nimstring" : "margin" }),
  w: () => (state.asking ? closeWhatIf() : update({ asking: !state.game.task && !state.draft })),
  Escape: closeWhatIf,
  "?": () => find("keys-dialog", HTMLDialogElement).showModal(),
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target, key } = event;
  const owners = `select, [data-typed]${key.startsWith("Arrow") ? ", [type=radio]" : ""}`;
  if (event.defaultPrevented || event.altKey || (target instanceof Element && target.closest(owners))) return;
  if (document.querySelector("dialog[open]")) return;
  const action = SHORTCUTS[event.ctrlKey || event.metaKey ? `Control+${key}` : key];
  if (!action) return;
  event.preventDefault();
  action();
}

function toggleTheme() {
  const isDark = state.theme ? state.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  update({ theme: isDark ? "light" : "dark" });
}

export function startControls() {
  watch(["language"], labelPage);
  watch(["theme"], () => set(document.documentElement, { "data-theme": state.theme }));
  for (const name of /** @type {const} */ (["look", "values", "language"])) bindChoice(name);
  bindSwitch("shows-parts", "showsParts");
  bindSwitch("shows-owners", "showsOwners");
  bindMenu();
  ignoreSecondTaps("#board, #steps, #graph, label, input, select");
  onClick("theme", toggleTheme);
  onClick("open-keys", () => find("keys-dialog", HTMLDialogElement).showModal());
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("click", (event) => dataAt(event, "closes") && dialog.close());
  }
  document.addEventListener("keydown", onKey);
}
