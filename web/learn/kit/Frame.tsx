import { type ComponentChildren, render } from "preact";
import { SiteHeader } from "../../shared/SiteHeader.js";
import { kicker, PAGES, type Page, type PageName } from "./contents.js";
import { isEmbedded } from "./settings.js";
import "./page.css";
import "./demo.css";

export function mount(page: ComponentChildren): void {
  render(page, document.getElementById("app") as HTMLElement);
}

function Neighbour({ page, rel }: { page?: Page; rel: "prev" | "next" }) {
  return (
    <a class="card" rel={rel} href={page ? `${page.name}.html` : "./"}>
      <span class="kicker">{rel === "prev" ? "← Back" : "Next →"}</span>
      {page?.title ?? "All lessons"}
    </a>
  );
}

interface Props {
  name: PageName;
  /** What to read before the demo, and after it. An embedded page has neither. */
  before: ComponentChildren;
  after?: ComponentChildren;
  /** The demo lies under the text, not beside it. */
  wide?: boolean;
  children: ComponentChildren;
}

/** A page of the course around its demo. */
export function Frame({ name, before, after, wide, children }: Props) {
  const index = PAGES.findIndex((page) => page.name === name);
  const page = PAGES[index] as Page;
  if (isEmbedded()) {
    return (
      <main class="embedded">
        <h1 class="visually-hidden">{page.title}</h1>
        {children}
      </main>
    );
  }
  return (
    <>
      <SiteHeader current="learn" />
      <main class={wide ? "page lesson wide" : "page lesson"}>
        <header>
          <p class="kicker">{kicker(page)}</p>
          <h1>{page.title}</h1>
          <p class="idea">{page.idea}</p>
        </header>
        <div class="prose before">{before}</div>
        {children}
        {after && <div class="stack after">{after}</div>}
        <nav class="neighbours" aria-label="Lessons">
          <Neighbour page={PAGES[index - 1]} rel="prev" />
          <Neighbour page={PAGES[index + 1]} rel="next" />
        </nav>
      </main>
    </>
  );
}
