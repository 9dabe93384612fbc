import type { DetectedFile } from "summa-ensemble";
import type { DataFile } from "../job.js";
import { FileButton } from "../parts/fields.js";
import { changeData, data, settings, toDataFile } from "../state/workspace.js";

/** Which value is positive was said of the earlier truth. */
function setTruth(truth?: DataFile): void {
  const { read, ...rest } = settings.peek();
  changeData({ truth }, { ...rest, read: { ...read, positive: undefined } });
}

/** The roles of a file's columns go with it, since the reader refuses a role that has no column. */
function removeFile(place: number, detected: DetectedFile[]): void {
  const { read, ...rest } = settings.peek();
  const names = detected
    .toSpliced(place, 1)
    .flatMap(({ columns }) => columns.map(({ name }) => name));
  const roles =
    read.roles &&
    Object.fromEntries(Object.entries(read.roles).filter(([name]) => names.includes(name)));
  changeData(
    { files: data.peek().files.toSpliced(place, 1) },
    { ...rest, read: { ...read, roles } },
  );
}

export function Files({ forTable, detected }: { forTable: boolean; detected: DetectedFile[] }) {
  const { files, truth } = data.value;
  const remover = (name: string, remove: () => void) => (
    <button key={name} type="button" class="button" onClick={remove}>
      Remove {name}
    </button>
  );
  return (
    <div class="row">
      {forTable && files.length > 0 && (
        <FileButton
          multiple
          onFiles={(more) => changeData({ files: [...files, ...more.map(toDataFile)] })}
        >
          Add methods from files
        </FileButton>
      )}
      {forTable && !truth && (
        <FileButton onFiles={([file]) => setTruth(toDataFile(file))}>Add a truth file</FileButton>
      )}
      {truth && remover(`the truth, ${truth.name}`, () => setTruth())}
      {files.length > 1 &&
        files.map(({ name }, place) => remover(name, () => removeFile(place, detected)))}
    </div>
  );
}
