/** What the file of "everything as JSON" starts with. */
export const ANALYSIS_FORMAT = { format: "summa-ensemble/analysis", version: 1 };

/** Whether a file is a saved model or analysis, rather than data. */
export async function holdsModel(content: Blob): Promise<boolean> {
  const head = await content.slice(0, 200).text();
  return /"format"\s*:\s*"summa-ensemble\/(model|analysis)"/.test(head);
}
