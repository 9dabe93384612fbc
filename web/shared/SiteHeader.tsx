import type { ComponentChildren } from "preact";
import { siteUrl } from "./site.js";
import "./SiteHeader.css";

const SECTIONS = [
  { id: "tool", title: "Tool", path: "" },
  { id: "learn", title: "Learn", path: "learn/" },
] as const;

interface Props {
  current: (typeof SECTIONS)[number]["id"];
  /** Shown at the far end. */
  children?: ComponentChildren;
}

export function SiteHeader({ current, children }: Props) {
  return (
    <header class="site-header">
      <div class="page">
        <a class="site-name" href={siteUrl()}>
          <img src={siteUrl("icon.svg")} alt="" width="24" height="24" />
          SUMMA
        </a>
        <nav aria-label="Site">
          {SECTIONS.map(({ id, title, path }) => (
            <a key={id} href={siteUrl(path)} aria-current={id === current ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
        {children}
      </div>
    </header>
  );
}
