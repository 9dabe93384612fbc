// Numbers as the pages print them. A value that does not exist is a dash, never "NaN".
const ABSENT = "–";
const counts = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });

type Maybe = number | undefined;

function exists(value: Maybe): value is number {
  return value !== undefined && !Number.isNaN(value);
}

/** 0.934, with a true minus sign, and none on a value that rounds to zero. */
export function decimal(value: Maybe, digits = 3): string {
  if (!exists(value)) return ABSENT;
  const size = Number.isFinite(value) ? Math.abs(value).toFixed(digits) : "∞";
  return value < 0 && Number(size) !== 0 ? `−${size}` : size;
}

/** +0.012 or −0.012. */
export function signed(value: Maybe, digits = 3): string {
  const text = decimal(value, digits);
  return Number(text) > 0 ? `+${text}` : text;
}

/** 27%, or 2.7% where a whole number would hide too much. */
export function percent(share: Maybe, digits?: number): string {
  if (!exists(share)) return ABSENT;
  const extreme = (share > 0 && share < 0.0995) || (share > 0.99 && share < 1);
  return `${decimal(100 * share, digits ?? (extreme ? 1 : 0))}%`;
}

/** 1,000,000, or 12.5 for a midrank. */
export function count(value: Maybe): string {
  return exists(value) ? counts.format(value) : ABSENT;
}

/** 1 sample, 2 samples. */
export function counted(value: number, one: string, many = `${one}s`): string {
  return `${count(value)} ${value === 1 ? one : many}`;
}

/** Five significant digits, for values of unknown scale. */
export function significant(value: Maybe): string {
  if (!exists(value) || !Number.isFinite(value)) return decimal(value);
  const rounded = Number.isInteger(value) ? value : Number(value.toPrecision(5));
  return String(rounded).replace(/^-/, "−");
}

/** 0.81 to 0.88. */
export function range([low, high]: readonly [number, number], print = decimal): string {
  return `${print(low)} to ${print(high)}`;
}

/** A, B and C; a long list ends in "and 7 more". */
export function listed(names: readonly string[], most = 5): string {
  const shown =
    names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} more`] : names;
  return new Intl.ListFormat("en-GB").format(shown);
}
