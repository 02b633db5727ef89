// A search's result: the summary, the answers, and what to try next.

import { address } from "../api.js";
import { byId, fill, make, say } from "../dom.js";
import { inPageWords } from "../messages.js";
import { addressWith } from "../router.js";
import { counted, number } from "../words.js";
import { AnswerTable } from "./answers.js";
import { mainReading } from "./readings.js";
import { legendFor } from "./tiles.js";

const MOST_DRAWN = 1000;
const USUAL = { limit: 50, timeout: 30 };
const MORE_ANSWERS = 10; // Times as many.
const MORE_TIME = 4;

const download = byId("download");
let table, csv;

download.addEventListener("click", () => {
  URL.revokeObjectURL(download.href);
  const groups = table.answers.map(({ rank }) => csv.groups[rank - 1]);
  download.href = URL.createObjectURL(new Blob([csv.header, ...groups], { type: "text/csv" }));
});

export function showProgress(summary, { busy = false } = {}) {
  say(byId("summary"), summary);
  byId("summary").classList.toggle("busy", busy);
  byId("stop").hidden = !busy;
  download.hidden = true;
  fill(byId("answers"));
  fill(byId("marks"));
}

export function showResult(result, parameters) {
  const { answers, stopped, tips, plan } = result;
  const option = (name) => Number(parameters.get(name) ?? USUAL[name]);
  const count = answers.length;
  const atLimit = stopped === "limit" && count > 0 && count === option("limit");
  showProgress(summaryOf(result, atLimit));
  download.hidden = !count;
  csv = result.csv;
  const otherReading = ({ reading }) => {
    const own = result.readings?.[reading];
    return own !== mainReading(result) && own?.query;
  };
  table = count > 0 && new AnswerTable(answers, MOST_DRAWN, otherReading);
  fill(
    byId("answers"),
    table && table.element,
    count > MOST_DRAWN &&
      make("p.notice", {}, `The page shows the first ${number(MOST_DRAWN)}. The CSV has them all.`),
    atLimit &&
      count < MOST_DRAWN &&
      make("p", {}, again("Find more answers", { more: count * MORE_ANSWERS })),
    tips.length > 0 && drawTips(tips, option),
    plan && make("pre.card", { tabindex: "0", "aria-label": "Plan" }, plan.join("\n")),
  );
  fill(byId("marks"), legendFor(byId("answers")));
}

function summaryOf({ answers, stopped, seconds }, atLimit) {
  const count = answers.length;
  const found = count ? counted(count, "answer") : "No answer";
  const timed = `${found} in ${seconds.toFixed(1)} s.`;
  if (atLimit) return `The best ${timed}`;
  if (!stopped) return timed;
  // A puzzle's readings are searched only while they promise better answers.
  if (stopped !== "timeout" && stopped !== "memory") return `${timed} Run the reading to search it in full.`;
  return `${timed} Incomplete: ${stopped === "timeout" ? "time" : "memory"} ran out.`;
}

/** Widening comes first, as it answers at once. Each button appears once. */
function drawTips(tips, option) {
  const offered = new Set();
  const isNew = ({ textContent }) => !offered.has(textContent) && offered.add(textContent);
  const drawTip = (tip) =>
    make(
      "p.tip",
      {},
      make("span", {}, inPageWords(tip.text)),
      [remedies(tip, option) ?? []].flat().filter(isNew),
    );
  const ordered = tips.toSorted((a, b) => (b.action === "widen") - (a.action === "widen"));
  return make("div.card.tips", {}, ordered.map(drawTip));
}

function remedies({ action, sets }, option) {
  const link = (label, href) => make("a.button", { href }, label);
  const draw = {
    widen: () => again("Widen the search", { wider: 1 }),
    timeout: () => again("Search for longer", { longer: option("timeout") * MORE_TIME }),
    origins: () => again("Search all the names", { from: null }),
    packs: () => link("Add word lists", "/packs"),
    import: () => sets.map((set) => link(`See ${set}`, address("/sets", { set }))),
    crawl: () =>
      sets.length
        ? sets.map((set) => link(`Crawl for ${set}`, address("/crawl", { set })))
        : link("Start a crawl", "/crawl"),
  };
  return draw[action]?.();
}

/** A link to this search with changes. It follows the address, which sorting amends. */
function again(label, changes) {
  const aim = (event) => (event.target.href = addressWith(changes));
  return make("a.button", { href: addressWith(changes), click: aim, pointerdown: aim }, label);
}
