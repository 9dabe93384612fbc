// Tables whose right answers are known without the module.

/** Park and Miller's generator, in (0, 1). */
function generator(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

export const SEPARATIONS = { alpha: 2.2, bravo: 1.5, charlie: 1.1, delta: 0.8, echo: 0.4 };

/** Independent Gaussian methods, each with its positives shifted by its separation. 30% are positive. */
export function drawScores({ samples = 400, separations = SEPARATIONS, seed = 12345 } = {}) {
  const uniform = generator(seed);
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  const truth = Array.from({ length: samples }, (_, k) => Number(k % 10 < 3));
  const scores = Object.entries(separations).map(([name, shift]) => [
    name,
    truth.map((label) => Math.round(1e4 * (normal() + shift * label)) / 1e4),
  ]);
  return { id: truth.map((_, k) => `s${k + 1}`), ...Object.fromEntries(scores), truth };
}

/** `table` maps each column's name to its cells. */
export function toCsv(table) {
  const quoted = (cell) => (/[",\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const columns = Object.values(table);
  const rows = columns[0].map((_, k) => columns.map((cells) => cells[k]));
  return `${[Object.keys(table), ...rows].map((row) => row.map(quoted).join(",")).join("\n")}\n`;
}

/** Records by the header's names, from a CSV file without quotes. */
export function parseCsv(text) {
  const [names, ...rows] = text
    .trimEnd()
    .split("\n")
    .map((line) => line.split(","));
  return rows.map((cells) => Object.fromEntries(names.map((name, c) => [name, cells[c]])));
}

/** The share of positive–negative pairs in the right order, by counting them. */
export function countAuc(scores, truth) {
  const [negatives, positives] = [0, 1].map((label) => scores.filter((_, k) => truth[k] === label));
  let right = 0;
  for (const p of positives) for (const n of negatives) right += (Math.sign(p - n) + 1) / 2;
  return right / (positives.length * negatives.length);
}
