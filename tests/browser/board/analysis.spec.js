import { expect } from "@playwright/test";
import { click, drawn, line, open, openText, paste, press, sample, test } from "../fixtures.js";

test("a search stops with its position", { tag: ["@http", "@desk"] }, async ({ page, request }) => {
  const searches = async () => (await (await request.get("api/about")).json()).searches;
  await open(page, "9x9");
  await expect.poll(searches).toBe(1);
  await paste(page, "2x2");
  await expect(page.locator("#verdict")).toContainText("A winsproven");
  await expect.poll(searches).toBe(0);
});

test("the switch hides everything until a hint is asked for", async ({ page }) => {
  await open(page, "2x2");
  await expect(page.locator(".value")).toHaveCount(12);
  await page.getByRole("switch", { name: "Analysis" }).uncheck();
  await expect(page.locator(".value")).toHaveCount(0);
  await expect(page.locator("#theory")).toBeHidden();
  await press(page, "Give a hint");
  await expect(page.locator("#advice")).toContainText("you win 3-1");
  await click(page, "a1-a2");
  await expect(page.locator("#advice")).toBeHidden();
  await expect(page.locator(".value")).toHaveCount(0);
});

test("pointing at a move shows what it does to the nim-sum", { tag: "@main" }, async ({ page }) => {
  await openText(page, sample("midgame-5x5"));
  await expect(page.locator("#nim-sum .nimber")).toHaveText(["*2", "*1", "*0", "*1", "*1", "*3"]);
  await expect(page.locator("#nim-sum tfoot .bit")).toHaveText(["1", "1"]);
  await expect(page.locator("#nim-sum tfoot .heap i")).toHaveCount(3);
  await expect(page.locator(".chain.long")).toHaveCount(3);
  await page.getByRole("switch", { name: "On the board" }).check();
  await expect(page.locator(".part")).toHaveCount(15);
  await line(page, "b6-c6").locator(".reach").hover();
  await expect(page.locator("#nim-sum .changed .nimber")).toHaveText(["*2→*1", "*3→*0"]);
  await expect(page.locator("#nim-sum")).toContainText("b6-c6 wins control");
  await page.getByRole("radio", { name: "Nimstring" }).check();
  await expect(page.locator(".value.best")).toHaveText(["*0", "*0", "*0", "*0"]);
  await page.getByRole("radio", { name: "Coins" }).check();
  await expect(page.locator(".coin")).toHaveCount(25);
});

test("a graph is played by cutting strings, parallel ones one at a time", { tag: "@desk" }, async ({ page }) => {
  await openText(page, "graph:0-1,1-2,1-2,2-2");
  await expect(page.locator(".coin")).toHaveCount(2);
  await click(page, "1-2");
  await expect(drawn(page)).toHaveCount(1);
  await click(page, "0-1 1-2 2-2");
  await expect(page.locator("#status")).toHaveText("A won 2–0");
});

test("each label of the Petersen graph cuts its own string", async ({ page }) => {
  await openText(page, sample("petersen-graph"));
  await expect(page.locator(".value")).toHaveCount(15);
  const missed = await page.locator(".value").evaluateAll((labels) =>
    labels.filter((label) => {
      const { x, y, width, height } = label.getBoundingClientRect();
      const hit = document.elementFromPoint(x + width / 2, y + height / 2)?.closest("[data-move]");
      return hit?.getAttribute("data-move") !== label.getAttribute("data-value");
    }),
  );
  expect(missed).toHaveLength(0);
  // Nor does that label lie on the string that crosses its own.
  const isOnCrossing = await line(page, "4-5")
    .locator(".reach")
    .evaluate((reach) => {
      const { x, y, width, height } = reach.getBoundingClientRect();
      return document
        .elementsFromPoint(x + width / 2, y + height / 2)
        .some((own) => own.matches('[data-stroke="7-10"]'));
    });
  expect(isOnCrossing).toBe(false);
  await click(page, "4-5");
  await expect(page.locator("#moves")).toHaveText(/4-5$/);
});

test("a Nimstring label tells a capture, after which the turn does not pass", { tag: "@desk" }, async ({ page }) => {
  await openText(page, sample("free-box"));
  await page.getByRole("radio", { name: "Nimstring" }).check();
  const capture = page.locator(".value", { hasText: "↻" });
  await expect(capture).toHaveCount(1);
  await expect(page.locator("#caption")).toContainText("takes, and moves again");
  const move = (await capture.getAttribute("data-value")) ?? "";
  await expect(line(page, move)).toHaveAccessibleName(/takes 1 and moves again, in \*\d/);
  await expect(page.locator("#nim-sum")).toContainText("the turn does not pass");
});

test("one part gets no table, and a lone box is no chain", { tag: "@desk" }, async ({ page }) => {
  await open(page, "2x2", "a1-b1 a1-a2");
  await expect(page.locator("#nim-sum")).toContainText("Nimstring value: *");
  await expect(page.locator("#nim-sum table")).toHaveCount(0);
  await expect(page.locator("#nim-sum")).not.toContainText("Chains");
});

test("an open position has expected scores, and can show who is expected to get each box", async ({ page }) => {
  test.slow();
  await openText(page, "5x5\na1-b1 a2-b2 b1-c1 b2-c2 c1-d1 c2-d2");
  await expect(page.locator("#candidates button").first()).toContainText(/≈\d+\.\d–\d+\.\d\d+ visits?/);
  await expect(page.locator("#advice")).toContainText(/the search expects .*long chain/, { timeout: 20_000 });
  await expect(page.locator(".owner")).toHaveCount(0);
  await page.getByRole("switch", { name: "Show who is expected to get each box" }).check();
  await paste(page, "2x2");
  // A list is waited for, whereas one text fails at once on the several marks of the board before.
  await expect(page.locator(".owner.B")).toHaveText(["B"]);
  await expect(page.locator(".owner.A")).toHaveCount(3);
  await page.reload();
  await expect(page.locator(".owner")).toHaveCount(4);
});
