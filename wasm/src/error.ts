/** Input that cannot be used, or an engine that cannot run. The message names cause and cure. */
export class SummaError extends Error {
  override readonly name = "SummaError";
  /** A stable name for the kind of fault, such as `"too-few-methods"`. */
  readonly code: string;
  /** The line of the file where the fault lies, from 1. */
  declare readonly line?: number;
  /** The column of the file where the fault lies, from 1. */
  declare readonly column?: number;

  constructor(
    code: string,
    message: string,
    details: { line?: number; column?: number; cause?: unknown } = {},
  ) {
    super(message, "cause" in details ? { cause: details.cause } : undefined);
    this.code = code;
    if (details.line !== undefined) this.line = details.line;
    if (details.column !== undefined) this.column = details.column;
  }
}
