// The host's half of the WebAssembly door; the other is ../src/lib.rs.

/**
 * @typedef {{route: string, flags: object, input: Uint8Array, round: number}} Job
 * @typedef {{refusal?: any, answer?: any, goes_on?: boolean, lacks_weights?: boolean}} Reply
 * @typedef {object} Door
 * @property {WebAssembly.Memory} memory
 * @property {(mebibytes: number) => void} start
 * @property {(length: number) => number} mailbox
 * @property {(number: number) => number} round
 */

/**
 * Starts an engine, and gives the function that does one round of a request. After it has thrown, it is of no use.
 * @param {WebAssembly.Module} module
 * @param {number} mebibytes For the tables.
 * @param {() => Uint8Array} weights Gives the network's file, when a search first needs that.
 * @returns {(job: Job) => Reply}
 */
export function startEngine(module, mebibytes, weights) {
  const host = {
    now: () => performance.now(),
    post_weights: () => {
      const bytes = weights();
      mailbox(bytes.length).set(bytes);
    },
  };
  const { exports } = new WebAssembly.Instance(module, { host });
  const door = /** @type {Door} */ (/** @type {unknown} */ (exports));
  const mailbox = (/** @type {number} */ length) => {
    // The address is unsigned, and the call may replace the memory's buffer.
    const address = door.mailbox(length) >>> 0;
    return new Uint8Array(door.memory.buffer, address, length);
  };
  door.start(mebibytes);
  return ({ route, flags, input, round }) => {
    const given = Object.entries(flags).filter(([, value]) => value !== undefined);
    const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
    const head = new TextEncoder().encode(`${route}\n${query}\n`);
    const request = mailbox(head.length + input.length);
    request.set(head);
    request.set(input, head.length);
    return JSON.parse(new TextDecoder().decode(mailbox(door.round(round))));
  };
}
