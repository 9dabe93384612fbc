// The benchmark's inputs. They are made here, so that the module's memory holds only what is measured.

/** Seeded uniform numbers with all 53 bits random, so that ties do not occur. */
function uniforms() {
  let state = 1;
  const next = () => {
    state = (state + 0x9e3779b9) | 0;
    let z = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    z = Math.imul(z ^ (z >>> 15), 0x735a2d97);
    return (z ^ (z >>> 15)) >>> 0;
  };
  return () => (next() + (next() + 0.5) / 2 ** 32) / 2 ** 32;
}

const SHAPES = {
  gaussian: (x) => x,
  "few values": (x) => Math.round(2 * x),
  "two decimals": (x) => Math.round(100 * x) / 100,
  "near-equal": (x, k) => (k % 1000 === 0 ? x * 1e300 : 1 + x * 1e-11),
  "heavy-tailed": (x) => Math.sinh(60 * x),
  "30% gaps": (x, _, chance) => (chance < 0.3 ? Number.NaN : x),
  sorted: (x) => x,
  "half constant": (x) => x,
};

export const shapes = Object.keys(SHAPES);

/** Independent methods of varied skill; three samples in ten are positive. */
export function makeColumns({ samples, methods, shape = "gaussian" }) {
  const uniform = uniforms();
  return Array.from({ length: methods }, (_, i) => {
    const separation = 0.2 + ((i * 7) % 10) / 10;
    const column = new Float64Array(samples);
    if (shape === "half constant" && i % 2 === 1) return column;
    for (let k = 0; k < samples; k++) {
      const noise = Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
      column[k] = SHAPES[shape](noise + (k % 10 < 3 ? separation : 0), k, uniform());
    }
    return shape === "sorted" ? column.sort() : column;
  });
}

/** The same scores as a CSV file, with ids and six significant digits. */
export function makeCsv(size) {
  const columns = makeColumns(size);
  const parts = [`id,${columns.map((_, i) => `m${i + 1}`)}\n`];
  for (let from = 0; from < size.samples; from += 10_000) {
    let text = "";
    for (let k = from; k < Math.min(from + 10_000, size.samples); k++) {
      text += `s${k},${columns.map((column) => column[k].toPrecision(6))}\n`;
    }
    parts.push(new Blob([text]));
  }
  return new Blob(parts);
}
