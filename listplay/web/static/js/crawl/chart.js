// Names over time, as an area under a line.

import { make } from "../dom.js";
import { counted, duration, number } from "../words.js";

/** `history` holds `[seconds, names]`. The labels are HTML, so that only the plot stretches. */
export function drawChart(history) {
  if (history.length < 2) return make("p.plot.empty", {}, "Nothing yet");
  const [seconds, names] = history.at(-1);
  const top = roundedUp(Math.max(...history.map(([, count]) => count)));
  const line = [[0, 0], ...history]
    .map(([time, count]) => `${(100 * time) / (seconds || 1)},${100 - (100 * count) / top}`)
    .join(" ");
  const plot = shape("svg", { class: "plot", viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  plot.append(
    shape("path", { class: "grid", d: "M0 0H100M0 50H100M0 100H100" }),
    shape("polygon", { points: `${line} 100,100` }),
    shape("polyline", { points: line }),
  );
  const labels = (axis, texts) =>
    make(
      `div.${axis}`,
      {},
      texts.map((text) => make("span", {}, text)),
    );
  return make(
    "div.chart",
    { role: "img", "aria-label": `${counted(names, "name")} after ${duration(seconds)} of crawling` },
    labels("counts", [top, top / 2, 0].map(number)),
    plot,
    labels("times", ["start", duration(seconds)]),
  );
}

/** A round number with a round half. */
function roundedUp(count) {
  const step = 2 * 10 ** Math.floor(Math.log10(Math.max(count / 2, 1)));
  return Math.max(1, Math.ceil(count / step)) * step;
}

function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}
