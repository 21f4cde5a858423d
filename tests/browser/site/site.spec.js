// What only the static site has. Each test has a host of its own.

import { readdirSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { click, drawn, status } from "../fixtures.js";
import { kept, SITE, startHost } from "../host.js";

/** @import { Fixtures, Page } from "@playwright/test" */

/** @type {Fixtures<{host: Awaited<ReturnType<typeof startHost>>}>} */
const fixtures = {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
};
const test = base.extend(fixtures);

/** @param {Page} page */
const versionsUsed = (page) =>
  page.evaluate(() => [
    ...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/v-[\da-f]{16}/) ?? [])),
  ]);

/** Looks for an update, and waits until it has succeeded or failed. @param {Page} page */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker && !["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
  });

/**
 * Files with this ending arrive only once the function that it gives is called.
 * @param {Awaited<ReturnType<typeof startHost>>} host
 * @param {string} ending
 */
function holdBack(host, ending) {
  const { read } = host;
  let arrive = () => {};
  const arrival = new Promise((resolve) => {
    arrive = () => resolve(null);
  });
  host.read = (file) => (file.endsWith(ending) ? arrival.then(() => read(file)) : read(file));
  return arrive;
}

test("the board takes taps before the engine has arrived", async ({ page, host }) => {
  const arrive = holdBack(host, ".wasm");
  await page.goto(host.address);
  await click(page, "a1-b1 c3-c4");
  await expect(page.locator(".pending")).toHaveCount(2);
  arrive();
  await expect(drawn(page)).toHaveCount(2);
});

test("the board works before the weights have arrived, and a search waits for them", async ({ page, host }) => {
  const arrive = holdBack(host, ".safetensors");
  await page.goto(`${host.address}#start=5x5`);
  await expect(status(page)).not.toBeEmpty();
  await click(page, "a1-b1");
  await expect(drawn(page)).toHaveCount(1);
  const [version] = await versionsUsed(page);
  const hint = page.evaluate(async (transport) => {
    const { send } = await import(transport);
    return send("hint", { input: "5x5", time: "100ms" });
  }, `${host.address}${version}/transport.js`);
  await click(page, "c3-c4");
  await expect(drawn(page)).toHaveCount(2);
  arrive();
  // Without the network it would be near a half.
  expect((await hint).chance).toBeGreaterThan(0.7);
});

test("an engine that fails to arrive can be tried again", async ({ page, host }) => {
  const { read } = host;
  host.read = (file) => (file.endsWith(".wasm") ? Promise.reject() : read(file));
  await page.goto(`${host.address}#start=2x2&moves=a1-b1`);
  const again = page.getByRole("button", { name: "Try again" });
  await expect(again).toBeVisible();
  host.read = read;
  await again.click();
  await expect(drawn(page)).toHaveCount(1);
});

test("a search answers round by round, and to stop it ends its worker", async ({ page, host }) => {
  await page.goto(`${host.address}#start=1x1`);
  await expect(status(page)).not.toBeEmpty();
  const [version] = await versionsUsed(page);
  const closed = new Promise((resolve) => {
    // On a busy machine even 1x1 needs more than a glance, so the deep worker may be there already.
    for (const worker of page.workers()) worker.on("close", resolve);
    page.on("worker", (worker) => worker.on("close", resolve));
  });
  const stopped = await page.evaluate(async (transport) => {
    const { send } = await import(transport);
    const [stop, stops] = [new AbortController(), /** @type {string[]} */ ([])];
    const take = (/** @type {{stopped: string}} */ { stopped }) => {
      // The sixth round takes two seconds.
      if (stops.push(stopped) === 5) setTimeout(() => stop.abort(), 20);
    };
    const error = await send("solve", { input: "9x9", time: "1h" }, take, stop.signal).catch(String);
    return { stops, error, next: (await send("solve", { input: "3x3" })).margin };
  }, `${host.address}${version}/transport.js`);
  expect(stopped).toEqual({ stops: Array(5).fill("time"), error: expect.stringContaining("AbortError"), next: -3 });
  await closed;
});

