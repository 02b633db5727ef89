// A crawl's status, drawn.

import { address } from "../api.js";
import { bullets, byId, definitions, fill, make, outsideLink, redraw, say, table } from "../dom.js";
import { inPageWords } from "../messages.js";
import { counted, duration, number } from "../words.js";
import { drawChart } from "./chart.js";

const STATES = { none: "Not started", running: "Running", interrupted: "Stopped", finished: "Finished" };
const STARTS_SHOWN = 2;

export const isUnfinished = ({ state, missing_starts }) =>
  state === "running" || (state === "interrupted" && !missing_starts.length);

/** For the status, or for a crawl that was set aside. */
export function scopeOf({ all, sets, starts, own_starts = starts }) {
  const names = all ? ["every set", ...own_starts] : [...sets, ...own_starts];
  const more = names.length > STARTS_SHOWN ? ` and ${names.length - STARTS_SHOWN} more` : "";
  return names.slice(0, STARTS_SHOWN).join("; ") + more;
}

/** `begin` starts a crawl with the route's fields, and `correct` starts one from a suggested title. */
export function drawProgress(status, { begin, correct }) {
  const running = status.state === "running";
  const missing = running ? [] : status.missing_starts;
  const state = missing.length ? "No such page" : running && status.pause ? "Paused" : STATES[status.state];
  say(byId("crawl-state"), state);
  byId("crawl-state").className = missing.length ? "missing" : status.state;
  say(byId("crawl-scope"), status.state === "none" ? "" : `${scopeOf(status)}, to depth ${status.depth}`);
  const done = missing.length ? 0 : status.done;
  Object.assign(byId("crawl-bar"), { max: done + status.waiting || 1, value: done });
  say(byId("crawl-now"), missing.length ? "" : activityOf(status));
  redraw(byId("crawl-missing"), missing, (pages) => pages.map((page) => drawMissing(page, correct)));
  const reason = !missing.length && (status.stopped ?? status.pause);
  say(byId("crawl-reason"), reason ? inPageWords(reason) : "");
  drawWarnings(status.warning_kinds);
  redraw(byId("set-aside"), status.set_aside, (crawls) => crawls.map((crawl) => drawSetAside(crawl, begin)));
  fill(byId("crawl-figures"), definitions(figuresOf(status)));
  drawGrowth(status.growth);
  fill(byId("chart"), drawChart(status.history));
  const pages = Object.entries(status.pages).filter(([, count]) => count);
  say(
    byId("crawl-pages"),
    pages.length ? `Pages: ${pages.map(([name, count]) => `${number(count)} ${name}`).join(", ")}` : "",
  );
  drawFailures(status);
}

function activityOf({ state, stage, current }) {
  if (state === "none") return "A crawl shows here whether it starts on this page or on the command line.";
  if (state === "interrupted") return "Nothing is lost: carry on whenever you like.";
  if (state === "finished") return "Its names are ready to solve with.";
  if (stage === "fame") return "Looking up how well known each name is";
  return current ? `Reading ${current}` : "Starting";
}

function figuresOf(status) {
  const running = status.state === "running";
  const unit = status.stage === "fame" ? "Articles" : "Pages";
  return {
    "Names added": number(status.added),
    "Names in all": number(status.names),
    Waiting: number(status.waiting),
    [`${unit} a second`]: running && (status.rate ?? 0).toFixed(1),
    "Time left": running && (status.seconds_left ? duration(status.seconds_left) : "–"),
  };
}

const drawMissing = ({ title, nearest }, correct) =>
  make(
    "p.notice.bad.tip",
    { role: "alert" },
    make("span", {}, `The wiki has no page called “${title}”.`, nearest && ` The nearest is “${nearest}”.`),
    nearest && make("button", { type: "button", click: () => correct(nearest) }, "Crawl that"),
  );

function drawSetAside(crawl, begin) {
  const { starts, sets, all, depth, waiting } = crawl;
  const click = () => {
    byId("go").focus();
    begin({ start: starts, set: sets, all, depth });
  };
  return make(
    "p.notice.tip",
    {},
    make("span", {}, `Set aside, with ${counted(waiting, "page")} waiting: ${scopeOf(crawl)}.`),
    make("button", { type: "button", click }, "Go back to it"),
  );
}

/** One fold for each kind. Its text changes in place, so that it stays open. */
function drawWarnings(kinds) {
  const names = kinds.map(({ kind }) => kind);
  redraw(byId("crawl-warnings"), names, () =>
    names.map(() => make("details.notice", {}, make("summary"), make("div"))),
  );
  kinds.forEach(({ count, messages }, index) => {
    const [summary, body] = byId("crawl-warnings").children[index].children;
    const [first, ...others] = messages.map(inPageWords);
    say(summary, count > 1 ? `${first} (and ${number(count - 1)} more like it)` : first);
    redraw(body, others, () => bullets("ul", others));
  });
}

function drawGrowth(growth) {
  const grown = Object.entries(growth).filter(([name, { added }]) => added > 0 && name !== "anything");
  byId("growth").hidden = !grown.length;
  redraw(
    byId("growth-sets"),
    grown.map(([name]) => name),
    (names) =>
      names.map((set) => make("li", {}, make("a", { href: address("/sets", { set }) }, set), make("span"))),
  );
  grown.forEach(([, { added }], index) =>
    say(byId("growth-sets").children[index].lastChild, ` +${number(added)}`),
  );
}

function drawFailures({ failures, pages }) {
  byId("failures").hidden = !failures.length;
  const shown = failures.length < pages.failed ? ` (the first ${failures.length})` : "";
  say(byId("failures-title"), `${counted(pages.failed, "page")} failed${shown}`);
  const drawRow = ({ title, url, error }) => [outsideLink(url, title), inPageWords(error)];
  redraw(byId("failure-rows"), failures, () => table(["Page", "Reason"], failures.map(drawRow)));
}
