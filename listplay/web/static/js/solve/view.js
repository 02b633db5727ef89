// The Solve view: one box for a puzzle or a query. The server decides which it holds.

import { address } from "../api.js";
import { byId, fill } from "../dom.js";
import { showMessage } from "../messages.js";
import { amend, entitle, go, route } from "../router.js";
import { onState } from "../watch.js";
import { Editor } from "./editor.js";
import { drawExample, drawPuzzle, settingsOf, showSettings } from "./gallery.js";
import { checkOptions, chosenOptions, setUpDrawers, showOptions } from "./options.js";
import { correction, setUpReadings, showCorrection, showMistake, showReadings } from "./readings.js";
import { showHints, showProgress, showResult } from "./result.js";
import { remembered, search, searchOf, stopSearch } from "./search.js";

const FROM_BUTTONS = ["more", "wider", "longer", "sort"]; // These last until the search itself is changed.

const puzzleForms = new Map();
const askModel = byId("ask-model");
let editor;
let shown = {}; // The search on the page: its address's `parameters`, and the forms' `fields` for it.

export function setUpSolve({ puzzles }, examples) {
  editor = new Editor(byId("query"));
  for (const puzzle of puzzles)
    puzzleForms.set(
      puzzle.name,
      drawPuzzle(puzzle, () => solvePuzzle(puzzle)),
    );
  for (const form of puzzleForms.values()) form.addEventListener("input", () => fill(byId("solve-error")));
  for (const [id, list] of Object.entries(examples)) fill(byId(id), list.map(drawExample));
  byId("chosen").addEventListener("input", () => showCorrection(null));
  setUpDrawers();
  setUpReadings((reading) => submit(fieldsFor(shown.parameters.get("q"), reading)));
  byId("solve-form").addEventListener("submit", (event) => {
    event.preventDefault();
    solveBox(event.submitter);
  });
  byId("stop").addEventListener("click", () => {
    stopSearch();
    showProgress("Stopped.");
    editor.box.focus();
  });
  onState((server) => {
    askModel.hidden = !server?.model;
    askModel.title = `Sends the wording to ${server?.model}`;
  });
  route("/", show);
}

const puzzleCalled = (text) => puzzleForms.get(text.trim().toLowerCase());

const solvePuzzle = ({ name }) => submit(fieldsFor(name));

/** Solves what is on the page: the box, with its puzzle's settings or the user's own reading of it. */
function solveBox(button) {
  const text = editor.text.trim() ? editor.text : editor.box.placeholder;
  const isSame = text === shown.parameters.get("q");
  const wantsHint = button === byId("hint") || (button === askModel && shown.parameters.has("hint"));
  submit(fieldsFor(text, isSame && button !== askModel && correction()), [
    ...(wantsHint ? [["hint", "1"]] : []),
    ...(button === askModel ? [["model", "1"]] : []),
  ]);
}

const fieldsFor = (text, reading) => [
  ["q", text],
  ...settingsOf(puzzleCalled(text)),
  ...(reading ? [["reading", reading]] : []),
  ...chosenOptions(),
];

function submit(fields, extras = []) {
  if (!checkOptions()) return;
  const isSame = String(fields) === String(shown.fields);
  const kept = [...new URLSearchParams(location.search)].filter(([name]) => FROM_BUTTONS.includes(name));
  go(address("/", [...fields, ...(isSame ? kept : []), ...extras]));
}

async function show(parameters, { returning, byTab, from }) {
  const text = parameters.get("q") ?? "";
  entitle(text || "Solve");
  if (byTab && shown.parameters && searchOf(parameters) === searchOf(shown.parameters)) return;
  const known = returning && remembered(parameters);
  if (returning && !known) {
    // Neither a reload nor a link from elsewhere may send anything to the model.
    parameters.delete("model");
    amend({ model: null });
  }
  stopSearch();
  editor.text = text;
  showOptions(parameters);
  showPuzzle(text, parameters);
  if (!from) showCorrection(parameters.get("reading"));
  shown = { parameters, fields: fieldsFor(text, parameters.get("reading")) };
  byId("result").hidden = !checkOptions() || !text;
  byId("solve-title").classList.toggle("unseen", Boolean(text));
  if (!text) editor.box.focus();
  if (!byId("result").hidden) await solve(parameters, known, from);
}

/** A named puzzle's card moves up, so that its settings stand beside its answers. */
function showPuzzle(name, parameters) {
  const [chosen, focused] = [puzzleCalled(name), document.activeElement];
  if (chosen) showSettings(chosen, parameters);
  fill(byId("chosen"), chosen);
  fill(
    byId("puzzles"),
    [...puzzleForms.values()].filter((form) => form !== chosen),
  );
  if (chosen?.contains(focused)) focused.focus({ preventScroll: true });
}

/** `from` is the link under the last answers, if this search only adds to them. */
async function solve(parameters, known, from) {
  const typed = editor.text;
  showProgress(parameters.has("model") ? "Asking the model…" : "Searching…", { busy: true, from });
  try {
    const result = known || (await search(parameters));
    if (!result) return;
    const showAll = () => {
      showReadings(result, editor);
      showResult(result, from);
    };
    const reveal = () => {
      parameters.delete("hint");
      amend({ hint: null });
      showAll();
    };
    if (parameters.has("hint") && result.hint.found) showHints(result, reveal);
    else showAll();
    if (!from) bringIntoView();
  } catch (error) {
    byId("result").hidden = true;
    const isMistake = error.start !== undefined;
    if (isMistake && parameters.get("reading")) return showMistake(error);
    showMessage(byId("solve-error"), error.message);
    if (isMistake && editor.text === typed) editor.markMistake(error);
  }
}

/** On a small screen the first answer may lie below the fold. Scroll to it, but not past its settings. */
function bringIntoView() {
  const first = byId("answers").querySelector("tbody tr, .tips .tip, .hints");
  const top = document.querySelector("#chosen form, #reading:not([hidden]), #result");
  if (!first?.checkVisibility() || scrollY > 0) return;
  const hidden = first.getBoundingClientRect().bottom - innerHeight;
  scrollTo(0, Math.min(hidden, top.getBoundingClientRect().top));
}
