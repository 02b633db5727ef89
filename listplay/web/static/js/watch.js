// Keeps up with the server: the crawl, whoever started it, the packs, and the lexicon's first load.

import { address, get, UNREACHABLE } from "./api.js";
import { byId, fill, make, outsideLink, redraw, say } from "./dom.js";
import { drawMessage } from "./messages.js";
import { showAgain } from "./router.js";

const BUSY_PAUSE = 500; // Milliseconds.
const IDLE_PAUSE = 2000;

const listeners = [];
let wiki;
let timer;
let turn = 0;

/** The listener is handed the server's state, or null while it does not answer. */
export const onState = (listener) => listeners.push(listener);

export function wikiLink(title, text = title) {
  const path = title.replaceAll(" ", "_").split("/").map(encodeURIComponent).join("/");
  return outsideLink(`${wiki}/wiki/${path}`, text);
}

export const lookUpLink = (name) => make("a.plain", { href: address("/names", { q: name }) }, name);

export async function refresh() {
  clearTimeout(timer);
  const own = ++turn;
  const { state = null, error } = await get("page/state").then(
    (state) => ({ state }),
    (error) => ({ error }),
  );
  if (own !== turn) return;
  const loading = state?.loading;
  const wait = loading && `Answers follow once the lexicon is loaded, in about a minute. ${loading}…`;
  byId("banner").className = `notice ${error ? "bad" : "busy"}`;
  say(byId("banner"), error?.message ?? wait ?? "");
  for (const notice of document.querySelectorAll(".locked")) redraw(notice, state?.locked ?? "", drawMessage);
  wiki = state?.wiki ?? wiki;
  for (const listener of listeners) listener(state);
  if (state) makeUpForOutage();
  const busy = loading || state?.crawl.running || state?.packs.progress;
  if (!document.hidden) timer = setTimeout(refresh, busy ? BUSY_PAUSE : IDLE_PAUSE);
}

/** What failed only because the server was away is no longer so, and is tried again if it is in view. */
function makeUpForOutage() {
  const stale = [...document.querySelectorAll("[role=alert]")].filter(
    (alert) => alert.textContent === UNREACHABLE,
  );
  const inView = stale.some((alert) => alert.checkVisibility());
  for (const alert of stale) fill(alert);
  if (inView) showAgain();
}

document.addEventListener("visibilitychange", refresh);
