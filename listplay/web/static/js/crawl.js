// The Crawl view.

import { post } from "./api.js";
import { byId, make, say } from "./dom.js";
import { drawProgress } from "./progress.js";
import { route } from "./router.js";
import { onStatus, refresh } from "./watch.js";

const form = byId("crawl-form");
const { start, set, contact, depth } = form.elements;
let running = false;
let sending = false;

export function setUpCrawl({ sets }) {
  const names = sets.filter((each) => each.crawlable).map((each) => each.name);
  set.append(...names.sort().map((name) => make("option", {}, name)));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const scope = { start: start.value, set: set.value, depth: depth.value ? Number(depth.value) : null };
    send("crawl", { ...scope, contact: contact.value });
  });
  start.addEventListener("input", () => (set.value = ""));
  set.addEventListener("change", () => (start.value = ""));
  byId("cancel").addEventListener("click", () => send("crawl/cancel"));
  byId("retry").addEventListener("click", () =>
    send("crawl", { contact: contact.value, retry_failed: true }),
  );
  onStatus(showStatus);
  route("/crawl", (parameters) => {
    if (parameters.has("set")) [start.value, set.value] = ["", parameters.get("set")];
    refresh();
    return "Crawl";
  });
}

function showStatus(status, server) {
  running = status.state === "running";
  byId("crawl-light").hidden = !running;
  say(byId("crawl-site"), server.site);
  const usual = status.state === "none" ? "begins with people by nationality" : "resumes the last crawl";
  say(byId("crawl-default"), `With neither, Go ${usual}.`);
  contact.defaultValue = status.contact ?? ""; // This leaves alone whatever has been typed.
  enableButtons();
  drawProgress(status);
}

function enableButtons() {
  byId("go").disabled = byId("retry").disabled = sending || running;
  byId("cancel").disabled = sending || !running;
}

async function send(path, fields) {
  sending = true;
  enableButtons();
  say(byId("crawl-error"), "");
  await post(path, fields).catch((error) => say(byId("crawl-error"), error.message));
  await refresh();
  sending = false;
  enableButtons();
  // The button that was pressed lost the focus when it was disabled.
  if (!document.activeElement.matches(":enabled, a")) byId(running ? "cancel" : "go").focus();
}
