import { useEffect, useRef, useState } from "preact/hooks";
import { draw, type FluidFigure, loadPlotly, paletteOf } from "./figure.js";

const CONFIG = { displayModeBar: false, showSendToCloud: false, showTips: false };

interface Props {
  /** Drawn again whenever this is a new function. */
  figure: FluidFigure;
  /** What the chart shows, for those who cannot see it. */
  label: string;
  height?: number;
}

/** A Plotly chart that follows its width and the theme. Plotly loads when one comes into view. */
export function Chart({ figure, label, height = 300 }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const [plotly, setPlotly] = useState<Awaited<ReturnType<typeof loadPlotly>>>();
  const [failed, setFailed] = useState(false);
  const [width, setWidth] = useState(0);
  const [themeChanges, setThemeChanges] = useState(0);

  useEffect(() => {
    const element = box.current as HTMLDivElement;
    const dark = matchMedia("(prefers-color-scheme: dark)");
    const size = new ResizeObserver(() => setWidth(element.clientWidth));
    const sight = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        sight.disconnect();
        loadPlotly().then(setPlotly, () => setFailed(true));
      },
      { rootMargin: "200px" },
    );
    dark.onchange = () => setThemeChanges((changes) => changes + 1);
    size.observe(element);
    sight.observe(element);
    return () => {
      dark.onchange = null;
      size.disconnect();
      sight.disconnect();
    };
  }, []);

  useEffect(() => {
    const element = box.current;
    if (!plotly || !element || width === 0) return;
    // A task for each chart keeps the page responsive when several change at once.
    const task = setTimeout(() => {
      const { data, layout } = draw(figure, paletteOf(element), width);
      plotly.react(element, data, { ...layout, width, height }, CONFIG);
    });
    return () => clearTimeout(task);
  }, [plotly, figure, width, height, themeChanges]);

  useEffect(() => {
    const element = box.current as HTMLDivElement;
    return () => plotly?.purge(element);
  }, [plotly]);

  if (failed) return <p class="callout">The chart did not load. Reload the page to try again.</p>;
  const style = { height: `${height}px`, contain: "inline-size" };
  return <div ref={box} class="chart" role="img" aria-label={label} style={style} />;
}
