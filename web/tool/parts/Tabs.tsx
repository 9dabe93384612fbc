import type { ComponentChildren } from "preact";

export interface Tab {
  id: string;
  title: string;
  content: ComponentChildren;
}

interface Props {
  tabs: Tab[];
  /** The first tab stands in for one that does not exist. */
  wanted: string;
  onSelect(id: string): void;
  busy?: boolean;
}

export const focusTab = (id: string) => document.getElementById(`tab-${id}`)?.focus();

export function Tabs({ tabs, wanted, onSelect, busy }: Props) {
  const place = Math.max(
    0,
    tabs.findIndex(({ id }) => id === wanted),
  );
  const current = tabs[place] as Tab;

  const onKeyDown = (event: KeyboardEvent) => {
    const next = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    const { id } = tabs.at(next % tabs.length) as Tab;
    onSelect(id);
    focusTab(id);
  };

  return (
    <>
      <div class="tabs" role="tablist" aria-label="Views" onKeyDown={onKeyDown}>
        {tabs.map(({ id, title }) => (
          <button
            key={id}
            id={`tab-${id}`}
            type="button"
            role="tab"
            aria-selected={id === current.id}
            aria-controls="tab-panel"
            tabIndex={id === current.id ? 0 : -1}
            onClick={() => onSelect(id)}
          >
            {title}
          </button>
        ))}
      </div>
      <div
        key={current.id}
        id="tab-panel"
        class="stack"
        role="tabpanel"
        aria-labelledby={`tab-${current.id}`}
        aria-busy={busy}
      >
        {current.content}
      </div>
    </>
  );
}
