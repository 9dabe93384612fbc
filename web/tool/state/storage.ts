// The workspace in the browser's own storage. Data and settings lie apart, so that changing an
// option does not write a large file again.
import type { Data, Settings } from "../job.js";

const DATABASE = "summa";
const STORE = "workspace";
const FORMAT_VERSION = 1;

export interface Stored {
  data: Data;
  settings: Settings;
}

let opening: Promise<IDBDatabase> | undefined;

function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function transact<Result>(
  mode: IDBTransactionMode,
  work: (store: IDBObjectStore) => Result,
): Promise<Result> {
  opening ??= open();
  const transaction = (await opening).transaction(STORE, mode);
  const result = work(transaction.objectStore(STORE));
  // Committing now, rather than when idle, lets a write finish even if a reload follows at once.
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export async function erase(): Promise<void> {
  await transact("readwrite", (store) => store.clear());
}

export async function save(parts: Partial<Stored>): Promise<void> {
  // If the new data do not fit, the old ones must not come back with the new settings.
  const erasing = parts.data && erase();
  const writing = transact("readwrite", (store) => {
    for (const [key, value] of Object.entries(parts))
      store.put({ version: FORMAT_VERSION, value }, key);
  });
  await Promise.all([erasing, writing]);
}

/** Nothing, if nothing is stored or a later release stored it. */
export async function load(): Promise<Stored | undefined> {
  const requests = await transact("readonly", (store) => [
    store.get("data"),
    store.get("settings"),
  ]);
  const [data, settings] = requests.map(({ result }) =>
    result?.version === FORMAT_VERSION ? result.value : undefined,
  );
  return data && settings && { data, settings };
}
