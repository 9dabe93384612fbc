import { percent } from "../../shared/format.js";
import { Actions } from "../kit/Actions.js";
import { Controls } from "../kit/Controls.js";
import { digitsText } from "../kit/digits.js";
import { Frame, mount } from "../kit/Frame.js";
import { useSettings } from "../kit/hooks.js";
import { Finding } from "../kit/parts.js";
import { type Claim, COLUMNS, claims, RULE } from "./claims.js";
import { Sections } from "./Sections.js";
import { settings } from "./settings.js";
import { useExperiments } from "./useExperiments.js";
import "./page.css";

const TONES = { agrees: "good", "within noise": "info", differs: "caution", "other data": "" };

function Claims({ rows }: { rows: Claim[] }) {
  return (
    <table class="table claims" aria-label="The paper’s figures beside ours">
      <thead>
        <tr>
          {Object.values(COLUMNS).map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ where, what, paper, ours, verdict }) => (
          <tr key={what}>
            <th scope="row">{where}</th>
            <td>{what}</td>
            <td data-label={COLUMNS.paper}>{paper}</td>
            <td data-label={COLUMNS.ours}>{ours}</td>
            <td>
              <span class={`badge ${TONES[verdict]}`}>{verdict}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function tell(rows: Claim[]): string {
  const comparable = rows.filter(({ verdict }) => verdict !== "other data");
  const differing = comparable.filter(({ verdict }) => verdict === "differs");
  const list = differing.map(({ where, what }) => `${what} (${where.toLowerCase()})`).join("; ");
  const tally = `${comparable.length - differing.length} of the ${comparable.length} statements about simulations fit this run.`;
  return differing.length > 0 ? `${tally} These differ: ${list}.` : tally;
}

function Experiments() {
  const chosen = useSettings(settings);
  const { results, fraction, error, stopped, toggle } = useExperiments(chosen.values);
  const done = fraction === 1;
  const rows = claims(results);
  const handoff = async () => ({ name: "digits.csv", text: await digitsText() });
  return (
    <>
      <section class="card demo" aria-label="Demo">
        <Controls {...chosen}>
          <div class="run">
            <button type="button" class="button" disabled={done} onClick={toggle}>
              {stopped ? "Start again" : "Stop"}
            </button>
            <span>
              {done ? "Done" : `${stopped ? "Stopped at" : "Running:"} ${percent(fraction, 0)}`}
            </span>
            <progress aria-label="Progress of the experiments" value={fraction} />
          </div>
        </Controls>
        <div class="picture stack" aria-busy={!done && !stopped && !error}>
          {error && (
            <p class="callout danger" role="alert">
              {error}
            </p>
          )}
          <Finding>{done ? tell(rows) : "The table fills as each experiment ends."}</Finding>
          <Claims rows={rows} />
          <p class="muted small">
            {RULE} Figure 1 is a single draw, so its rows also give the range of our runs. Section
            7.3 of the paper gives its correlation as 0.98, not 0.95.
          </p>
        </div>
        <Actions {...chosen} handoff={handoff} />
      </section>
      <Sections {...results} />
    </>
  );
}

const introduction = (
  <>
    <p>
      Nothing here is stored: the page simulates the tables, fits the paper’s own estimator to each
      and marks it against the truth. The paper’s random draws are not known, so expect close
      figures, not equal ones. In a checkout, <code>npm run paper</code> prints the same table.
    </p>
    <p>
      The paper’s methods have AUCs “uniformly distributed” from 0.40 to 0.74. Evenly spaced ones
      come closest to its figures. Draw them at random, and a small ensemble may hold more methods
      below ½ than above; the fit then follows the majority, and turns upside down.
    </p>
  </>
);

mount(
  <Frame name="paper" before={introduction} wide>
    <Experiments />
  </Frame>,
);
