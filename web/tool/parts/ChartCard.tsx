import type { ComponentChildren } from "preact";
import { Chart } from "../../shared/Chart.js";
import { type ChartSpec, chartImage } from "../charts/spec.js";
import { Card } from "./Card.js";
import { Download } from "./Download.js";

function ChartDownloads({ chart }: { chart: ChartSpec }) {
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

/** A chart with its title, its caption and its downloads. */
export function ChartCard({ chart, children }: { chart: ChartSpec; children?: ComponentChildren }) {
  const { figure, title, caption, height } = chart;
  return (
    <Card title={title} caption={caption} actions={<ChartDownloads chart={chart} />}>
      <Chart figure={figure} label={`${title}. ${caption}`} height={height} />
      {children}
    </Card>
  );
}

/** Several charts side by side; with `thirds`, up to three to a row. */
export function ChartCards({ charts, thirds }: { charts: ChartSpec[]; thirds?: boolean }) {
  return (
    <div class={thirds ? "columns thirds" : "columns"}>
      {charts.map((chart) => (
        <ChartCard key={chart.title} chart={chart} />
      ))}
    </div>
  );
}
