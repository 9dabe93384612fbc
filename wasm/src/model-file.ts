// The envelope that every saved model has, whatever its kind.
import { SummaError } from "./error.js";

const FORMAT = "summa-ensemble/model";
const VERSION = 1;

/** What every model starts with. A model is plain JSON, and later releases still open it. */
export interface ModelEnvelope<Kind extends string> {
  format: "summa-ensemble/model";
  /** The format's version. */
  version: number;
  kind: Kind;
  /** The columns that it needs. */
  methods: string[];
}

function withPlainArrays(value: unknown): unknown {
  if (value instanceof Float64Array || value instanceof Int32Array) {
    const plain = new Array<number>(value.length);
    for (let k = 0; k < value.length; k++) plain[k] = value[k] as number;
    return plain;
  }
  if (Array.isArray(value)) return value.map(withPlainArrays);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withPlainArrays(item)]),
  );
}

/** @internal Makes JSON of a model as the core returns it. */
export function sealModel<Model extends ModelEnvelope<string>>(
  kind: Model["kind"],
  body: object,
): Model {
  return { format: FORMAT, version: VERSION, kind, ...(withPlainArrays(body) as object) } as Model;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (cause) {
    throw new SummaError("invalid-model", "The model is damaged: it is not complete JSON.", {
      cause,
    });
  }
}

/** @internal Checks the envelope, and returns what the core reads. */
export function openModel(saved: unknown): { kind: unknown; body: { methods: string[] } } {
  const model = typeof saved === "string" ? parse(saved) : saved;
  const { format, version, kind, ...body } = Object(model) as ModelEnvelope<string>;
  if (format !== FORMAT) {
    throw new SummaError(
      "invalid-model",
      `This is not a saved model: it lacks "format": "${FORMAT}".`,
    );
  }
  if (!Number.isInteger(version) || version < 1) {
    throw new SummaError("invalid-model", "The model is damaged: it has no format version.");
  }
  if (version > VERSION) {
    throw new SummaError(
      "newer-model",
      `The model has format version ${version}, and this release reads up to version ${VERSION}. Update summa-ensemble.`,
    );
  }
  if (!Array.isArray(body.methods) || !body.methods.every((name) => typeof name === "string")) {
    throw new SummaError("invalid-model", "The model is damaged: it does not list its methods.");
  }
  return { kind, body };
}
