import { choice, seed, slider } from "../kit/settings.js";

export const settings = {
  repeats: slider("Repeats", 30, [2, 100]),
  seed,
  // The paper says only that the AUCs are "uniformly distributed", which can be read both ways.
  skills: choice("The methods’ AUCs", { even: "Evenly spaced", random: "Drawn at random" }),
};
