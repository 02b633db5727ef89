// The Crawl view's form, and its buttons.

import { post } from "../api.js";
import { byId, make, say } from "../dom.js";
import { allow, checker, isAllowed } from "../forms.js";
import { showMessage } from "../messages.js";
import { amend, entitle, route } from "../router.js";
import { onStatus, refresh } from "../watch.js";
import { drawProgress, isUnfinished, scopeOf } from "./progress.js";

const form = byId("crawl-form");
const { what, start, set, contact, depth } = form.elements;
const [go, cancel, alert] = [byId("go"), byId("cancel"), byId("crawl-error")];
const check = checker(form, alert);
let status = {};
let sending = false;

export function setUpCrawl({ sets }) {
  const names = sets.filter((each) => each.crawlable).map((each) => each.name);
  set.append(...names.sort().map((name) => make("option", {}, name)));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start.value = start.value.trim();
    if (check()) begin(chosenScope());
  });
  form.addEventListener("input", ({ target }) => {
    if (target === start || target === set) what.value = target.name;
    showChoice();
  });
  cancel.addEventListener("click", () => isAllowed(cancel) && send("crawl/cancel"));
  byId("retry").addEventListener("click", () => begin({ retry_failed: true }));
  onStatus(showStatus);
  route("/crawl", (parameters) => {
    entitle("Crawl");
    say(alert, "");
    if (parameters.has("set")) [what.value, set.value] = ["set", parameters.get("set")];
    amend({ set: null }); // Otherwise a reload would choose it again over a stopped crawl.
    return refresh();
  });
}

function chosenScope() {
  const limits = { depth: depth.value.trim() ? Number(depth.value) : null };
  const scopes = { resume: {}, all: { all: true }, set: { set: set.value }, start: { start: start.value } };
  return { ...scopes[what.value], ...(!depth.disabled && limits) };
}

function showStatus(latest, server) {
  // Once a crawl has begun or stopped, the form as it stands must carry on with it.
  if (latest.state !== status.state && isUnfinished(latest)) what.value = "resume";
  if (!isUnfinished(latest) && what.value === "resume") what.value = start.value ? "start" : "all";
  status = latest;
  byId("crawl-light").hidden = status.state !== "running";
  say(byId("crawl-site"), server.site);
  contact.defaultValue = status.contact ?? ""; // This leaves alone whatever has been typed.
  showChoice();
  drawProgress(status, { begin, correct });
}

function showChoice() {
  const running = status.state === "running";
  byId("resume-choice").hidden = !isUnfinished(status);
  say(byId("resume-scope"), isUnfinished(status) ? scopeOf(status) : "");
  byId("aside-warning").hidden = running || !isUnfinished(status) || what.value === "resume";
  start.required = what.value === "start";
  set.required = what.value === "set";
  depth.disabled = !start.required && !set.required;
  for (const button of [go, byId("retry")]) allow(button, !sending && !running);
  allow(cancel, !sending && running);
}

/** Puts the right title in place of a misspelt one, and starts from it. */
function correct(title) {
  [what.value, start.value] = ["start", title];
  showChoice();
  go.focus();
  form.requestSubmit();
}

const begin = (fields) => isAllowed(go) && send("crawl", { ...fields, contact: contact.value });

async function send(path, fields) {
  sending = true;
  showChoice();
  say(alert, "");
  await post(path, fields).catch((error) => showMessage(alert, error.message));
  await refresh();
  sending = false;
  showChoice();
}
