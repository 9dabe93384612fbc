import { useEffect, useRef, useState } from "preact/hooks";

export interface Formula {
  /** The sentence that leads into it. */
  says: string;
  tex: string;
}

function Typeset({ tex }: { tex: string }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = box.current as HTMLDivElement;
    import("./typeset.js").then(
      ({ render }) => render(tex, element, { displayMode: true, fleqn: true }),
      () => element.replaceChildren(tex),
    );
  }, [tex]);
  return <div ref={box} class="formula" />;
}

export function Formulas({ formulas }: { formulas: Formula[] }) {
  const [opened, setOpened] = useState(false);
  return (
    <details class="card formulas" onToggle={() => setOpened(true)}>
      <summary>Show the formulas</summary>
      {opened &&
        formulas.map(({ says, tex }) => (
          <div key={tex}>
            <p>{says}</p>
            <Typeset tex={tex} />
          </div>
        ))}
    </details>
  );
}
