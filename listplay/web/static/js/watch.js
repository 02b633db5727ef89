// Keeps up with the server: the crawl, whoever started it, the packs, and the lexicon's first load.

import { address, get } from "./api.js";
import { byId, make, outsideLink, say } from "./dom.js";

const BUSY_PAUSE = 500; // Milliseconds.
const IDLE_PAUSE = 2000;
const FAILURES_SHOWN = 100;

const listeners = [];
let site; // Where the database's names came from.
let timer;
let turn = 0;

export const onStatus = (listener) => listeners.push(listener);

export function wikiLink(title, text = title) {
  const path = title.replaceAll(" ", "_").split("/").map(encodeURIComponent).join("/");
  return outsideLink(`${site}/wiki/${path}`, text);
}

/** To the name's article if it has one, and else to all that is known of it. */
export const nameLink = ({ name, article }) =>
  article ? wikiLink(article, name) : make("a.plain", { href: address("/names", { q: name }) }, name);

export async function refresh() {
  clearTimeout(timer);
  const own = ++turn;
  let busy = false;
  try {
    const [server, status] = await Promise.all([get("server"), get("status", { failures: FAILURES_SHOWN })]);
    if (own !== turn) return;
    site = status.site ?? server.site;
    busy = status.state === "running" || server.loading || server.packs.progress;
    announce(
      server.loading &&
        `Answers follow once the lexicon is loaded, in about a minute. ${server.loading}…`,
      "busy",
    );
    for (const listener of listeners) listener(status, server);
  } catch (error) {
    announce(error.message, "bad");
  }
  if (own === turn && !document.hidden) timer = setTimeout(refresh, busy ? BUSY_PAUSE : IDLE_PAUSE);
}

function announce(message, kind) {
  byId("banner").className = `notice ${kind}`;
  say(byId("banner"), message ?? "");
}

document.addEventListener("visibilitychange", refresh);
