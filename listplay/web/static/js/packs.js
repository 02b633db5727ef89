// The Packs view: the catalogue's packs, to install or remove.

import { get, post } from "./api.js";
import { byId, fill, make, redraw, say } from "./dom.js";
import { allow, isAllowed } from "./forms.js";
import { drawMessage, inPageWords, showMessage, withCode } from "./messages.js";
import { entitle, route } from "./router.js";
import { mayChange, onState, refresh } from "./watch.js";
import { number } from "./words.js";

const [installAll, alert] = [byId("install-all"), byId("packs-error")];
let packs = [];
let busy = false;
let seen = null; // The last change's failure, once this view has shown it.

export function setUpPacks() {
  installAll.addEventListener("click", () => change(installAll, { add: packs.map(({ name }) => name) }));
  byId("cancel-packs").addEventListener("click", async () => {
    await post("packs/cancel").catch(showFailure);
    installAll.focus();
    refresh();
  });
  onState((server) => showProgress(server?.packs ?? {}));
  route("/packs", () => {
    entitle("Packs");
    say(alert, "");
    return Promise.all([listPacks(), refresh()]);
  });
}

async function listPacks() {
  packs = (await get("packs").catch(showFailure)) ?? packs;
  const focused = document.activeElement.id;
  fill(byId("packs"), packs.map(drawPack));
  if (focused) byId(focused)?.focus({ preventScroll: true });
  allowButtons();
}

async function change(button, fields) {
  if (!isAllowed(button)) return;
  say(alert, "");
  showProgress({ progress: "Starting" });
  byId("packs-busy").scrollIntoView({ block: "nearest" }); // A failure is told there too.
  await post("packs", fields).catch(showFailure);
  refresh();
}

/** A step that counts ends in its percentage. Only the step is announced. */
function showProgress({ progress, error }) {
  const ended = busy && !progress;
  const [, step, percent] = (progress ?? "").match(/^(.*?)(?::? (\d+)%)?$/);
  busy = Boolean(progress);
  byId("packs-busy").hidden = byId("packs-light").hidden = !busy;
  say(byId("packs-now"), step);
  if (percent) byId("packs-bar").value = percent;
  else byId("packs-bar").removeAttribute("value");
  showOutcome(error);
  allowButtons();
  if (ended) listPacks();
}

/** A failure is shown on every view, until it has been seen on this one. */
function showOutcome(error = null) {
  const isHere = alert.parentElement.checkVisibility();
  if (isHere || !error) seen = error;
  redraw(byId("packs-outcome"), error, () => error && drawMessage(error));
  redraw(byId("packs-elsewhere"), error !== seen && error, (unseen) => unseen && drawUnseen(unseen));
}

const drawUnseen = (error) => [
  `The packs were not changed as you asked. ${inPageWords(error)} `,
  make("a", { href: "/packs" }, "See the packs"),
];

function allowButtons() {
  for (const button of byId("packs").querySelectorAll("button")) allow(button, mayChange() && !busy);
  allow(installAll, mayChange() && !busy && packs.some(({ installed }) => !installed));
}

const showFailure = (error) => void showMessage(alert, error.message);

function drawPack({ name, about, installed, entries, size, licence, credit }) {
  const label = installed ? "Remove" : "Install";
  const click = ({ target }) => change(target, { [installed ? "remove" : "add"]: [name] });
  return make(
    "article.card.pack",
    { "aria-label": name },
    make("div.bar", {}, make("h2", {}, name), installed && make("span.badge", {}, "Installed")),
    make("p", {}, withCode(about)),
    make("p.hint", {}, `${number(entries)} entries, ${(size / 1e6).toFixed(1)} MB to download`),
    make("p.hint", {}, "Licence: ", make("strong", {}, licence)),
    make("p.hint", {}, credit),
    make("button", { id: `pack-${name}`, type: "button", "aria-label": `${label} ${name}`, click }, label),
  );
}
