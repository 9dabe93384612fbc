// No fit can see that all its methods run backwards. A truth can, and then has the last word.
import type { Advice, Trust } from "summa-ensemble";
import type { Judgement } from "../worker/truth.js";

/** A true AUC this far below chance is a matter of direction, not of luck. */
const UPSIDE_DOWN = 0.4;

export const isUpsideDown = (judgement?: Judgement) => (judgement?.summa.auc ?? 1) < UPSIDE_DOWN;

const doubt = (message: string): Advice => ({ level: "doubt", message });

export function trustGiven(judgement: Judgement | undefined, trust: Trust): Trust {
  if (!isUpsideDown(judgement)) return trust;
  return {
    ...trust,
    ranking: doubt("The truth shows that it is upside down."),
    methodOrder: doubt("It was picked with the two classes swapped."),
    aucLevel: doubt("They were inferred with the two classes swapped."),
    prevalence: doubt("It was inferred with the two classes swapped."),
    nextSteps: ["Set the other end of every method’s scores as the positive one."],
  };
}
