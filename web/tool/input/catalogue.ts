import type { SimulateOptions } from "summa-ensemble";
import ballots from "../../examples/ballots.txt?url";
import crowd from "../../examples/crowd.csv?url";
import digits from "../../examples/digits.csv?url";
import wine from "../../examples/wine.csv?url";
import { call } from "../state/engine.js";
import { openData } from "../state/workspace.js";

export interface Example {
  id: string;
  title: string;
  origin: "Real data" | "Simulated";
  teaser: string;
  /** Shown with the result: what the data are, and whose. */
  about: string;
  file: string;
  /** The file's address, or how to draw it. */
  source: string | SimulateOptions;
}

export const EXAMPLES: Example[] = [
  {
    id: "digits",
    title: "Twenty classifiers",
    origin: "Real data",
    teaser: "Which digits have a loop? Find the best classifier without the answers.",
    about:
      "Out-of-fold scores for “is it a 0, 6, 8 or 9?”, each classifier seeing five pixels. Images and labels: E. Alpaydin and C. Kaynak, UCI Machine Learning Repository, CC BY 4.0.",
    file: "digits.csv",
    source: digits,
  },
  {
    id: "independent",
    title: "The ideal case",
    origin: "Simulated",
    teaser: "Fifteen methods that err independently, just as SUMMA assumes.",
    about: "Gaussian scores with AUCs from 0.60 to 0.85, and 30% positives.",
    file: "independent.csv",
    source: { samples: 5000, methods: 15, aucRange: [0.6, 0.85], prevalence: 0.3 },
  },
  {
    id: "dependent",
    title: "A failed assumption",
    origin: "Simulated",
    teaser: "Six near-copies and a shared blind spot. See the verdict catch it.",
    about:
      "The first six methods are near-copies, all fourteen are misled by the same samples, and 20% are positive.",
    file: "dependent.csv",
    source: {
      samples: 3000,
      methods: 14,
      aucRange: [0.62, 0.85],
      prevalence: 0.2,
      blocks: [{ size: 6, correlation: 0.85 }],
      difficulty: 0.25,
    },
  },
  {
    id: "crowd",
    title: "Crowd labels",
    origin: "Simulated",
    teaser: "Nine raters name the tree in a photograph. Some are guessing.",
    about: "Nine simulated raters of unequal skill, each of whom saw about 70% of the photographs.",
    file: "crowd.csv",
    source: crowd,
  },
  {
    id: "wine",
    title: "Three classes",
    origin: "Real data",
    teaser: "Six classifiers give each wine a probability for three cultivars.",
    about:
      "Out-of-fold probabilities, each classifier seeing two measurements. Wines and labels: M. Forina and colleagues, UCI Machine Learning Repository, CC BY 4.0.",
    file: "wine.csv",
    source: wine,
  },
  {
    id: "ballots",
    title: "An election",
    origin: "Simulated",
    teaser: "The same ranked ballots, and three rules elect three different winners.",
    about: "A made-up vote on where to hold a meeting.",
    file: "ballots.txt",
    source: ballots,
  },
];

async function contentOf({ source }: Example): Promise<Blob> {
  if (typeof source !== "string") return call((engine) => engine.simulate(source));
  const response = await fetch(source);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.blob();
}

/** `isWanted` is asked once the example has arrived, since other data may have come meanwhile. */
export async function openExample(example: Example, isWanted: () => boolean): Promise<void> {
  const files = [{ name: example.file, content: await contentOf(example) }];
  if (isWanted()) openData({ files, example: example.id, model: undefined });
}
