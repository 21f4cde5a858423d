// Who is expected to get each box. The surer that is, the larger its mark.

import { classes, fill, set, svg } from "../dom.js";
import { letterOf } from "../game/names.js";
import { showsAnalysis, state, watchAnalysis } from "../state.js";
import { BOX, COIN_RADIUS, square } from "./drawing.js";
import { layer, showsCoins } from "./picture.js";

/** A box that is less sure than this gets no mark, which would mostly show the luck of a few games. */
const LEAST_CHANCE = 0.7;

/** @param {Api.Ownership} ownership */
function mark({ coin, player, chance }) {
  const place = state.view.coins.find(({ number }) => number === coin)?.place;
  if (!place || chance < LEAST_CHANCE) return null;
  const [[x, y], asCoins, sureness] = [place, showsCoins(state.view), 2 * chance - 1];
  const side = asCoins ? 2 * COIN_RADIUS + 6 + 18 * sureness : 20 + (BOX - 50) * sureness;
  const group = svg("g", {}, square("", place, side, asCoins ? BOX : 6), svg("text", { x, y }, letterOf(player)));
  return set(group, { class: classes("owner", player), "data-owner": coin });
}

export function startOwners() {
  watchAnalysis(["showsOwners", "look", "whatIf"], () => {
    const isShown = state.showsOwners && showsAnalysis() && !state.whatIf && !state.game.task;
    fill(layer("owners"), (isShown && state.analysis?.owners.map(mark)) || []);
  });
}
