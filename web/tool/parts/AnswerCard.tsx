import type { ComponentChildren } from "preact";

/** The finding in one line, and what qualifies it. */
export function AnswerCard({
  finding,
  children,
}: {
  finding: string;
  children: ComponentChildren;
}) {
  return (
    <section class="card answer" aria-label="Answer">
      <h2 class="lead">{finding}</h2>
      <p class="muted">{children}</p>
    </section>
  );
}
