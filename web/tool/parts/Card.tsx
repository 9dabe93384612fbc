import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  /** One or two sentences on how to read it. */
  caption?: ComponentChildren;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function Card({ title, caption, actions, children }: Props) {
  return (
    <section class="card stack" aria-label={title}>
      <header class="card-header">
        <h2>{title}</h2>
        {actions && <div class="card-actions">{actions}</div>}
        {caption && <p class="muted small">{caption}</p>}
      </header>
      {children}
    </section>
  );
}
