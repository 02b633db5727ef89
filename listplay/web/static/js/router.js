// The address says what the page shows, and the history says how far down. So Back and reload keep the place.

import { make } from "./dom.js";

const SCROLL_PAUSE = 150; // Milliseconds. Browsers limit how often the history may be written.
const LONGEST_TITLE = 80;

const views = new Map();
const tabs = [...document.querySelectorAll("nav a")];
let drawing = null; // The view's promise, until it has drawn all that the address names.

/**
 * `show` is handed the address's parameters and `{returning, byTab, from}`, and resolves once it has drawn
 * them. `from` is the link that was followed, if it is marked to `stay` where it is on the page.
 */
export const route = (path, show) => views.set(path, show);

export const entitle = (title) => (document.title = `${title.slice(0, LONGEST_TITLE)} · listplay`);

export function go(url, { byTab = false, from = null } = {}) {
  const here = new URL(url, location).href === location.href;
  keepPlace();
  history[here ? "replaceState" : "pushState"](null, "", url);
  if (!from) scrollTo(0, 0);
  showAddress({ returning: false, byTab, from });
}

/** This address, with some parameters set. An empty value removes one. */
function addressWith(changes) {
  const url = new URL(location);
  for (const [name, value] of Object.entries(changes)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  return url.pathname + url.search;
}

/** A link to this address with changes. It follows the address, which sorting amends. */
export function linkWith(selector, label, changes) {
  const aim = (event) => (event.currentTarget.href = addressWith(changes));
  return make(selector, { href: addressWith(changes), click: aim, pointerdown: aim }, label);
}

/** Notes in the address a change that the view has drawn itself. */
export const amend = (changes) => history.replaceState(history.state, "", addressWith(changes));

/** Draws what the address names once more, and keeps the place. */
export function showAgain() {
  keepPlace();
  showAddress({ returning: true });
}

export function startRouting() {
  let timer;
  history.scrollRestoration = "manual"; // The browser would scroll before the rows have come.
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(keepPlace, SCROLL_PAUSE);
  });
  addEventListener("beforeunload", keepPlace);
  addEventListener("popstate", () => showAddress({ returning: true }));
  document.addEventListener("click", followLink);
  const reached = document.activeElement; // While the page loaded. An Enter on its way must not go astray.
  showAddress({ returning: true });
  if (reached !== document.body) reached.focus();
}

function keepPlace() {
  const link = document.activeElement.closest("main a")?.getAttribute("href");
  if (!drawing) history.replaceState({ top: scrollY, link }, "");
}

async function showAddress(options) {
  const path = views.has(location.pathname) ? location.pathname : "unknown";
  for (const view of document.querySelectorAll("[data-path]")) view.hidden = view.dataset.path !== path;
  for (const tab of tabs) {
    tab.ariaCurrent = tab.pathname === path ? "page" : null;
    if (tab.ariaCurrent) tab.search = "";
  }
  if (path === "unknown") return void entitle("No such page");
  const { top, link } = history.state ?? {};
  const own = (drawing = Promise.resolve(views.get(path)(new URLSearchParams(location.search), options)));
  await own;
  if (drawing !== own) return;
  drawing = null;
  if (link)
    shownView()
      .querySelector(`a[href="${CSS.escape(link)}"]`)
      ?.focus({ preventScroll: true });
  if (top !== undefined) scrollTo(0, top);
}

const shownView = () => document.querySelector("[data-path]:not([hidden])");

function followLink(event) {
  const link = event.target.closest("a[href]");
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || elsewhere || link.origin !== location.origin || !views.has(link.pathname)) return;
  event.preventDefault();
  const [href, left] = [link.href, tabs.find((tab) => tab.ariaCurrent)];
  if (left) left.search = location.search; // So that its tab leads back here.
  const [byTab, from] = [tabs.includes(link), link.matches(".stay") ? link : null];
  go(href, { byTab, from });
  if (!byTab && !from && !document.activeElement.matches("input, textarea"))
    shownView().querySelector("h1").focus({ preventScroll: true });
}
