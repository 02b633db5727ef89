// The Solve view.

import { drawAnswers } from "./answers.js";
import { address, Latest } from "./api.js";
import { offerCompletions } from "./completion.js";
import { byId, fill, make, say } from "./dom.js";
import { box, clearError, setQuery, showError } from "./editor.js";
import { drawExample, drawPuzzle, showSettings } from "./gallery.js";
import { go, route } from "./router.js";
import { legendFor } from "./tiles.js";
import { counted, number } from "./words.js";

const MOST_DRAWN = 1000;
const MORE_ANSWERS = 10; // Times as many.
const USUAL_LIMIT = 50;

const form = byId("solve-form");
const search = new Latest();
const puzzleForms = new Map();
let shown; // The parameters whose answers are on the page.

export function setUpSolve({ puzzles, sets }, examples) {
  for (const puzzle of puzzles) puzzleForms.set(puzzle.name, drawPuzzle(puzzle, ask));
  fill(byId("puzzles"), [...puzzleForms.values()]);
  fill(byId("gallery"), examples.map(drawExample));
  offerCompletions(box, sets);
  box.addEventListener("input", clearError);
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.defaultPrevented) return;
    event.preventDefault();
    form.requestSubmit();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    ask([["q", box.value.trim() ? box.value : box.placeholder]]);
  });
  byId("stop").addEventListener("click", stop);
  for (const button of form.querySelectorAll("[aria-expanded]")) {
    button.addEventListener("click", () => openDrawer(button, button.ariaExpanded === "false"));
  }
  route("/", show);
}

function ask(parameters) {
  const options = [...new FormData(form)].filter(([, value]) => value !== "");
  go(address("/", [...parameters, ...options]));
  scrollTo(0, 0);
}

function openDrawer(button, open) {
  button.ariaExpanded = String(open);
  byId(button.getAttribute("aria-controls")).hidden = !open;
}

function show(parameters, { again }) {
  const query = parameters.get("q") ?? "";
  document.querySelector("nav a").search = parameters; // So that its tab leads back to these answers.
  if (again || String(parameters) !== shown) {
    shown = String(parameters);
    search.abort();
    setQuery(query);
    showOptions(parameters);
    if (puzzleForms.has(query)) showSettings(puzzleForms.get(query), parameters);
    byId("result").hidden = !query;
    if (query) solve(parameters);
    else box.focus();
  }
  return query || "Solve";
}

function showOptions(parameters) {
  for (const input of byId("options").querySelectorAll("input")) {
    if (input.type === "checkbox") input.checked = parameters.getAll(input.name).includes(input.value);
    else input.value = parameters.get(input.name) ?? "";
  }
  if (parameters.has("from")) openDrawer(form.querySelector("[aria-controls=options]"), true);
}

async function solve(parameters) {
  const [began, typed] = [performance.now(), box.value];
  report("Searching…", { busy: true });
  fill(byId("answers"));
  fill(byId("marks"));
  try {
    const result = await search.get("solve", parameters);
    if (!result) return;
    if (box.value === typed && result.query !== parameters.get("q")) setQuery(result.query); // A named puzzle's.
    drawResult(result, parameters, (performance.now() - began) / 1000);
  } catch (error) {
    byId("result").hidden = true;
    showError(box.value === typed ? error : { message: error.message });
  }
}

function stop() {
  search.abort();
  report("Stopped.");
  box.focus();
}

function report(summary, { busy = false, csv = null } = {}) {
  say(byId("summary"), summary);
  byId("summary").classList.toggle("busy", busy);
  byId("stop").hidden = !busy;
  Object.assign(byId("download"), { hidden: !csv, href: csv ?? "" });
}

function drawResult({ answers, stopped, advice, plan }, parameters, seconds) {
  const count = answers.length;
  const atLimit =
    stopped === "limit" && count > 0 && count === Number(parameters.get("limit") ?? USUAL_LIMIT);
  const found = count ? `${atLimit ? "The best " : ""}${counted(count, "answer")}` : "No answer";
  const cutShort =
    stopped && !atLimit ? ` Incomplete: ${stopped === "timeout" ? "time" : "memory"} ran out.` : "";
  const withOther = (changes) => {
    const changed = new URLSearchParams(parameters);
    for (const [name, value] of Object.entries(changes)) changed.set(name, value);
    return changed;
  };
  report(`${found} in ${seconds.toFixed(1)} s.${cutShort}`, {
    csv: count ? address("/api/solve", withOther({ format: "csv" })) : null,
  });
  const more = address("/", withOther({ limit: count * MORE_ANSWERS }));
  fill(
    byId("answers"),
    count > 0 && drawAnswers(answers.slice(0, MOST_DRAWN)),
    count > MOST_DRAWN &&
      make("p.notice", {}, `The page shows the first ${number(MOST_DRAWN)}. The CSV has them all.`),
    atLimit && count < MOST_DRAWN && make("p", {}, make("a.button", { href: more }, "Find more answers")),
    advice.map((tip) => make("p.notice", {}, tip)),
    plan && make("pre.card", { tabindex: "0", "aria-label": "Plan" }, plan.join("\n")),
  );
  fill(byId("marks"), legendFor(byId("answers")));
}
