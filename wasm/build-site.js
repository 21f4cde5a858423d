// Writes the static site: the page as the program serves it, with the files of site/ among its own, and top/ above.
// Usage: node wasm/build-site.js PROGRAM MODULE DIRECTORY

import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { gzipSync } from "node:zlib";
import { rescue } from "./rescue.js";

/** What a first visit may load, compressed, besides the weights, which come once the board works. */
const MOST_BYTES = 1_500_000;
const WEIGHTS = "weights.safetensors";
const WORKER = "service-worker.js";

/** @typedef {Map<string, Buffer>} Files */

const here = (/** @type {string} */ path) => new URL(path, import.meta.url);

/** The page's files, those that the program makes included. @param {string} program @returns {Promise<Files>} */
async function served(program) {
  const server = spawn(program, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  try {
    await once(server, "spawn");
    const address = String(await once(server.stdout, "data")).match(/http:\S+/)?.[0];
    const sources = readdirSync(here("../src/web/page"), { recursive: true, encoding: "utf8" });
    const files = new Map();
    for (const name of [...sources.filter((name) => /\.(?!ts$)\w+$/.test(name)).sort(), "start.json", "words.json"]) {
      const response = await fetch(address + name);
      if (!response.ok) throw new Error(`${program} does not serve ${name}; is it built from these sources?`);
      files.set(name, Buffer.from(await response.arrayBuffer()));
    }
    return files;
  } finally {
    server.kill();
  }
}

/** The script that stands in each page. @param {Files} own */
function rescueScript(own) {
  const catalogue = JSON.parse(String(own.get("words.json")));
  const wordsIn = (/** @type {Language} */ language) => {
    const say = (/** @type {string} */ id) => catalogue[language][id].join("");
    return { text: say("site-broken"), button: say("try-again") };
  };
  return `(${rescue})(${JSON.stringify({ en: wordsIn("en"), nl: wordsIn("nl") })})`;
}

/**
 * A page that takes its scripts, styles and pictures from the version's folder.
 * @param {string} name
 * @param {string} html
 * @param {string} version
 * @param {string} script
 */
function pageOf(name, html, version, script) {
  const scripts = `'self' 'wasm-unsafe-eval' 'sha256-${createHash("sha256").update(script).digest("base64")}'`;
  const policy = `default-src 'self'; script-src ${scripts}; img-src 'self' data:; base-uri 'none'`;
  const folder = posix.dirname(name);
  const from = (/** @type {string[]} */ ...path) => posix.relative(folder, posix.join(...path));
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy}">`,
    `<script>${script}</script>`,
    `<link rel="manifest" href="${from("manifest.json")}">`,
    `<link rel="apple-touch-icon" href="${from("icon.png")}">`,
    `<link rel="stylesheet" href="${from(version, "offline.css")}">`,
    `<script type="module" src="${from(version, "offline.js")}"></script>`,
  ];
  return html
    .replace(/(?<=(?:src|href)=")[\w./-]+\.(?:css|js|svg)(?=")/g, (file) => from(version, folder, file))
    .replace("<title", () => `${head.join("\n  ")}\n  <title`);
}

/** @param {string} program @param {string} module @returns {Promise<Files>} */
async function site(program, module) {
  const own = await served(program);
  for (const name of readdirSync(here("site")).sort()) own.set(name, readFileSync(here(`site/${name}`)));
  own.set("kamertje.wasm", readFileSync(module));
  own.set(WEIGHTS, readFileSync(here(`../src/estimate/network/${WEIGHTS}`)));
  const top = new Map(["icon.png", "manifest.json", WORKER].map((name) => [name, readFileSync(here(`top/${name}`))]));

  const script = rescueScript(own);
  const hash = createHash("sha256")
    .update(readFileSync(here("build-site.js")))
    .update(script);
  for (const [name, content] of [...own, ...top]) hash.update(`${name} ${content.length} `).update(content);
  const version = `v-${hash.digest("hex").slice(0, 16)}`;

  /** @type {Files} */
  const all = new Map(top);
  for (const [name, content] of own) {
    if (name.endsWith(".html")) all.set(name, Buffer.from(pageOf(name, String(content), version, script)));
    else all.set(`${version}/${name}`, content);
  }
  const files = [...all.keys()]
    .filter((name) => name !== WORKER)
    .map((name) => name.replace(/index\.html$/, "") || "./");
  // Firefox has long had no modules in service workers.
  const filled = String(top.get(WORKER))
    .replace(/^import .*download.*$/m, () => String(own.get("download.js")).replace("export ", ""))
    .replace('{ version: "", files: [] }', JSON.stringify({ version, files }));
  return all.set(WORKER, Buffer.from(filled));
}

const [program = "", module = "", directory = ""] = process.argv.slice(2);
const files = await site(program, module);
mkdirSync(directory, { recursive: true });
for (const old of readdirSync(directory).filter((name) => /^v-[\da-f]{16}$/.test(name))) {
  rmSync(`${directory}/${old}`, { recursive: true });
}
for (const [name, content] of files) {
  mkdirSync(posix.dirname(`${directory}/${name}`), { recursive: true });
  writeFileSync(`${directory}/${name}`, content);
}
const first = [...files].filter(([name]) => !name.endsWith(WEIGHTS));
const bytes = first.reduce((sum, [, content]) => sum + gzipSync(content).length, 0);
console.log(`${directory}: ${files.size} files, ${Math.round(bytes / 1000)} kB with gzip before the weights`);
if (bytes > MOST_BYTES) throw new Error(`that is more than the ${MOST_BYTES / 1000} kB that a first visit may load`);
