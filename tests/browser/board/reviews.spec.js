// The graph of one game, and the summary of many.

import { expect } from "@playwright/test";
import { click, drawn, importFile, menu, open, openText, press, status, test, touch } from "../fixtures.js";

/** As Little Golem writes it: the first player throws the win away at move 5, and gives up. @param {string[]} names */
const golem = ([first, second], last = "resign") =>
  `[Event "Test"]\n[Size "2"]\n[Yellow "${first}"]\n[Red "${second}"]\n\n;b[vba];r[vaa];b[haa];r[hca];b[vac];r[hab];b[${last}]\n\n`;

test("the graph has an estimate for every move that has no proof", { tag: "@desk" }, async ({ page }) => {
  await openText(page, "6x6\na1-b1 c3-d3 e5-e6 b4-b5");
  await press(page, "Review the game");
  await expect(page.locator("#graph i.estimate")).toHaveCount(4);
  await expect(page.locator("#graph .unknown")).toHaveCount(0);
  await expect(page.locator("#graph div").first()).toHaveAttribute("title", /^1\. a1-b1: ≈\d+% for [AB]$/);
  await expect(page.locator("#graph-key")).toBeVisible();
});

test("boxes that were thrown away are listed under their player's name", async ({ page }) => {
  await openText(page, 'Players: "Noor" "Piet"\n2x2\na1-a2 a2-a3 a3-b3 a1-b1 b2-c2 c2-c3 b1-c1');
  await press(page, "Review the game");
  await expect(page.locator("#review-summary")).toContainText("Piet threw away 1 box at move 6");
  await touch(page.getByText("1 move that threw boxes away"));
  await touch(page.locator("#thrown-away-list button"));
  await expect(page.locator("#thrown-away-list")).toContainText("The move costs 1 box");
  await expect(page.locator(".mistake")).toHaveAttribute("data-marks", "c2-c3");
});

test("a download of many games is summed up for one player", { tag: "@main" }, async ({ page }) => {
  await open(page, "1x1");
  const games = [golem(["Anna", "Bo"]), golem(["Cas", "Anna"]), golem(["Anna", "Daan"], "zzz"), golem(["Anna", "Els"])];
  await importFile(page, games.join(""));
  await expect(page.locator("#games .title")).toHaveText(["Anna – Bo", "Cas – Anna", "Anna – Els"]);
  await expect(page.locator("#message")).toContainText("One game could not be read");
  await press(page, "Dismiss");
  await press(page, "Review all");
  await expect(page.locator("#summary-text")).toContainText("Anna played 3 games: 1 won, 0 tied and 2 lost");
  await expect(page.locator("#summary-mistakes li").first()).toContainText("lost 2 games");
  await page.locator("#summary-player").selectOption("Cas");
  await expect(page.locator("#summary-games button")).toHaveText([
    /Against Anna.*lost at move 5/,
    "left out: Anna against Bo",
    "left out: Anna against Els",
  ]);
  await press(page, /^Against Anna/);
  await expect(status(page)).toHaveText("Cas to move");
  await expect(drawn(page)).toHaveCount(4);
  await expect(page.locator(".mistake")).toHaveAttribute("data-marks", "c2-c3");

  await page.reload();
  await press(page, "To the end");
  await expect(status(page)).toHaveText("Anna won");
  await click(page, "b1-b2");
  await expect(page.locator(".variation")).toContainText("b1-b2");
  await menu(page, "My games");
  await expect(page.locator("#games li")).toHaveText([/reviewed/, /reviewed/, /reviewed/]);
});

test("a review can look deeper, each time for longer, and keeps what it finds", { tag: "@http" }, async ({ page }) => {
  await openText(page, "6x6\na1-b1 c3-d3 e5-e6 b4-b5");
  /** @param {string} button */
  const look = async (button) => {
    const asked = page.waitForRequest(/api\/review/);
    await press(page, button);
    const time = new URL((await asked).url()).searchParams.get("time");
    await expect(page.locator("#graph i.estimate")).toHaveCount(4);
    return time;
  };
  expect(await look("Review the game")).toBe("20s");
  await press(page, "Stop looking");
  const before = await page.evaluate(() => JSON.stringify(localStorage));
  expect(await look("Look deeper")).toBe("40s");
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).not.toBe(before);
  await page.reload();
  await expect(page.locator("#graph i.estimate")).toHaveCount(4);
  expect(await look("Look deeper")).toBe("80s");
});
