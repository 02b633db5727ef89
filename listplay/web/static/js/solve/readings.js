// How a puzzle was read: a query to edit and run, the words that it ignores, and the other readings.

import { bullets, byId, fill, make, say } from "../dom.js";
import { go } from "../router.js";
import { counted, quoted } from "../words.js";
import { Editor } from "./editor.js";
import { addressOf } from "./options.js";

const form = byId("reading");
let editor;

export function setUpReadings() {
  editor = new Editor(byId("reading-query"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    go(addressToRun(editor.text));
    byId("query").focus();
  });
}

export const hideReadings = () => (form.hidden = true);

/** The one behind the best answer. */
export const mainReading = ({ readings = [], answers }) => readings[answers[0]?.reading ?? 0];

export function showReadings(result, wording) {
  const main = mainReading(result);
  form.hidden = !main || main.query === wording.text.trim();
  if (form.hidden) return;
  editor.text = main.query;
  wording.mark(rangesOf(main.ignored, wording.text), "ignored");
  say(byId("ignored"), main.ignored.length ? `Ignored: ${quoted(main.ignored)}` : "");
  const others = result.readings.filter((reading) => reading !== main);
  byId("other-readings").hidden = !others.length;
  fill(
    byId("other-readings"),
    make("summary", {}, counted(others.length, "other reading")),
    bullets(
      "ul",
      others.map((other) => drawOther(other, main)),
    ),
  );
}

function drawOther({ query, ignored }, main) {
  const also = ignored.filter((piece) => !main.ignored.includes(piece));
  return [
    make("a", { href: addressToRun(query) }, make("code", {}, query)),
    also.length > 0 && make("span.hint", {}, ` also ignores ${quoted(also)}`),
  ];
}

/** It is widened as the puzzle was, so that it finds the same answers. */
function addressToRun(query) {
  const strict = new URLSearchParams(location.search).get("widen") === "0";
  return addressOf([["q", query], ...(strict ? [] : [["wider", "1"]])]);
}

/** Where each piece stands in the text: as whole words, and after the piece before it, if it can. */
function rangesOf(pieces, text) {
  const ranges = [];
  for (const piece of pieces) {
    const literal = piece.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&").replace(/\r?\n/g, "\\n");
    const found = [`(?<!\\p{L})${literal}(?!\\p{L})`, literal]
      .flatMap((pattern) => [...text.matchAll(new RegExp(pattern, "gu"))])
      .map((match) => [match.index, match.index + match[0].length])
      .filter(([start, end]) => ranges.every(([from, to]) => end <= from || start >= to));
    const range = found.find(([start]) => start >= (ranges.at(-1)?.[1] ?? 0)) ?? found[0];
    if (range) ranges.push(range);
  }
  return ranges.sort(([a], [b]) => a - b);
}
