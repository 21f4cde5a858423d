// All that the page shows, and who is told when it changes.

import { keptGames } from "./game/library.js";
import { isAtEnd, isInPlay } from "./game/record.js";
import { newId, read, write } from "./storage.js";

const PREFERENCES_KEY = "kamertje";
const LINGER_MS = 120;

/** Comes with the page, so that the board can be used before the engine answers. @type {{about: About, view: View}} */
export const shipped = await (await fetch(new URL("start.json", import.meta.url))).json();

const preferences = {
  /** @type {Language} */
  language: navigator.languages.find((tag) => /^(en|nl)\b/.test(tag))?.startsWith("nl") ? "nl" : "en",
  /** @type {"light" | "dark" | null} Null follows the system. */
  theme: null,
  /** Whether to analyse outside a match. */
  analysing: true,
  /** @type {"margin" | "nimstring"} */
  values: "margin",
  /** @type {"boxes" | "coins"} */
  look: "boxes",
  showsParts: false,
  showsOwners: false,
  /** When a backup was last saved, and when one was last offered. */
  backedUp: 0,
  offered: 0,
};

const isFirstVisit = location.hash.length <= 1 && keptGames().length === 0;

const session = {
  /** @type {Game} */
  game: { id: newId(), start: shipped.view.start, lines: [[]], line: 0, ply: 0, kind: "match" },
  /** The game at its current move. */
  view: shipped.view,
  /** Whether the game in the address has yet to arrive. */
  opening: !isFirstVisit,
  /** Whether the ways in are on show. */
  welcome: isFirstVisit,
  /** Whether the browser had no room for the game or its review. */
  isUnkept: false,
  /** How often this tab has stored some work. */
  writes: 0,
  /** @type {string[]} Moves that were tapped, and that the engine has yet to judge. */
  pending: [],
  /** @type {View | null} The position that is being set up. */
  draft: null,
  /** Whether set-up is about the outline, instead of the lines. */
  painting: false,
  /** Whether to analyse during this match. Only a player switches it on. */
  helped: false,
  /** Whether the analysis of this one position was asked for. */
  hinted: false,
  /** @type {Analysis | null} */
  analysis: null,
  searching: false,
  /** @type {number | null} The sentence of the advice that the user chose to see on the board. */
  reason: null,
  allReasons: false,
  /** Whether a tap on a line asks what comes of it, instead of drawing it. */
  asking: false,
  /** @type {WhatIf | null} */
  whatIf: null,
  /** @type {View | null} The game as far as the line of `whatIf` is shown. */
  preview: null,
  /** Whether the openings of My games are on show. */
  exploring: false,
  /** Spent on this puzzle. */
  effort: { tries: 0, hints: 0 },
  /** @type {Batch | null} */
  batch: null,
  /** @type {Review | null} */
  review: null,
  reviewing: false,
  /** @type {string | null} The move under the pointer or the keyboard's focus. */
  pointed: null,
  /** @type {Message | null} */
  message: null,
  /** @type {Trouble | null} */
  trouble: null,
};

/** @type {typeof preferences & typeof session} */
export const state = { ...preferences, ...read(PREFERENCES_KEY), ...session };

/** @typedef {typeof state} State */

/** @type {{keys: (keyof State)[], react: () => void}[]} */
const watchers = [];

/** @param {(keyof State)[]} keys @param {() => void} react Runs now, and whenever one of `keys` changes. */
export function watch(keys, react) {
  watchers.push({ keys, react });
  react();
}

/** What decides whether there is an analysis to show. @type {(keyof State)[]} */
export const ANALYSIS_SWITCHES = ["view", "analysing", "helped", "hinted", "draft", "opening"];

/**
 * Like `watch`, also for the position and its analysis. It gives a new analysis a moment to arrive, so that
 * what it draws does not blink at each move.
 * @param {(keyof State)[]} keys
 * @param {() => void} draw
 */
export function watchAnalysis(keys, draw) {
  let timer = 0;
  watch([...ANALYSIS_SWITCHES, "analysis", ...keys], () => {
    window.clearTimeout(timer);
    if (showsAnalysis() && !state.analysis) timer = window.setTimeout(draw, LINGER_MS);
    else draw();
  });
}

/** @param {Partial<State>} changes */
export function update(changes) {
  const before = { ...state };
  Object.assign(state, changes);
  const chosen = Object.entries(changes).filter(([key]) => key in preferences);
  if (chosen.length > 0) write(PREFERENCES_KEY, { ...read(PREFERENCES_KEY), ...Object.fromEntries(chosen) });
  const concerned = watchers.filter(({ keys }) => keys.some((key) => before[key] !== state[key]));
  for (const { react } of concerned) react();
}

/** @param {Message["kind"]} kind @param {Phrase} text @param {Message["action"]} [action] */
export const tell = (kind, text, action) => update({ message: { kind, text, action } });

/** What is on the board. */
export const shownView = () => state.draft ?? state.view;

/** The engine, while it plays a side. */
export const opponent = () => (state.game.engine?.resting ? undefined : state.game.engine);

/** Anywhere else, the user may try moves for both sides. */
export function isEnginesTurn() {
  const { game, view, draft } = state;
  const isSeated = game.task || (isInPlay(game) && isAtEnd(game));
  return !!isSeated && !draft && !view.finished && view.turn === opponent()?.side;
}

const isMatch = () => !!opponent() || state.game.kind === "match";

export const isAnalysing = () => (isMatch() ? state.helped : state.analysing);

/** @param {boolean} isOn */
export const setAnalysing = (isOn) => update({ [isMatch() ? "helped" : "analysing"]: isOn, hinted: false });

export const showsAnalysis = () => !state.draft && !state.opening && (isAnalysing() || state.hinted);

/** The sentence that the board shows: the chosen one, or else the first reason that is about boxes. */
export function currentReason() {
  const advice = state.analysis?.advice ?? [];
  return advice[state.reason ?? -1] ?? advice.find((own) => own.role === "reason" && own.points.boxes.length > 0);
}
