// An answer's steps as letter tiles, marked as the search says that it changed them.

import { make } from "../dom.js";

const MARKS = ["dropped", "changed", "added", "moved"]; // Of two on one tile, the earlier shows.
const TILE = /[A-Z0-9]/;

export function drawWorking({ working, steps }) {
  const rows = steps.length ? rowsOf(steps) : [[{ text: working, marks: [] }]];
  return make(
    "div.working",
    { role: "img", "aria-label": working },
    rows.map((sides) => make("div.step", {}, sides.map(drawSide))),
  );
}

/** Explains the marks that appear inside an element. */
export function legendFor(element) {
  const used = MARKS.filter((mark) => element.querySelector(`.tile.${mark}`));
  return used.map((mark) => make("li", {}, make(`span.tile.${mark}`), mark));
}

/** Rows of sides, each with its `[position, mark]` pairs. A step that takes up the last one's result joins it. */
function rowsOf(steps) {
  const rows = [];
  for (const step of steps) {
    if (rows.at(-1)?.at(-1).text !== step.before) rows.push([{ text: step.before, marks: [] }]);
    const [before, after] = [rows.at(-1).at(-1), { text: step.after, marks: [], step }];
    for (const position of step.dropped) before.marks.push([position, "dropped"]);
    for (const position of step.added) after.marks.push([position, "added"]);
    for (const mark of ["changed", "moved"]) {
      for (const [from, to] of step[mark]) {
        // A rung of a ladder shows how it was reached, and not also how it is left.
        if (step.kind !== "ladder") before.marks.push([from, mark]);
        after.marks.push([to, mark]);
      }
    }
    rows.at(-1).push(after);
  }
  return rows;
}

/** The letters go in groups, so that a line breaks between words where it can. */
function drawSide({ text, marks, step }) {
  const markAt = (position) =>
    MARKS.find((mark) => marks.some(([at, own]) => at === position && own === mark)) ?? "kept";
  const words = [make("span.word", {}, step && drawSymbol(step))];
  let position = 0;
  // Between slashes, as in /F IH SH/, a tile is a phone.
  for (const [piece] of text.matchAll(/(?<=\/[A-Z ]*)[A-Z]+(?=[A-Z ]*\/)|[A-Z0-9 ]|[^A-Z0-9 ]+/g)) {
    if (piece === " ") words.push(make("span.word"));
    else
      words
        .at(-1)
        .append(make(TILE.test(piece) ? `span.tile.${markAt(++position)}` : "span.symbol", {}, piece));
  }
  return make("span.side", {}, words);
}

/** An arrow that marks no letter, such as a synonym's, says what it is. */
function drawSymbol(step) {
  const unmarked = step.symbol === "→" && MARKS.every((mark) => !step[mark].length);
  return make("span.symbol", {}, unmarked && make("small", {}, step.kind), step.symbol);
}
