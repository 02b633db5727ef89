// How a puzzle was read: a query to edit and run, the words that it ignores, and the other readings.

import { bullets, byId, fill, make, say } from "../dom.js";
import { showMessage } from "../messages.js";
import { linkWith } from "../router.js";
import { counted, quoted } from "../words.js";
import { Editor } from "./editor.js";

const OWN = "listplay";
const AFRESH = { model: null, more: null, wider: null, longer: null, sort: null };

const [form, alert] = [byId("reading"), byId("reading-error")];
let editor;
let drawn = null; // The query that the server read the wording as.

/** `run` is handed the reading as the user has left it. */
export function setUpReadings(run) {
  editor = new Editor(byId("reading-query"));
  form.addEventListener("input", () => fill(alert));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    run(editor.text.trim());
    (form.hidden ? byId("query") : editor.box).focus();
  });
}

/** The reading in view, if it is the user's own. */
export const correction = () => !form.hidden && editor.text !== drawn && editor.text.trim();

/** It is told beside the reading, which a long wording or an open drawer puts far from the box. */
export function showMistake(error) {
  showMessage(alert, error.message);
  editor.markMistake(error);
  alert.scrollIntoView({ block: "nearest" });
}

/** Shows the user's own reading, or with none, no reading at all. */
export function showCorrection(query) {
  [form.hidden, editor.text, drawn] = [!query, query ?? "", null];
  fill(alert);
  const back = linkWith("a", "Read the wording afresh", { ...AFRESH, reading: null });
  fill(byId("reading-note"), "This reading is your own. ", back);
  byId("other-readings").hidden = true;
}

export function showReadings({ reading: main, readings = [] }, wording) {
  if (!main || correction()) return;
  [form.hidden, editor.text, drawn] = [false, main.query, main.query];
  wording.mark(rangesOf(main.ignored, wording.text), "ignored");
  const notes = [
    main.author !== OWN && `Written by ${main.author}.`,
    main.ignored.length > 0 && `Ignored: ${quoted(main.ignored)}`,
  ];
  say(byId("reading-note"), notes.filter(Boolean).join(" "));
  const others = readings.filter((_, index) => index !== main.index);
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

export const byline = ({ author }) => author !== OWN && ` by ${author}`;

function drawOther(other, main) {
  const also = other.ignored.filter((piece) => !main.ignored.includes(piece));
  return [
    linkWith("a", make("code", {}, other.query), { ...AFRESH, reading: other.query }),
    make("span.hint", {}, byline(other), also.length > 0 && ` also ignores ${quoted(also)}`),
  ];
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
