// A search's result: the summary, the answers, and what to try next.

import { address } from "../api.js";
import { byId, fill, make, say } from "../dom.js";
import { inPageWords, withCode } from "../messages.js";
import { linkWith } from "../router.js";
import { counted, number, quoted } from "../words.js";
import { AnswerTable, explainBadges, listAll, MOST_DRAWN, unlistedIn } from "./answers.js";
import { drawHints } from "./hints.js";
import { legendFor } from "./tiles.js";

const MORE_ANSWERS = 10; // Times as many.
const MORE_TIME = 4;
const ADD_MEANING = { text: "A clue is judged better with the pack “meaning”.", action: "meaning" };

const download = byId("download");
let table, csv;

download.addEventListener("click", () => {
  URL.revokeObjectURL(download.href);
  const groups = table.answers.map(({ rank }) => csv.groups[rank - 1]);
  download.href = URL.createObjectURL(new Blob([csv.header, ...groups], { type: "text/csv" }));
});

/** The answers stay while a link under them, `from`, finds more. */
export function showProgress(summary, { busy = false, from = null } = {}) {
  say(byId("summary"), summary);
  for (const element of [byId("summary"), from]) element?.classList.toggle("busy", busy);
  byId("stop").hidden = !busy;
  if (from) return;
  download.hidden = true;
  for (const id of ["certainty", "answers", "marks", "badges"]) fill(byId(id));
}

/** `reveal` shows the answers in their place. */
export function showHints(result, reveal) {
  const revealAndFocus = () => {
    reveal();
    table.focusRow(0);
  };
  showProgress(result.sure === false ? "These hints are for a guess." : "There is an answer.");
  fill(byId("answers"), drawHints(result.hint, revealAndFocus));
}

export function showResult(result, from) {
  const { answers, stopped, plan, limit, timeout } = result;
  const tips = result.lacks_meaning ? [...result.tips, ADD_MEANING] : result.tips;
  const count = answers.length;
  const atLimit = stopped === "limit" && count > 0 && count === limit;
  const unlisted = answers.reduce((sum, answer) => sum + unlistedIn(answer), 0);
  const [top, place] = [scrollY, from && table?.placeOf(from)];
  showProgress(summaryOf(result, atLimit));
  download.hidden = !count;
  csv = result.csv;
  table = count > 0 ? new AnswerTable(result, place?.opened ?? []) : null;
  fill(byId("certainty"), count > 0 && drawCertainty(result));
  fill(
    byId("answers"),
    table?.element,
    count > MOST_DRAWN &&
      make("p.notice", {}, `The page shows the first ${number(MOST_DRAWN)}. The CSV has them all.`),
    atLimit &&
      count < MOST_DRAWN &&
      make("p", {}, linkWith("a.button.stay", "Find more answers", { more: count * MORE_ANSWERS })),
    unlisted > 0 &&
      make(
        "p.hint",
        {},
        `${number(unlisted)} more in these groups are not listed or in the CSV. `,
        listAll(),
      ),
    tips.length > 0 && drawTips(tips, timeout),
    plan && make("pre.card", { tabindex: "0", "aria-label": "Plan" }, plan.join("\n")),
  );
  fill(byId("marks"), legendFor(byId("answers")));
  fill(byId("badges"), explainBadges(answers));
  if (!place) return;
  table?.focusRow(place.row);
  scrollTo(0, top);
}

/** Only a wording's answers are sure or guesses. A query's are just what it says. */
function drawCertainty({ sure, reading }) {
  if (sure === undefined) return null;
  if (sure) return [make("b.badge.sure", {}, "Sure"), " The first answer fits all of the wording."];
  const lost = reading?.ignored.length > 0 && ` This was not understood: ${quoted(reading.ignored)}.`;
  return [make("b.badge", {}, "Guesses"), " Check them against the wording.", lost];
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
function drawTips(tips, timeout) {
  const offered = new Set();
  const isNew = ({ textContent }) => !offered.has(textContent) && offered.add(textContent);
  const drawTip = (tip) =>
    make(
      "p.tip",
      {},
      make("span", {}, withCode(inPageWords(tip.text))),
      [remedies(tip, timeout) ?? []].flat().filter(isNew),
    );
  const ordered = tips.toSorted((a, b) => (b.action === "widen") - (a.action === "widen"));
  return make("div.card.tips", {}, ordered.map(drawTip));
}

function remedies({ action, sets }, timeout) {
  const again = (label, changes) => linkWith("a.button", label, changes);
  const link = (label, href) => make("a.button", { href }, label);
  const draw = {
    widen: () => again("Widen the search", { wider: 1 }),
    timeout: () => again("Search for longer", { longer: timeout * MORE_TIME }),
    origins: () => again("Search all the names", { from: null }),
    packs: () => link("Add word lists", "/packs"),
    import: () => sets.map((set) => link(`Import into ${set}`, address("/import", { set }))),
    meaning: () => link("See the packs", "/packs"),
    crawl: () =>
      sets.length
        ? sets.map((set) => link(`Crawl for ${set}`, address("/crawl", { set })))
        : link("Start a crawl", "/crawl"),
  };
  return draw[action]?.();
}
