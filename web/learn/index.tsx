import { SiteHeader } from "../shared/SiteHeader.js";
import { kicker, PAGES, type Page, type PageName } from "./kit/contents.js";
import { mount } from "./kit/Frame.js";
import "./index.css";

/** Each page's picture in two strokes, on a square of 48. A stroke of no length is a dot. */
const SKETCHES: Record<PageName, [blue: string, orange: string]> = {
  ranks: ["M4 18v0m7 0v0m7 0v0m13 0v0M15 6v4", "M24 30v0m-13 0v0m26 0v0m7 0v0M33 38v4"],
  agreement: [
    "M24 8v0m16 0v0m0 16v0M8 24v0m0 16v0m16 0v0",
    "M5 5h6v6H5zm16 16h6v6h-6zm16 16h6v6h-6z",
  ],
  skew: ["M3 41c7 0 6-33 12-33s5 27 13 29", "M28 37c5 1 6-5 9-5s4 9 8 9"],
  weights: ["M4 42C8 14 20 8 44 7", "M4 42c10-14 22-19 40-21"],
  dependence: ["M6 41v0m8-6v0m7-10v0m9-4v0m10-11v0", "M6 12v0m6-5v0m1 8v0m6-6v0"],
  voting: ["M6 8h36M6 29h14M6 40h18", "M6 18.5h26"],
  averages: ["M5 42C9 18 22 10 44 6", "M5 23h8v19"],
  pooling: [
    "M3 41c7 0 6-24 11-24s5 24 10 24 5-24 10-24 4 24 11 24",
    "M14 41c7 0 5-35 10-35s3 35 10 35",
  ],
  stacking: ["M4 41c10-14 20-19 40-20", "M4 6c12 0 18 9 40 10"],
  paper: ["M8 30v12m11-24v12m11-19v10m11-14v8", "M4 44h40"],
};

const PARTS = [
  { title: "SUMMA: judging methods without labels", pages: PAGES.toSpliced(5, 4) },
  { title: "Other ways to combine", pages: PAGES.slice(5, 9) },
];

function Entry({ page }: { page: Page }) {
  const [blue, orange] = SKETCHES[page.name];
  return (
    <a class="card entry" href={`${page.name}.html`}>
      <svg viewBox="0 0 48 48" aria-hidden="true">
        <path d={blue} stroke="var(--series-1)" />
        <path d={orange} stroke="var(--series-2)" />
      </svg>
      <div>
        <span class="kicker">{kicker(page)}</span>
        <h3>{page.title}</h3>
        <p class="muted small">{page.idea}</p>
      </div>
    </a>
  );
}

mount(
  <>
    <SiteHeader current="learn" />
    <main class="page stack course">
      <header class="prose">
        <h1>Learn by moving things</h1>
        <p class="idea">
          Several methods have scored the same samples, and they disagree. Whom do you believe? Each
          lesson takes one idea and about ten minutes. Every number is computed as you move the
          controls, by the same code as the tool.
        </p>
      </header>
      {PARTS.map(({ title, pages }) => (
        <section key={title} class="stack" style={{ "--gap": "0.75rem" }}>
          <h2>{title}</h2>
          <ol>
            {pages.map((page) => (
              <li key={page.name}>
                <Entry page={page} />
              </li>
            ))}
          </ol>
        </section>
      ))}
      <section class="prose">
        <h2>For lecturers</h2>
        <p>
          A lesson’s address holds its settings and its seed, so a link gives the whole class the
          same picture. Add <code>?embed</code> for the demo alone, in a slide or an iframe. After
          one visit the lessons work offline.
        </p>
        <p class="muted small">
          “The paper” is the one in which Ahsen, Vogel and Stolovitzky introduce SUMMA. Lessons 6 to
          9 follow the topics and worked examples of John Klein’s lecture “Beyond Linear
          Aggregation”.
        </p>
      </section>
    </main>
  </>,
);
