import type { ComponentChildren } from "preact";

/** Lets a wide table scroll inside its card, by keyboard too. */
export function ScrollArea({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari scrolls by key only what has focus.
    <section class="table-scroll" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
