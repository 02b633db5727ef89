// A crawl's status, drawn.

import { address } from "../api.js";
import { bullets, byId, definitions, fill, make, outsideLink, redraw, say, table } from "../dom.js";
import { inPageWords } from "../messages.js";
import { counted, number } from "../words.js";
import { drawChart } from "./chart.js";

const UNKNOWN = { heading: "Not known", activity: "The crawl shows here again once listplay answers." };

/** `begin` starts a crawl with the route's fields, and `correct` starts one from a suggested title. */
export function drawProgress(crawl, { begin, correct }) {
  const { heading, activity, scope, failures } = crawl ?? UNKNOWN;
  say(byId("crawl-state"), heading);
  byId("crawl-state").dataset.state = heading;
  say(byId("crawl-scope"), scope ?? "");
  say(byId("crawl-now"), activity);
  byId("crawl-bar").hidden = byId("crawl-details").hidden = !crawl;
  byId("failures").hidden = !failures?.length;
  redraw(byId("crawl-missing"), crawl?.missing_starts ?? [], (pages) =>
    pages.map((page) => drawMissing(page, correct)),
  );
  if (!crawl) return;
  byId("crawl-bar").value = crawl.share_done;
  say(byId("crawl-reason"), crawl.reason ? inPageWords(crawl.reason) : "");
  drawWarnings(crawl.warning_kinds);
  redraw(byId("set-aside"), crawl.set_aside, (crawls) => crawls.map((each) => drawSetAside(each, begin)));
  fill(byId("crawl-figures"), definitions(crawl.figures));
  drawGrowth(crawl.growth);
  fill(byId("chart"), drawChart(crawl.history));
  say(byId("crawl-pages"), crawl.pages);
  drawFailures(crawl);
}

const drawMissing = ({ title, nearest }, correct) =>
  make(
    "p.notice.bad.tip",
    { role: "alert" },
    make("span", {}, `The wiki has no page called “${title}”.`, nearest && ` The nearest is “${nearest}”.`),
    nearest && make("button.starts-crawl", { type: "button", click: () => correct(nearest) }, "Crawl that"),
  );

const drawSetAside = ({ text, fields }, begin) =>
  make(
    "p.notice.tip",
    {},
    make("span", {}, text, " ", make("span.refusal")),
    make("button.starts-crawl", { type: "button", click: () => begin(fields) }, "Go back to it"),
  );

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
  const grown = Object.entries(growth);
  byId("growth").hidden = !grown.length;
  redraw(
    byId("growth-sets"),
    grown.map(([name]) => name),
    (names) =>
      names.map((set) => make("li", {}, make("a", { href: address("/sets", { set }) }, set), make("span"))),
  );
  grown.forEach(([, added], index) =>
    say(byId("growth-sets").children[index].lastChild, ` +${number(added)}`),
  );
}

function drawFailures({ failures, failed }) {
  const shown = failures.length < failed ? ` (the first ${failures.length})` : "";
  say(byId("failures-title"), `${counted(failed, "page")} failed${shown}`);
  const drawRow = ({ title, url, error }) => [outsideLink(url, title), inPageWords(error)];
  redraw(byId("failure-rows"), failures, () => table(["Page", "Reason"], failures.map(drawRow)));
}
