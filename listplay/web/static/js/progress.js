// A crawl's status, drawn.

import { drawChart } from "./chart.js";
import { byId, fill, make, outsideLink, say, table } from "./dom.js";
import { counted, duration, number } from "./words.js";

const STATES = { none: "Not started", running: "Running", interrupted: "Stopped", finished: "Finished" };
const STARTS_SHOWN = 2;

let drawnFailures;

export function drawProgress(status) {
  const running = status.state === "running";
  const unit = status.stage === "fame" ? "Articles" : "Pages";
  say(byId("crawl-state"), running && status.pause ? "Paused" : STATES[status.state]);
  byId("crawl-state").className = status.state;
  say(byId("crawl-scope"), scopeOf(status));
  Object.assign(byId("crawl-bar"), { max: status.done + status.waiting || 1, value: status.done });
  say(byId("crawl-now"), activityOf(status));
  fill(
    byId("crawl-notices"),
    status.stopped && make("p.notice.bad", {}, status.stopped),
    [status.pause, ...status.warnings].filter(Boolean).map((message) => make("p.notice", {}, message)),
  );
  const figures = {
    Names: number(status.names),
    [`${unit} seen`]: number(status.done),
    Waiting: number(status.waiting),
    [`${unit} a second`]: running && (status.rate ?? 0).toFixed(1),
    "Time left": running && (status.seconds_left ? duration(status.seconds_left) : "–"),
  };
  fill(
    byId("crawl-figures"),
    Object.entries(figures).map(
      ([label, value]) => value && make("div", {}, make("dt", {}, label), make("dd", {}, value)),
    ),
  );
  fill(byId("chart"), drawChart(status.history));
  const pages = Object.entries(status.pages).filter(([, count]) => count);
  say(
    byId("crawl-pages"),
    pages.length ? `Pages: ${pages.map(([state, count]) => `${number(count)} ${state}`).join(", ")}` : "",
  );
  drawFailures(status);
}

function scopeOf({ starts, depth }) {
  if (!starts.length) return "";
  const more = starts.length > STARTS_SHOWN ? ` and ${starts.length - STARTS_SHOWN} more` : "";
  return `From ${starts.slice(0, STARTS_SHOWN).join("; ")}${more}, to depth ${depth}`;
}

function activityOf({ state, stage, current }) {
  if (state === "none") return "A crawl shows here whether it starts on this page or on the command line.";
  if (state === "interrupted") return "Nothing is lost. Go carries on from here.";
  if (state === "finished") return "Its names are ready to solve with.";
  if (stage === "fame") return "Looking up how well known each name is";
  return current ? `Reading ${current}` : "Starting";
}

/** Only when they change, so that a link keeps the focus while the rest is redrawn. */
function drawFailures({ failures, pages }) {
  byId("failures").hidden = !failures.length;
  const shown = failures.length < pages.failed ? ` (the first ${failures.length})` : "";
  say(byId("failures-title"), `${counted(pages.failed, "page")} failed${shown}`);
  if (JSON.stringify(failures) === drawnFailures) return;
  drawnFailures = JSON.stringify(failures);
  const rows = failures.map(({ title, url, error }) => [outsideLink(url, title), error]);
  fill(byId("failure-rows"), table(["Page", "Reason"], rows));
}
