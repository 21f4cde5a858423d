// A worker that does rounds one after another.
//
// A busy worker hears no message, and memory can be shared with it only under special headers. So a round that
// nobody waits for is stopped by ending its worker, and the next round starts a new one, with an empty table.

import { arrivedWeights, compiled, weights } from "./supplies.js";

/** @import { Job, Reply } from "./engine.js" */

/** An unwanted round that ends within this time keeps its worker. */
const GRACE_MS = 150;

/** @param {number} mebibytes For the engine's tables. */
export function lane(mebibytes) {
  /** @type {Worker | undefined} */
  let worker;
  let hasWeights = false;
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();

  /** @param {WebAssembly.Module} module */
  function start(module) {
    const started = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    started.postMessage({ module, mebibytes });
    hasWeights = false;
    return started;
  }

  /** @param {Job} job @param {AbortSignal} [signal] @returns {Promise<Reply>} */
  async function run(job, signal) {
    const module = await compiled();
    signal?.throwIfAborted();
    worker ??= start(module);
    const [own, over] = [worker, new AbortController()];
    try {
      return await new Promise((resolve, reject) => {
        own.onmessage = ({ data }) => resolve(data);
        own.onerror = (event) => {
          event.preventDefault();
          reject(new Error(`the engine failed: ${event.message ?? "it did not start"}`));
        };
        const giveUp = () => setTimeout(() => reject(signal?.reason), GRACE_MS);
        signal?.addEventListener("abort", giveUp, { signal: over.signal });
        own.postMessage({ job, weights: hasWeights ? undefined : arrivedWeights });
        hasWeights = !!arrivedWeights;
      });
    } catch (error) {
      own.terminate();
      worker = undefined;
      throw error;
    } finally {
      over.abort();
    }
  }

  /** @type {typeof run} */
  function inTurn(job, signal) {
    const reply = last.then(() => run(job, signal));
    last = reply.catch(() => {});
    return reply;
  }

  /** A round that needs the weights waits for them outside the queue. @type {typeof run} */
  return async (job, signal) => {
    const reply = await inTurn(job, signal);
    return reply.lacks_weights ? weights().then(() => inTurn(job, signal)) : reply;
  };
}
