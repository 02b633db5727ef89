// The address says what the page shows, so every view can be bookmarked and Back works.

const views = new Map();
const tabs = [...document.querySelectorAll("nav a")];

/** `show` is handed the address's parameters, and returns the window's title. */
export function route(path, show) {
  views.set(path, show);
}

export function go(url) {
  const here = new URL(url, location).href === location.href;
  history[here ? "replaceState" : "pushState"](null, "", url);
  showAddress({ again: here });
}

export function startRouting() {
  addEventListener("popstate", () => showAddress());
  document.addEventListener("click", followLink);
  showAddress();
}

function showAddress(options = {}) {
  for (const view of document.querySelectorAll("[data-path]"))
    view.hidden = view.dataset.path !== location.pathname;
  for (const tab of tabs) tab.ariaCurrent = tab.pathname === location.pathname ? "page" : null;
  document.title = `${views.get(location.pathname)(new URLSearchParams(location.search), options)} · listplay`;
}

function followLink(event) {
  const link = event.target.closest("a[href]");
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || elsewhere || link.origin !== location.origin || !views.has(link.pathname)) return;
  event.preventDefault();
  go(link.href);
  scrollTo(0, 0);
  if (!tabs.includes(link))
    document.querySelector("[data-path]:not([hidden]) h1").focus({ preventScroll: true });
}
