// The engine in WebAssembly, under Node. WASM names the module, and REFERENCE more files of known answers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { startEngine } from "./site/engine.js";

const module = new WebAssembly.Module(readFileSync(process.env.WASM ?? ""));
const weights = readFileSync(new URL("../src/estimate/network/weights.safetensors", import.meta.url));
const engine = startEngine(module, 64, () => weights);

/** The replies of all rounds. @param {string} route @param {string | Uint8Array} text @param {object} [flags] */
function replies(route, text, flags = { time: "1h" }) {
  const job = { route, flags, input: Buffer.from(text) };
  const all = [engine({ ...job, round: 0 })];
  while (all.at(-1)?.goes_on) all.push(engine({ ...job, round: all.length }));
  return all;
}

/** @param {Parameters<typeof replies>} request */
const answer = (...request) => replies(...request).at(-1)?.answer;

test("it values and solves the empty 3x3 board", () => {
  assert.equal(answer("value", "3x3").nimstring, "*2");
  assert.equal(answer("solve", "3x3").margin, -3);
});

test("it reads bytes as a file, and says where they are wrong", () => {
  assert.equal(answer("game", Buffer.from("\ufeff2x1\r\na1-b1")).position, "2x1:0010000:B");
  assert.match(replies("game", "2x1\na1-b2")[0]?.refusal.error, /^line 2: /);
  assert.match(replies("nothing", "2x1")[0]?.refusal.error, /no such route/);
});

test("a search out of reach answers after each round, until its time is up", () => {
  const stops = replies("solve", "9x9", { time: "400ms" }).map((reply) => reply.answer.stopped);
  assert.deepEqual(stops, ["time", "time", "time"]);
});

test("a move takes its time in one round, after a glance that gives none", () => {
  const [glance, move, ...more] = replies("move", "5x5", { time: "100ms" });
  assert.deepEqual([glance, more], [{ answer: null, goes_on: true }, []]);
  assert.match(move?.answer.move, /^[a-f]\d-[a-f]\d$/);
});

test("the weights are asked for once, and only by a search that needs them", () => {
  let asked = 0;
  const own = startEngine(module, 16, () => {
    asked += 1;
    return weights;
  });
  const ask = (/** @type {string} */ route, /** @type {string} */ text, flags = {}) =>
    own({ route, flags, input: Buffer.from(text), round: 0 }).answer;
  // Not `analyze`, which asks the network for a trap in a lost game, and for a move when it is short of time.
  assert.ok(ask("game", "5x5") && ask("solve", "1x1", { time: "1h" }));
  assert.equal(asked, 0);
  assert.ok(ask("analyze", "5x5") && ask("analyze", "6x6"));
  assert.equal(asked, 1);
});

test("the longest lines of play fit on the stack", () => {
  const ladder = (/** @type {number} */ coins) =>
    `graph:${Array.from({ length: coins }, (_, coin) => `0-${coin + 1},0-${coin + 1},${coin}-${coin + 1}`)}`;
  for (const position of ["25x25", ladder(430), ladder(3000)]) {
    for (const route of ["value", "solve", "analyze", "hint"]) assert.ok(answer(route, position, { time: "400ms" }));
  }
});

const own = ["small", "graphs", "midgame"].map((set) => new URL(`../tests/search/data/${set}.jsonl`, import.meta.url));
for (const file of [...own, ...(process.env.REFERENCE?.split(" ").filter(Boolean) ?? [])]) {
  test(`it gives the answers of ${file}`, () => {
    for (const known of readFileSync(file, "utf8").trim().split("\n")) {
      const { position, nimstring, margin, moves } = JSON.parse(known);
      const flags = { time: "1h", moves: moves !== undefined };
      const [valued, solved] = ["value", "solve"].map((route) => answer(route, position, flags));
      assert.deepEqual([valued.nimstring, solved.margin], [nimstring, margin], position);
      if (!moves) continue;
      /** @param {{move: string, nimstring: string}} after @param {number} index */
      const found = ({ move, nimstring }, index) => [move, [nimstring, solved.moves[index].margin]];
      assert.deepEqual(Object.fromEntries(valued.moves.map(found)), moves, position);
    }
  });
}
