// A box for a puzzle or a query. A copy of its text lies behind it, which gives it its height and its marks.

import { fill, make } from "../dom.js";
import { offerCompletions } from "./completion.js";
import { isProse } from "./language.js";

export class Editor {
  #mirror = make("div.mirror", { "aria-hidden": "true" });

  constructor(box) {
    this.box = box;
    box.before(this.#mirror);
    offerCompletions(box);
    box.addEventListener("input", () => this.mark([]));
    box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.defaultPrevented) return;
      event.preventDefault();
      box.form.requestSubmit();
    });
  }

  get text() {
    return this.box.value;
  }

  set text(text) {
    this.box.value = text;
    this.mark([]);
  }

  /** `ranges` are `[start, end]`, in order. */
  mark(ranges, kind = "") {
    const text = `${this.text || this.box.placeholder} `;
    const pieces = ranges.map(([start, end], index) => [
      text.slice(ranges[index - 1]?.[1] ?? 0, start),
      make("mark", { class: kind }, text.slice(start, end)),
    ]);
    fill(this.#mirror, pieces, text.slice(ranges.at(-1)?.[1] ?? 0));
    this.box.parentElement.classList.toggle("prose", isProse(text));
    this.box.ariaInvalid = null;
  }

  /** `start` and `end` count code points, as Python does. */
  markMistake({ start, end }) {
    const characters = Array.from(`${this.text} `);
    const range = [start, Math.max(end, start + 1)].map(
      (count) => characters.slice(0, count).join("").length,
    );
    this.mark([range], "mistake");
    this.box.ariaInvalid = "true";
    this.box.focus();
    this.box.setSelectionRange(range[0], range[0]);
  }
}
