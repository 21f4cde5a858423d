// The time of one native thread over that of WebAssembly, which works in rounds as it does for the page.
// Usage: node wasm/speed.js PROGRAM MODULE

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { startEngine } from "./site/engine.js";

const [program = "", file = ""] = process.argv.slice(2);
const module = new WebAssembly.Module(readFileSync(file));
const weights = readFileSync(new URL("../src/estimate/network/weights.safetensors", import.meta.url));
const positions = readFileSync(new URL("../benches/speed/data/speed-margin.jsonl", import.meta.url), "utf8");

/** The seconds that `work` takes. @param {() => unknown} work */
function timed(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** @param {string} position */
function solve(position) {
  const engine = startEngine(module, 256, () => weights);
  const job = { route: "solve", flags: { time: "1h" }, input: Buffer.from(position), round: 0 };
  while (engine(job).goes_on) job.round += 1;
}

let [native, wasm] = [0, 0];
for (const line of positions.trim().split("\n")) {
  const { position } = JSON.parse(line);
  native += timed(() => execFileSync(program, ["solve", position, "--threads", "1", "--memory", "256MiB"]));
  wasm += timed(() => solve(position));
}
console.log(
  `native ${native.toFixed(2)} s, WebAssembly ${wasm.toFixed(2)} s: ${(native / wasm).toFixed(2)} of the speed`,
);
