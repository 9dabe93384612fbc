// A saved model: its own file, or an exported analysis, which holds one.
import { type Model, SummaError } from "summa-ensemble";
import { ANALYSIS_FORMAT } from "../formats.js";
import type { DataFile } from "../job.js";
import { Code, literal } from "./recipe.js";

const refusal = (message: string) => new SummaError("invalid-model", message);

/** Only unwraps it: `predict` is the judge of a model. */
export async function openModel({
  name,
  content,
}: DataFile): Promise<{ model: Model; code: Code }> {
  const saved = await new Response(content).json().catch(() => {
    throw refusal(`${name} is not a saved model, or is damaged: it is not complete JSON.`);
  });
  const code = `JSON.parse(await readFile(${literal(name)}, "utf8"))`;
  if (saved?.format !== ANALYSIS_FORMAT.format)
    return { model: Object(saved), code: new Code(code) };
  if (saved.version > ANALYSIS_FORMAT.version) throw refusal(`A newer release saved ${name}.`);
  if (!saved.result?.model) throw refusal(`${name} holds no model; only a SUMMA fit has one.`);
  return { model: saved.result.model, code: new Code(`${code}.result.model`) };
}
