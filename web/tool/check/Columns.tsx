import { useState } from "preact/hooks";
import type { DetectedFile, Role } from "summa-ensemble";
import { count } from "../../shared/format.js";
import { Card } from "../parts/Card.js";
import { type Choices, Select } from "../parts/fields.js";
import { Grid } from "../parts/Grid.js";
import { changeGroup, settings } from "../state/workspace.js";
import { TRAITS, TraitSelect } from "./orientation.js";

const PAGE_LENGTH = 150;

const COMMON_ROLES: Choices<Role> = [
  ["id", "Id"],
  ["truth", "Truth"],
  ["annotation", "Annotation"],
  ["ignored", "Ignored"],
];
const WIDE_ROLES: Choices<Role> = [["method", "Method"], ...COMMON_ROLES];
const LONG_ROLES: Choices<Role> = [
  ["methodName", "Method’s name"],
  ["value", "Value"],
  ...COMMON_ROLES,
];

function setRoles(changes: [name: string, role: Role][]): void {
  const roles = new Map(Object.entries(settings.peek().read.roles ?? {}));
  for (const [name, role] of changes) {
    // Only one column has such a role, so the one that was given it before steps back.
    const isSole = !["method", "annotation", "ignored"].includes(role);
    for (const [other, held] of roles) if (isSole && held === role) roles.set(other, "annotation");
    roles.set(name, role);
  }
  // Which value is positive was said of the earlier truth.
  const isOtherTruth = changes.some(([, role]) => role === "truth");
  changeGroup("read", {
    roles: Object.fromEntries(roles),
    ...(isOtherTruth && { positive: undefined }),
  });
}

/** The first items of a long list, and a button for more. */
function usePage<Item>(items: Item[]) {
  const [length, setLength] = useState(PAGE_LENGTH);
  const more = items.length > length && (
    <button type="button" class="button" onClick={() => setLength(length + PAGE_LENGTH)}>
      Show more ({count(items.length - length)} left)
    </button>
  );
  return [items.slice(0, length), more] as const;
}

const traitHeadings = [TRAITS.lower.label, TRAITS.gapsLast.label];
const traitCells = (method: string) =>
  (["lower", "gapsLast"] as const).map((trait) => (
    <TraitSelect key={trait} trait={trait} method={method} />
  ));

interface Props {
  title: string;
  file: DetectedFile;
  /** Whether each method's direction and gaps are set here, in its column's row. */
  withTraits: boolean;
}

/** A row for each of a file's columns: its role, and its first cells as they were written. */
export function Columns({ title, file, withTraits }: Props) {
  const chosen = new Map(Object.entries(settings.value.read.roles ?? {}));
  const columns = file.columns.map((column) => ({
    ...column,
    role: chosen.get(column.name) ?? column.role,
  }));
  const methods = columns.filter(({ role }) => role === "method");
  const [shown, more] = usePage(columns);
  const rows = shown.map(({ name, role, missing, direction }, place) => [
    <span key="name" class={`role-${role}`}>
      {name || "(no name)"} {direction && <span class="badge caution">low is positive?</span>}
    </span>,
    <Select
      key="role"
      label={`Role: ${name}`}
      value={role}
      choices={file.layout === "long" ? LONG_ROLES : WIDE_ROLES}
      onChange={(next) => setRoles([[name, next]])}
    />,
    ...(withTraits ? (role === "method" ? traitCells(name) : ["", ""]) : []),
    <span key="cells" class="first-cells">
      {file.preview.slice(0, 4).map((cells, row) => (
        <code key={row}>{cells[place]?.slice(0, 80)}</code>
      ))}
    </span>,
    missing > 0 ? count(missing) : "",
  ]);
  const headings = ["Column", "Role", ...(withTraits ? traitHeadings : []), "First cells", "Gaps"];
  const setAside = methods.length > 1 && (
    <button
      type="button"
      class="button quiet"
      onClick={() => setRoles(methods.map(({ name }) => [name, "annotation"]))}
    >
      Set all methods aside
    </button>
  );
  return (
    <Card
      title={title}
      caption="An annotation is kept beside the result. The truth checks the result and stays out of the estimates."
      actions={setAside}
    >
      <div class="columns-table">
        <Grid
          label={`Roles in ${file.name}`}
          headings={headings}
          rows={rows}
          firstNumber={headings.length - 1}
        />
      </div>
      {more}
    </Card>
  );
}

/** For methods that are not the columns of one file. */
export function MethodTraits({ methods }: { methods: string[] }) {
  const [shown, more] = usePage(methods);
  const rows = shown.map((name) => [name, ...traitCells(name)]);
  return (
    <Card title="Methods">
      <div class="columns-table">
        <Grid
          label="Directions and gaps"
          headings={["Method", ...traitHeadings]}
          rows={rows}
          firstNumber={3}
        />
      </div>
      {more}
    </Card>
  );
}
