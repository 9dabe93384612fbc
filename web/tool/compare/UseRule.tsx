import { changeSettings } from "../state/workspace.js";

interface Props {
  rule: { id: string; title: string };
  current: string;
}

/** Makes a rule the one that gives the result. */
export function UseRule({ rule: { id, title }, current }: Props) {
  if (id === current) return <span class="badge info">in use</span>;
  return (
    <button
      type="button"
      class="button quiet"
      aria-label={`Use ${title}`}
      onClick={() => changeSettings({ rule: id })}
    >
      Use
    </button>
  );
}
