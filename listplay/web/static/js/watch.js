// Keeps up with the server: the crawl, whoever started it, the packs, and the lexicon's first load.

import { get, UNREACHABLE } from "./api.js";
import { byId, fill, redraw, say } from "./dom.js";
import { drawMessage } from "./messages.js";
import { showAgain } from "./router.js";

const BUSY_PAUSE = 500; // Milliseconds.
const IDLE_PAUSE = 2000;

const listeners = [];
let isOwner = false;
let timer;
let turn = 0;

/** The listener is handed the server's state, or null while it does not answer. */
export const onState = (listener) => listeners.push(listener);

/** The server answers, and has taken this page's token. */
export const mayChange = () => isOwner;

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
  isOwner = state !== null && !state.locked;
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
