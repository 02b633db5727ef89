// The Solve view: one box for a puzzle or a query.

import { byId, fill } from "../dom.js";
import { showMessage } from "../messages.js";
import { entitle, go, route } from "../router.js";
import { Editor } from "./editor.js";
import { drawExample, drawPuzzle, showSettings } from "./gallery.js";
import { addressOf, checkOptions, setUpDrawers, showOptions } from "./options.js";
import { hideReadings, setUpReadings, showReadings } from "./readings.js";
import { showProgress, showResult } from "./result.js";
import { remembered, search, searchFor, stopSearch } from "./search.js";

const puzzleForms = new Map();
let editor;
let shown; // The address's parameters, while their search is on the page.

export function setUpSolve({ puzzles }, examples) {
  editor = new Editor(byId("query"));
  for (const puzzle of puzzles) puzzleForms.set(puzzle.name, drawPuzzle(puzzle, submit));
  for (const form of puzzleForms.values()) form.addEventListener("input", () => fill(byId("solve-error")));
  for (const [id, list] of Object.entries(examples)) fill(byId(id), list.map(drawExample));
  setUpDrawers();
  setUpReadings();
  byId("solve-form").addEventListener("submit", (event) => {
    event.preventDefault();
    submit([["q", editor.text.trim() ? editor.text : editor.box.placeholder]]);
  });
  byId("stop").addEventListener("click", () => {
    stopSearch();
    showProgress("Stopped.");
    editor.box.focus();
  });
  route("/", show);
}

function submit(parameters) {
  if (!checkOptions()) return;
  shown = undefined;
  go(addressOf(parameters));
}

async function show(address, { returning }) {
  const text = address.get("q") ?? "";
  const parameters = searchFor(address);
  entitle(text || "Solve");
  if (!returning && String(parameters) === shown) return; // Its tab was pressed, and all is as it was left.
  shown = String(parameters);
  stopSearch();
  editor.text = text;
  showOptions(address);
  showPuzzle(text, address);
  hideReadings();
  byId("result").hidden = !checkOptions() || !text;
  byId("solve-title").classList.toggle("unseen", Boolean(text));
  if (!text) editor.box.focus();
  if (!byId("result").hidden) await solve(parameters, returning);
}

/** A named puzzle's card moves up, so that its settings stand beside its answers. */
function showPuzzle(name, address) {
  const [chosen, focused] = [puzzleForms.get(name), document.activeElement];
  if (chosen) showSettings(chosen, address);
  fill(byId("chosen"), chosen);
  fill(
    byId("puzzles"),
    [...puzzleForms.values()].filter((form) => form !== chosen),
  );
  if (chosen?.contains(focused)) focused.focus({ preventScroll: true });
}

async function solve(parameters, returning) {
  const typed = editor.text;
  showProgress("Searching…", { busy: true });
  try {
    const result = (returning && remembered(parameters)) || (await search(parameters));
    if (!result) return;
    if (editor.text === typed && puzzleForms.has(typed)) editor.text = result.query;
    showReadings(result, editor);
    showResult(result, parameters);
    bringIntoView();
  } catch (error) {
    byId("result").hidden = true;
    showMessage(byId("solve-error"), error.message);
    if (error.start !== undefined && editor.text === typed) editor.markMistake(error);
  }
}

/** On a small screen the first answer may lie below the fold. Scroll to it, but not past its settings. */
function bringIntoView() {
  const first = byId("answers").querySelector("tbody tr, .tip");
  const top = document.querySelector("#chosen form, #reading:not([hidden]), #result");
  if (!first?.checkVisibility() || scrollY > 0) return;
  const hidden = first.getBoundingClientRect().bottom - innerHeight;
  scrollTo(0, Math.min(hidden, top.getBoundingClientRect().top));
}
