// The Sets view: every set and list, or the members of one.

import { address, Latest, upload } from "../api.js";
import { byId, fameMeter, fill, make, say } from "../dom.js";
import { lookUpLink, wikiLink } from "../links.js";
import { showMessage } from "../messages.js";
import { amend, entitle, go, route } from "../router.js";
import { inQuery } from "../solve/language.js";
import { refreshVocabulary, vocabulary } from "../vocabulary.js";
import { counted, number } from "../words.js";
import { inColumns, Listing, searchAsTyped } from "./listing.js";

const ORIGINS = { wikipedia: "crawl", lexicon: "lexicon", import: "imports" };
const NAME_COLUMNS = {
  // The article's qualifier tells two of one name apart.
  Name: ({ name, article }) => [
    make("strong", {}, lookUpLink(name)),
    article && make("small", {}, article.match(/ \(.*\)$/)?.[0], " ", wikiLink(article, "article")),
  ],
  Fame: ({ fame }) => fameMeter(fame),
  Description: ({ description }) => description,
};
const MEMBERS = inColumns({
  ...NAME_COLUMNS,
  From: ({ origins }) => origins.map((origin) => ORIGINS[origin]).join(", "),
});
const ENTRIES = inColumns({ ...NAME_COLUMNS, Section: ({ section }) => section });
const LISTS = inColumns({
  List: ({ title }) => make("a", { href: address("/sets", { list: title }) }, title),
  Entries: ({ entries }) => number(entries),
});

const [search, thinOnly, offensive] = [byId("search"), byId("thin-only"), byId("sets-offensive")];
const [lists, members] = [new Listing(byId("lists")), new Listing(byId("members"))];
const census = new Latest();
let sizes = [];
let chosen = {};

export function setUpSets() {
  searchAsTyped(search, offensive, () => Promise.all([findRows(), !chosen.set && findSets()]));
  thinOnly.addEventListener("change", () => {
    amend({ thin: thinOnly.checked && "1" });
    drawSets();
  });
  route("/sets", show);
}

async function show(parameters) {
  chosen = { set: parameters.get("set"), list: parameters.get("list") };
  const name = chosen.set || chosen.list;
  entitle(name || "Sets");
  say(byId("sets-title"), name || "See what there is to solve with");
  search.value = parameters.get("q") ?? "";
  search.placeholder = search.ariaLabel = name ? "Search these names" : "Search the sets and lists";
  thinOnly.checked = parameters.has("thin");
  offensive.checked = parameters.has("offensive");
  byId("all-sets").hidden = offensive.parentElement.hidden = !name;
  byId("overview").hidden = byId("thin-choice").hidden = Boolean(name);
  members.clear();
  lists.clear();
  fill(byId("set-about"), chosen.list && make("p", {}, wikiLink(chosen.list, "Open it on the wiki")));
  fill(byId("set-cards"), make("p.hint.busy", {}, "Counting…"));
  await Promise.all([findRows(), findSets()]);
}

async function findSets() {
  say(byId("sets-error"), "");
  if (chosen.list) return census.abort();
  try {
    const found = await census.get("sets", chosen.set ? {} : { q: search.value });
    if (!found) return;
    sizes = found;
    drawSets();
  } catch (error) {
    fill(byId("set-cards"));
    showMessage(byId("sets-error"), error.message);
  }
}

function findRows() {
  const q = search.value;
  const noName = q ? "No name matches." : "There are no names here.";
  const noList = q ? "No list matches." : ["None yet. ", make("a", { href: "/crawl" }, "Start a crawl"), "."];
  const sought = { q, offensive: offensive.checked };
  if (chosen.set) return members.show("members", { set: chosen.set, ...sought }, MEMBERS, noName);
  if (chosen.list) return members.show("entries", { list: chosen.list, ...sought }, ENTRIES, noName);
  return lists.show("lists", { q }, LISTS, noList);
}

function drawSets() {
  if (chosen.set) return void fill(byId("set-about"), sizes.filter(isChosen).map(drawAbout));
  if (location.pathname === "/sets") byId("all-sets").search = location.search;
  const shown = sizes.filter(({ to_fill }) => to_fill || !thinOnly.checked);
  fill(byId("set-cards"), shown.length ? shown.map(drawCard) : make("p.hint", {}, "No set matches."));
}

const isChosen = ({ name }) => name.toLowerCase() === chosen.set.toLowerCase();

function drawCard(set) {
  const shares = Object.keys(ORIGINS)
    .filter((origin) => set[origin])
    .map((origin) => {
      const share = make(`i.${origin}`);
      share.style.flexGrow = set[origin];
      return share;
    });
  // A kind is not stored, so a search shows its members.
  const href = set.name.startsWith("kind(")
    ? address("/", { q: set.name })
    : address("/sets", { set: set.name });
  return make(
    "article.card.set",
    {},
    make(
      "div.bar",
      {},
      make("h3", {}, make("a", { href }, set.name)),
      make("span.size", {}, number(set.size)),
    ),
    make("p.hint", {}, set.about),
    drawThin(set),
    make("div.shares", { role: "img", "aria-label": originsOf(set), title: originsOf(set) }, shares),
  );
}

const drawAbout = (set) => [
  make("p", {}, `${set.about}: ${counted(set.size, "member")} (${originsOf(set)}).`),
  make("p.hint", {}, "In a query, write ", make("code", {}, inQuery(set.name)), "."),
  drawThin(set),
  make(
    "p.tip",
    {},
    make("a.button", { href: address("/import", { set: set.name }) }, "Import into it"),
    set.import > 0 &&
      make("button", { type: "button", click: () => removeImports(set) }, "Remove its imports"),
  ),
];

async function removeImports(set) {
  if (!confirm(`Remove the ${counted(set.import, "imported name")} from ${set.name}?`)) return;
  fill(byId("set-about"), make("p.busy", { role: "status" }, "Removing…"));
  try {
    const { removed } = await upload({ set: set.name, remove: true });
    if (!removed) throw new Error("Its imported names came in through narrower sets. Remove them there.");
    await refreshVocabulary();
    go(vocabulary.sets.some(({ name }) => name === set.name) ? location.href : "/sets");
  } catch (error) {
    drawSets();
    showMessage(byId("sets-error"), error.message);
  }
  byId("sets-title").focus();
}

const originsOf = (set) =>
  Object.entries(ORIGINS)
    .map(([origin, label]) => `${label} ${number(set[origin])}`)
    .join(", ");

const drawThin = ({ name, to_fill }) =>
  to_fill &&
  make(
    "p.thin",
    {},
    make("b.badge", {}, "Thin"),
    vocabulary.sets.some((set) => set.name === name && set.crawlable)
      ? make("a", { href: address("/crawl", { set: name }) }, "Crawl to fill it")
      : make("a", { href: address("/import", { set: name }) }, "Import a list to fill it"),
  );
