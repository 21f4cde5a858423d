// Fetches the engine, has the whole site kept for use without a network, and says when that is done.

import { html } from "./dom.js";
import { watch } from "./state.js";
import { compiled, weights } from "./supplies.js";
import { say } from "./words.js";

const FIRST_PAUSE_MS = 2000;
const SHOWN_MS = 8000;

/** The board needs only the code, so that has the line to itself. The page reports a failure when it needs either. */
const fetchEngine = () => compiled().then(weights);

async function keepSite() {
  // In this order the engine is downloaded once.
  await fetchEngine();
  const registration = await navigator.serviceWorker.register(new URL("../service-worker.js", import.meta.url));
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker?.state !== "activated") {
    if (!worker || worker.state === "redundant") throw new Error("a file of the offline copy did not arrive");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

/** @param {number} pause @returns {Promise<void>} */
const persist = (pause) =>
  keepSite().catch(async (error) => {
    console.warn(error);
    await new Promise((resolve) => {
      setTimeout(resolve, pause);
      addEventListener("online", resolve, { once: true });
    });
    return persist(2 * pause);
  });

function announce() {
  const note = document.body.appendChild(html("p", { id: "offline-ready", role: "status" }));
  // A screen reader reads a status that changes, and not one that appears.
  setTimeout(() => watch(["language"], () => note.replaceChildren(say("site-ready"))), 100);
  setTimeout(() => note.remove(), SHOWN_MS);
}

// Without HTTPS there are no service workers.
if (navigator.serviceWorker) {
  const wasKept = !!navigator.serviceWorker.controller;
  persist(FIRST_PAUSE_MS).then(() => wasKept || announce());
} else fetchEngine().catch(console.warn);
