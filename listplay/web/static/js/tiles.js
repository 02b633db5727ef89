// The working as letter tiles.

import { make } from "./dom.js";
import { readWorking } from "./marks.js";

const MARKS = ["changed", "dropped", "added", "moved"];

export function drawWorking(working) {
  const steps = readWorking(working).map(({ sides, symbols }) =>
    make(
      "div.step",
      {},
      sides.map((side, index) => drawSide(side, symbols[index - 1])),
    ),
  );
  return make("div.working", { role: "img", "aria-label": working }, steps);
}

/** Explains the marks that appear inside an element. */
export function legendFor(element) {
  const used = MARKS.filter((mark) => element.querySelector(`.tile.${mark}`));
  return used.map((mark) => make("li", {}, make(`span.tile.${mark}`), mark));
}

/** The letters go in groups, so that a line breaks between words where it can. */
function drawSide(side, symbol) {
  const words = [make("span.word", {}, symbol && make("span.symbol", {}, symbol))];
  for (const { character, isLetter, mark } of side) {
    if (character === " ") words.push(make("span.word"));
    else words.at(-1).append(make(isLetter ? `span.tile.${mark ?? "kept"}` : "span.symbol", {}, character));
  }
  return make("span.side", {}, words);
}
