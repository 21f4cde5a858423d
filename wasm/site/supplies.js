// The engine's code and its network's weights: each is fetched once, for all workers.

import { download } from "./download.js";

/**
 * After a failure, the next call tries again.
 * @template T
 * @param {string} name
 * @param {(bytes: ArrayBuffer) => T | Promise<T>} prepare
 */
function supply(name, prepare) {
  /** @type {Promise<T> | undefined} */
  let supplied;
  /** What the browser has cached may be the cause of a failure. @type {RequestCache} */
  let cache = "default";
  const load = async () => prepare(await (await download(new URL(name, import.meta.url), cache)).arrayBuffer());
  return () => {
    supplied ??= load().catch((error) => {
      [supplied, cache] = [undefined, "reload"];
      throw error;
    });
    return supplied;
  };
}

/** @type {Uint8Array | undefined} */
export let arrivedWeights;

export const compiled = supply("kamertje.wasm", (bytes) => WebAssembly.compile(bytes));

export const weights = supply("weights.safetensors", (bytes) => {
  arrivedWeights = new Uint8Array(bytes);
});
