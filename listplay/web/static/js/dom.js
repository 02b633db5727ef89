// Building elements. Strings always become text nodes, so no name can become markup.

export const byId = (id) => document.getElementById(id);

const drawn = new WeakMap();

const isPresent = (value) => value !== null && value !== undefined && value !== false && value !== "";

/** `make("a.button", {href}, "Go")`. Absent attributes and children are left out. */
export function make(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (isPresent(value)) element.setAttribute(name, value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(isPresent));
  return element;
}

/** A screen reader announces a live region each time it is written, so write only a change. */
export function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function table(headings, rows) {
  const head = make(
    "tr",
    {},
    headings.map((heading) => make("th", { scope: "col" }, heading)),
  );
  return make(
    "div.sheet",
    {},
    make("table", {}, make("thead", {}, head), make("tbody", {}, rows.map(tableRow))),
  );
}

export const tableRow = (cells) =>
  make(
    "tr",
    {},
    cells.map((cell) => make("td", {}, cell)),
  );

export const outsideLink = (href, text) => make("a", { href, target: "_blank", rel: "noreferrer" }, text);

export function fameMeter(fame) {
  const bar = make("i");
  bar.style.setProperty("--share", `${fame}%`);
  return make("span.fame", { title: "Fame, from 0 to 100" }, bar, String(fame));
}

/** Fills an element only if `data` has changed, so that polling never takes the focus or closes a fold. */
export function redraw(element, data, draw) {
  const key = JSON.stringify(data);
  if (drawn.get(element) !== key) fill(element, draw(data));
  drawn.set(element, key);
}

export const bullets = (selector, items) =>
  make(
    selector,
    {},
    items.map((item) => make("li", {}, item)),
  );

/** `terms` maps each label to its value. Those with none are left out. */
export const definitions = (terms) =>
  Object.entries(terms).map(
    ([label, value]) => isPresent(value) && make("div", {}, make("dt", {}, label), make("dd", {}, value)),
  );