test("the site can be installed", async ({ page, host, context }) => {
  await page.goto(host.address);
  await kept(page);
  const session = await context.newCDPSession(page);
  const { errors, manifest } = await session.send("Page.getAppManifest");
  expect([errors, manifest.startUrl, manifest.display]).toEqual([[], host.address, "kStandalone"]);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("an update is used once it is whole, and a page that is open keeps its version", async ({ page, host }) => {
  const [old, next] = [readdirSync(SITE).find((name) => name.startsWith("v-")) ?? "", `v-${"0".repeat(16)}`];
  const { read } = host;
  const updated = async (/** @type {string} */ file) => {
    if (file.includes(old)) throw new Error("gone");
    const content = await read(file.replace(next, old));
    return /\.html$|^service-worker/.test(file) ? String(content).replaceAll(old, next) : content;
  };
  const shownAnew = async () => {
    const other = await page.context().newPage();
    await other.goto(`${host.address}#start=2x2&moves=a1-b1`);
    await expect(drawn(other)).toHaveCount(1);
    return versionsUsed(other).finally(() => other.close());
  };
  await page.goto(`${host.address}#start=1x1`);
  await kept(page);

  for (const late of ["index.html", `${next}/kamertje.wasm`]) {
    host.read = (file) => (file === late ? read(file) : updated(file));
    await update(page);
    expect(await shownAnew()).toEqual([old]);
  }
  host.read = updated;
  await update(page);
  host.isDown = true;
  expect(await shownAnew()).toEqual([next]);
  // A move needs a worker that this page has not started yet.
  const ask = async (/** @type {string} */ transport) => (await import(transport)).send("move", { input: "1x1:1110" });
  expect((await page.evaluate(ask, `${host.address}${old}/transport.js`)).move).toBe("b1-b2");
});

/**
 * Spoils the first downloads of a file.
 * @param {Awaited<ReturnType<typeof startHost>>} host
 * @param {string} name
 * @param {"fails" | "hangs"} how
 * @param {number} times
 */
function spoil(host, name, how, times) {
  const { read } = host;
  const spoiled = { left: times };
  host.read = (file) => {
    if (!file.endsWith(name) || spoiled.left === 0) return read(file);
    spoiled.left -= 1;
    return how === "fails" ? Promise.reject() : new Promise(() => {});
  };
  return spoiled;
}

/** @param {Page} page */
const ready = (page) => expect(page.getByText("now also works offline")).toBeVisible({ timeout: 60_000 });

for (const [name, how, times] of /** @type {const} */ ([
  ["kamertje.wasm", "hangs", 1],
  ["weights.safetensors", "fails", 2],
  ["words.json", "fails", 1],
  ["words.json", "hangs", 1],
  ["dom.js", "fails", 1],
  ["board.css", "fails", 1],
  ["theme.css", "hangs", 1],
  // Only the offline copy asks for this one.
  ["figures.js", "fails", 2],
  ["figures.js", "hangs", 1],
])) {
  test(`a first visit in which ${name} ${how} mends itself, and ends ready for use offline`, async ({ page, host }) => {
    const spoiled = spoil(host, name, how, times);
    await page.goto(`${host.address}#start=2x2&moves=a1-b1`, { waitUntil: "commit" });
    await ready(page);
    await expect(drawn(page)).toHaveCount(1);
    await expect(drawn(page)).toHaveCSS("stroke-linecap", "round");
    expect(spoiled.left).toBe(0);
    host.isDown = true;
    await page.goto(`${host.address}course/#tree`);
    await expect(page.locator(".tree")).toBeVisible();
  });
}

for (const name of ["words.json", "kamertje.wasm"]) {
  test(`while ${name} stays away the course says so, and it can be tried again`, async ({ page, host }) => {
    const spoiled = spoil(host, name, "fails", Infinity);
    await page.goto(`${host.address}course/`, { waitUntil: "commit" });
    const again = page.getByRole("alert").getByRole("button", { name: "Try again" });
    await expect(again).toBeVisible();
    spoiled.left = 0;
    await again.click();
    await ready(page);
    await expect(page.locator(".heap")).toHaveCount(2);
  });
}

test("the course opens without its slash, at a host that adds none and offline", { tag: "@main" }, async ({
  page,
  host,
}) => {
  const { read } = host;
  host.read = (file) => read(file === "course" ? "course/index.html" : file);
  await page.goto(`${host.address}course#mex`, { waitUntil: "commit" });
  await ready(page);
  await expect(page).toHaveURL(`${host.address}course/#mex`);
  host.isDown = true;
  await page.goto(`${host.address}course#tree`);
  await expect(page.locator(".tree")).toBeVisible();
});
