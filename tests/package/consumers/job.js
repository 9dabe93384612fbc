/** The main job, on a text file and on a workbook, whose reader is loaded on demand. */
export async function mainJob({ readTable, summa }, load) {
  const table = await readTable(await load("scores.csv"));
  const { prevalence } = await summa(table, { estimator: "paper" });
  const workbook = await readTable(await load("scores.xlsx"));
  return { prevalence, workbook: workbook.methods };
}

export const loadFrom = (origin) => async (name) => (await fetch(`${origin}/${name}`)).blob();
