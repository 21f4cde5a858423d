// An engine on a thread of its own. The first message starts it, and each further one is a round to do.

import { startEngine } from "./engine.js";

const LACK = new Error("the weights have not arrived");

/** They come with one of the rounds. @type {Uint8Array | undefined} */
let weights;

function neededWeights() {
  if (!weights) throw LACK;
  return weights;
}

self.onmessage = ({ data: { module, mebibytes } }) => {
  let engine = startEngine(module, mebibytes, neededWeights);
  self.onmessage = ({ data }) => {
    weights ??= data.weights;
    try {
      self.postMessage(engine(data.job));
    } catch (error) {
      if (error !== LACK) throw error;
      engine = startEngine(module, mebibytes, neededWeights);
      self.postMessage({ lacks_weights: true });
    }
  };
};
