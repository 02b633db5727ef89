// A table that a route fills, some rows at a time.

import { Latest } from "./api.js";
import { fill, make, table, tableRow } from "./dom.js";

export class Listing {
  #request = new Latest();

  constructor(element) {
    this.element = element;
  }

  clear() {
    this.#request.abort();
    fill(this.element);
  }

  /** `columns` maps each heading to what draws its cell. `empty` is shown in place of no rows. */
  async show(route, parameters, columns, empty) {
    if (!this.element.firstChild) fill(this.element, make("p.hint.busy", {}, "Loading…"));
    const cells = (row) => Object.values(columns).map((draw) => draw(row));
    const first = await this.#fetch(route, parameters);
    if (!first) return;
    if (!first.rows.length) return void fill(this.element, make("p.hint", {}, empty));
    const sheet = table(Object.keys(columns), first.rows.map(cells));
    const body = sheet.querySelector("tbody");
    const click = async () => {
      const next = await this.#fetch(route, { ...parameters, offset: body.rows.length });
      if (!next) return;
      body.append(...next.rows.map((row) => tableRow(cells(row))));
      more.hidden = !next.more;
    };
    const more = make("p", { hidden: !first.more }, make("button", { type: "button", click }, "Show more"));
    fill(this.element, sheet, more);
  }

  async #fetch(route, parameters) {
    try {
      return await this.#request.get(route, parameters);
    } catch (error) {
      fill(this.element, make("p.notice.bad", { role: "alert" }, error.message));
      return null;
    }
  }
}
