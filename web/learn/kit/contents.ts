/** The pages of the course, in order. Each is `learn/NAME.html`. */
export const PAGES = [
  {
    name: "ranks",
    title: "Scores, ranks and AUC",
    idea: "The gap between the two classes’ mean ranks is the AUC.",
  },
  {
    name: "agreement",
    title: "Agreement reveals skill",
    idea: "Independent methods agree only as far as each of them is right.",
  },
  {
    name: "skew",
    title: "Skew reveals prevalence",
    idea: "A rare class gives the methods’ consensus a long tail.",
  },
  {
    name: "weights",
    title: "Weighted against equal votes",
    idea: "When skill varies, listening more to the skilled pays.",
  },
  {
    name: "dependence",
    title: "When it breaks",
    idea: "Methods that share their mistakes look better than they are.",
  },
  {
    name: "voting",
    title: "One election, three winners",
    idea: "The rule for counting can matter as much as the ballots.",
  },
  {
    name: "averages",
    title: "Which average?",
    idea: "The right mean keeps the total that you care about.",
  },
  {
    name: "pooling",
    title: "Pooling opinions",
    idea: "No way to merge probabilities has every virtue.",
  },
  {
    name: "stacking",
    title: "Stacking",
    idea: "Labels can teach the weights, but cannot also mark the result.",
  },
  {
    name: "paper",
    title: "Reproduce the paper",
    idea: "Its experiments, run again in your browser, beside the figures that it states.",
  },
] as const;

export type Page = (typeof PAGES)[number];
export type PageName = Page["name"];

/** "Lesson 3", or "Experiment" for the last page. */
export function kicker(page: Page): string {
  return page.name === "paper" ? "Experiment" : `Lesson ${PAGES.indexOf(page) + 1}`;
}
