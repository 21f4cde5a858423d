// A game as a text, a link or a picture.

import * as api from "../api.js";
import { explain } from "../words.js";
import { addressOf } from "./address.js";
import { without } from "./heading.js";
import { startWithNames } from "./names.js";
import { currentLine, isAtEnd, mainLine, recordOf } from "./record.js";

/** @param {Game} game @param {string} target @returns {Promise<Converted>} */
async function converted(game, target) {
  if (target === "link") return { text: new URL(addressOf(game), location.href).href, losses: [] };
  const start = startWithNames(game);
  if (target === "moves") return api.convert(recordOf(start, mainLine(game)), target);
  // The result belongs to the record alone.
  if (target === "variation") return api.convert(recordOf(without(start, "Winner"), currentLine(game)), "moves");
  if (isAtEnd(game)) return api.convert(recordOf(start, mainLine(game)), target);
  return api.convert(recordOf(without(start, "Winner"), currentLine(game)), target, game.ply);
}

/**
 * @param {Game} game
 * @param {string} target `moves` for the record, `variation`, `link`, or a format for the game up to the move shown.
 * @returns {Promise<Converted>} Without a text if the format cannot hold it.
 */
export const exported = (game, target) =>
  converted(game, target).catch((error) => ({ text: "", losses: [explain(error)] }));
