import type { ComponentChildren } from "preact";
import { Chart } from "../../shared/Chart.js";
import { type ChartSpec, chartImage } from "../charts/spec.js";
import { Card } from "./Card.js";
import { Download } from "./Download.js";

export function ChartDownloads({ chart }: { chart: ChartSpec }) {
  const stem = chart.title.toLowerCase().replace(/[^a-z0-9]+/g, "-");
  return (
    <>
      {(["svg", "png"] as const).map((format) => (
        <Download
          key={format}
          class="quiet"
          name={`${stem}.${format}`}
          label={`${chart.title} as ${format.toUpperCase()}`}
          make={() => chartImage(chart, format)}
        >
          {format.toUpperCase()}
        </Download>
      ))}
    </>
  );
}

export function SpecChart({ chart: { figure, title, caption, height } }: { chart: ChartSpec }) {
  return <Chart figure={figure} label={`${title}. ${caption}`} height={height} />;
}

/** A chart with its title, its caption and its downloads. */
export function ChartCard({ chart, children }: { chart: ChartSpec; children?: ComponentChildren }) {
  return (
    <Card title={chart.title} caption={chart.caption} actions={<ChartDownloads chart={chart} />}>
      <SpecChart chart={chart} />
      {children}
    </Card>
  );
}
