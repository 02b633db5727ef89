// The Import view: a list of the user's own, pasted or from a file.

import { address, upload } from "./api.js";
import { bullets, byId, fill, make, redraw } from "./dom.js";
import { allow, checker, isAllowed } from "./forms.js";
import { showMessage } from "./messages.js";
import { entitle, route } from "./router.js";
import { inQuery } from "./solve/language.js";
import { refreshVocabulary, vocabulary } from "./vocabulary.js";
import { mayChange, onState } from "./watch.js";
import { counted, number } from "./words.js";

const form = byId("import-form");
const [text, file, button] = [byId("import-text"), byId("import-file"), byId("import")];
const [alert, outcome] = [byId("import-error"), byId("import-outcome")];
const check = checker(form, alert);
let sending = false;

export function setUpImport() {
  text.addEventListener("input", () => (file.value = ""));
  file.addEventListener("input", () => (text.value = ""));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    text.required = !file.files.length;
    if (isAllowed(button) && check()) send();
  });
  onState(allowButton);
  route("/import", (parameters) => {
    entitle("Import");
    if (parameters.has("set")) form.elements.set.value = parameters.get("set");
    if (!sending) fill(outcome);
    const names = vocabulary.sets.map(({ name }) => name).sort();
    redraw(byId("set-names"), names, () => names.map((name) => make("option", {}, name)));
  });
}

const allowButton = () => allow(button, mayChange() && !sending);

async function send() {
  const [chosen] = file.files;
  const options = Object.fromEntries([...new FormData(form)].filter(([, value]) => value));
  sending = true;
  allowButton();
  fill(outcome, make("p.busy", {}, "Importing…"));
  try {
    // A pasted text is sent as UTF-8, whatever the last file was.
    const about = chosen ? { name: chosen.name } : { encoding: "utf-8" };
    const report = await upload({ ...options, ...about }, chosen ?? text.value);
    await refreshVocabulary();
    fill(outcome, drawReport(report));
  } catch (error) {
    fill(outcome);
    showMessage(alert, withFieldNames(error.message));
  }
  sending = false;
  allowButton();
  (alert.textContent ? alert : outcome).scrollIntoView({ block: "nearest" });
}

/** Each flag that a message names is a field here, and is brought into view. */
const withFieldNames = (message) =>
  message.replace(/--([a-z-]+)/g, (flag, name) => {
    const field = form.elements[name.replace("-", "_")];
    field?.closest("details")?.setAttribute("open", "");
    return field ? `“${field.labels[0].textContent.trim()}”` : flag;
  });

function drawReport({ set, taken, added, removed, with_fame, skipped, skipped_by_reason, notes }) {
  const reasons = Object.entries(skipped_by_reason).map(([reason, count]) => `${number(count)} ${reason}`);
  const details = [
    ...notes.map(withFieldNames),
    with_fame > 0 && `Read a fame, from 0 to 100, for ${counted(with_fame, "name")}.`,
    removed > 0 && `Removed ${counted(removed, "name")} of earlier imports.`,
    skipped > 0 && `Skipped ${counted(skipped, "row")}: ${reasons.join(", ")}.`,
  ];
  return make(
    "div.card",
    {},
    make("h2", {}, `Imported ${counted(taken, "name")} into ${set}`),
    make("p", {}, `${number(added)} new, and ${number(taken - added)} imported before.`),
    bullets("ul.hint", details.filter(Boolean)),
    make(
      "p.tip",
      {},
      make("a.button", { href: address("/sets", { set }) }, "See the set"),
      make("a.button", { href: address("/", { q: inQuery(set) }) }, "Solve with it"),
    ),
  );
}
