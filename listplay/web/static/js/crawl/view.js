// The Crawl view's form, and its buttons. The server says what each may do.

import { post } from "../api.js";
import { byId, make, say } from "../dom.js";
import { allow, checker, isAllowed } from "../forms.js";
import { showMessage } from "../messages.js";
import { amend, entitle, route } from "../router.js";
import { mayChange, onState, refresh } from "../watch.js";
import { drawProgress } from "./progress.js";

const form = byId("crawl-form");
const { what, start, set, contact, depth } = form.elements;
const [go, cancel, alert] = [byId("go"), byId("cancel"), byId("crawl-error")];
const check = checker(form, alert);
let server = null;
let sending = false;
let hasChosen = false; // The user has chosen a crawl, and has not started it yet.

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
    if (target !== contact) hasChosen = what.value !== "resume";
    showChoice();
  });
  cancel.addEventListener("click", () => isAllowed(cancel) && send("crawl/cancel"));
  byId("retry").addEventListener("click", () => begin({ retry_failed: true }));
  onState(showState);
  route("/crawl", (parameters) => {
    entitle("Crawl");
    say(alert, "");
    if (parameters.has("set")) [what.value, set.value, hasChosen] = ["set", parameters.get("set"), true];
    amend({ set: null }); // Otherwise a reload would choose it again over a stopped crawl.
    return refresh();
  });
}

function chosenScope() {
  const limits = { depth: depth.value.trim() ? Number(depth.value) : null };
  const scopes = { resume: {}, all: { all: true }, set: { set: set.value }, start: { start: start.value } };
  return { ...scopes[what.value], ...(!depth.disabled && limits) };
}

function showState(latest) {
  if (latest?.crawl.running !== server?.crawl.running) say(alert, "");
  server = latest;
  byId("crawl-light").hidden = !server?.crawl.running;
  if (server) {
    const { unfinished, contact: last } = server.crawl;
    byId("resume-choice").hidden = unfinished === null;
    say(byId("resume-scope"), unfinished ?? "");
    if (unfinished !== null && !hasChosen) what.value = "resume";
    if (unfinished === null && what.value === "resume") what.value = start.value ? "start" : "all";
    say(byId("crawl-site"), server.site);
    contact.defaultValue = last ?? ""; // This leaves alone whatever has been typed.
  }
  drawProgress(server?.crawl, { begin, correct });
  showChoice();
}

function showChoice() {
  const { refusal, warning, running } = server?.crawl ?? {};
  const isReady = mayChange() && !sending;
  say(byId("choice-notice"), (hasChosen && !sending && (refusal ?? warning)) || "");
  start.required = what.value === "start";
  set.required = what.value === "set";
  depth.disabled = !start.required && !set.required;
  for (const button of document.querySelectorAll(".starts-crawl")) allow(button, isReady && !refusal);
  for (const note of document.querySelectorAll(".refusal")) say(note, refusal ?? "");
  allow(cancel, isReady && running);
}

/** Puts the right title in place of a misspelt one, and starts from it. */
function correct(title) {
  [what.value, start.value, hasChosen] = ["start", title, true];
  showChoice();
  go.focus();
  form.requestSubmit();
}

function begin(fields) {
  if (!isAllowed(go)) return;
  if (!form.contains(document.activeElement)) go.focus(); // The button that was pressed is about to go.
  send("crawl", { ...fields, contact: contact.value });
}

async function send(path, fields) {
  sending = true;
  showChoice();
  say(alert, "");
  const failure = await post(path, fields).then(
    () => null,
    (error) => error,
  );
  if (path === "crawl" && !failure) hasChosen = false;
  await refresh();
  sending = false;
  showChoice();
  if (failure) showMessage(alert, failure.message);
  (failure ? alert : byId("crawl-now")).scrollIntoView({ block: "nearest" }); // On a phone, it is below.
}
