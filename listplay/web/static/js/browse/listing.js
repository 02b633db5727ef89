// Rows that a route gives some at a time. The address keeps how many are shown.

import { Latest } from "../api.js";
import { fill, make, say, table, tableRow } from "../dom.js";
import { showMessage } from "../messages.js";
import { amend } from "../router.js";
import { number } from "../words.js";

const TYPING_PAUSE = 200; // Milliseconds.

/** Calls `find` once the typing pauses or the switch is thrown, and keeps both in the address. */
export function searchAsTyped(input, offensive, find) {
  let timer;
  offensive.addEventListener("change", () => {
    amend({ offensive: offensive.checked && "1", rows: null });
    find();
  });
  input.addEventListener("input", () => {
    amend({ q: input.value, rows: null });
    clearTimeout(timer);
    timer = setTimeout(() => input.checkVisibility() && find(), TYPING_PAUSE);
  });
}

/** A layout for a Listing. `columns` maps each heading to what draws its cell. */
export const inColumns = (columns) => ({
  frame: () => table(Object.keys(columns), []),
  drawRow: (row) => tableRow(Object.values(columns).map((draw) => draw(row))),
});

export class Listing {
  #request = new Latest();

  constructor(element) {
    this.element = element;
  }

  clear() {
    this.#request.abort();
    fill(this.element);
  }

  /** `empty` is shown in place of no rows. */
  async show(route, parameters, { frame, drawRow }, empty) {
    if (!this.element.querySelector(".count")) fill(this.element, make("p.hint.busy", {}, "Loading…"));
    const limit = Number.parseInt(new URLSearchParams(location.search).get("rows"));
    const alert = make("p.notice.bad", { role: "alert" });
    const fetchRows = (more) =>
      this.#request.get(route, { ...parameters, ...more }).catch((error) => {
        showMessage(alert, error.message);
        if (!alert.isConnected) fill(this.element, alert);
      });
    const first = await fetchRows(limit > 0 && { limit });
    if (!first) return;
    if (!first.rows.length) return void fill(this.element, make("p.hint", { role: "status" }, empty));
    const sheet = frame();
    const body = sheet.querySelector("tbody") ?? sheet;
    const count = make("p.hint.count", { role: "status" });
    const add = ({ rows, total, more }) => {
      body.append(...rows.map(drawRow));
      say(count, `${number(body.children.length)} of ${number(total)}`);
      button.hidden = !more;
    };
    const click = async () => {
      const offset = body.children.length;
      fill(alert);
      const next = await fetchRows({ offset });
      if (!next || !body.checkVisibility()) return;
      add(next);
      amend({ rows: body.children.length });
      body.children[offset]?.querySelector("a")?.focus({ preventScroll: true });
    };
    const button = make("button", { type: "button", click }, "Show more");
    add(first);
    fill(this.element, count, sheet, alert, make("p", {}, button));
  }
}
