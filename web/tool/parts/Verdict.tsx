import type { ComponentChildren } from "preact";
import type { Advice, SummaResult, Trust } from "summa-ensemble";
import { counted, decimal, percent, range } from "../../shared/format.js";
import "./Verdict.css";

export const VERDICTS: Record<Trust["verdict"], { tone: string; name: string; headline: string }> =
  {
    consistent: { tone: "good", name: "Consistent", headline: "The methods err independently" },
    dependent: { tone: "caution", name: "Dependent", headline: "The methods share their mistakes" },
    inconclusive: {
      tone: "info",
      name: "Inconclusive",
      headline: "These data cannot show whether the methods err independently",
    },
  };

const LEVELS: Record<Advice["level"], { tone: string; words: string }> = {
  trust: { tone: "good", words: "✓ Sound" },
  caution: { tone: "caution", words: "! Use with care" },
  doubt: { tone: "danger", words: "✕ Doubtful" },
};

export function AdviceBadge({ advice }: { advice: Advice }) {
  const { tone, words } = LEVELS[advice.level];
  return <span class={`badge ${tone}`}>{words}</span>;
}

interface FindingProps {
  title: string;
  value: string;
  detail?: string;
  advice: Advice;
}

/** A number never stands without the advice on it. */
function Finding({ title, value, detail, advice }: FindingProps) {
  return (
    <section class={`finding ${advice.level}`} aria-label={title}>
      <header>
        <h3>{title}</h3>
        <AdviceBadge advice={advice} />
      </header>
      <p class={value.length > 15 ? "finding-value long" : "finding-value"} title={value}>
        {value}
      </p>
      <p class="finding-detail">{detail}</p>
      <p class="finding-advice">{advice.message}</p>
    </section>
  );
}

interface Props
  extends Pick<SummaResult, "trust" | "methods" | "auc" | "prevalence" | "intervals"> {
  samples: number;
  options?: Pick<SummaResult["options"], "direction">;
  /** A button that takes one of the next steps. */
  children?: ComponentChildren;
}

export function printPrevalence(prevalence: number, trust: Trust, digits?: number): string {
  return percent(prevalence, digits) + (trust.prevalence.level === "doubt" ? "?" : "");
}

type PrevalenceProps = Pick<Props, "trust" | "prevalence" | "intervals"> & { digits?: number };

export function PrevalenceFinding({ trust, prevalence, intervals, digits }: PrevalenceProps) {
  const span = intervals && range(intervals.prevalence, percent);
  // A narrow interval around a doubtful value must not pass for its whole uncertainty.
  const spread =
    trust.prevalence.level === "doubt" ? `${span} by chance, plus bias` : `95% interval ${span}`;
  return (
    <Finding
      title="Prevalence"
      value={printPrevalence(prevalence, trust, digits)}
      detail={span ? spread : "the share of positives"}
      advice={trust.prevalence}
    />
  );
}

/** The verdict on a fit, and its four findings, each with how far to believe it. */
export function Verdict(props: Props) {
  const { trust, methods, auc, prevalence, intervals, samples, options, children } = props;
  // No check can tell that all methods run backwards, so the page says what it took for granted.
  const [end, otherEnd] = new Set(options?.direction);
  const assumption = end && !otherEnd ? `, if ${end} is positive` : "";
  const { tone, name, headline } = VERDICTS[trust.verdict];
  const [lowest, highest] = [Math.min(...auc), Math.max(...auc)];
  const best = auc.indexOf(highest);
  return (
    <section class="verdict" aria-label="Verdict">
      <header>
        <h2>
          {headline} <span class={`badge ${tone}`}>{name}</span>
        </h2>
        <p>{trust.summary}</p>
      </header>
      <div class="findings">
        <Finding
          title="Ranking"
          value={counted(samples, "sample")}
          detail={`from ${counted(methods.length, "method")}${assumption}`}
          advice={trust.ranking}
        />
        <Finding
          title="Best method"
          value={methods[best] ?? ""}
          detail={
            intervals?.resamples
              ? `first in ${percent(intervals.best[best], 0)} of resamples`
              : undefined
          }
          advice={trust.methodOrder}
        />
        <Finding
          title="AUCs"
          value={range([lowest, highest], (value) => decimal(value, 2))}
          detail="from the worst method to the best"
          advice={trust.aucLevel}
        />
        <PrevalenceFinding trust={trust} prevalence={prevalence} intervals={intervals} />
      </div>
      {trust.nextSteps.length > 0 && (
        <footer>
          <h3>What next</h3>
          <ul>
            {trust.nextSteps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ul>
          {children}
        </footer>
      )}
    </section>
  );
}
