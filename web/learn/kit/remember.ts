/** Keeps the latest answer, for work that the slider being moved has no part in. */
export function rememberLast<Args extends (number | string)[], Result>(
  work: (...args: Args) => Promise<Result>,
): (...args: Args) => Promise<Result> {
  let last: { key: string; result: Result } | undefined;
  return async (...args) => {
    const key = args.join();
    if (last?.key !== key) last = { key, result: await work(...args) };
    return last.result;
  };
}
