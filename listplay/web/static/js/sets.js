// The Sets view: every set and list, or the members of one.

import { address, Latest } from "./api.js";
import { inQuery } from "./completion.js";
import { byId, fameMeter, fill, make, say } from "./dom.js";
import { Listing } from "./listing.js";
import { route } from "./router.js";
import { wikiLink } from "./watch.js";
import { counted, number } from "./words.js";

const TYPING_PAUSE = 200; // Milliseconds.
const ORIGINS = { wikipedia: "crawl", lexicon: "lexicon", import: "imports" };
const NAME_COLUMNS = {
  Name: ({ name, article }) => make("strong", {}, article ? wikiLink(article, name) : name),
  Fame: ({ fame }) => fameMeter(fame),
  Description: ({ description }) => description,
};
const MEMBER_COLUMNS = {
  ...NAME_COLUMNS,
  From: ({ origins }) => origins.map((origin) => ORIGINS[origin]).join(", "),
};
const ENTRY_COLUMNS = { ...NAME_COLUMNS, Section: ({ section }) => section };
const LIST_COLUMNS = {
  List: ({ title }) => make("a", { href: address("/sets", { list: title }) }, title),
  Entries: ({ entries }) => number(entries),
};

const search = byId("search");
const [lists, members] = [new Listing(byId("lists")), new Listing(byId("members"))];
const census = new Latest();
let crawlable;
let sizes = null;
let chosen = {};

export function setUpSets({ sets }) {
  crawlable = new Set(sets.filter((set) => set.crawlable).map((set) => set.name));
  let timer;
  search.addEventListener("input", () => {
    drawSets();
    clearTimeout(timer);
    timer = setTimeout(findRows, TYPING_PAUSE);
  });
  byId("thin-only").addEventListener("change", drawSets);
  route("/sets", show);
}

function show(parameters) {
  chosen = { set: parameters.get("set"), list: parameters.get("list") };
  const name = chosen.set || chosen.list;
  say(byId("sets-title"), name || "See what there is to solve with");
  search.value = "";
  search.placeholder = search.ariaLabel = name ? "Search these names" : "Search the sets and lists";
  byId("all-sets").hidden = !name;
  byId("overview").hidden = byId("thin-choice").hidden = Boolean(name);
  members.clear();
  drawSets();
  findRows();
  if (!chosen.list) countSets();
  return name || "Sets";
}

async function countSets() {
  say(byId("sets-error"), "");
  try {
    sizes = (await census.get("sets")) ?? sizes;
    drawSets();
  } catch (error) {
    say(byId("sets-error"), error.message);
  }
}

function findRows() {
  const q = search.value;
  const noName = q ? "No name matches." : "There are no names here.";
  const noList = q ? "No list matches." : ["None yet. ", make("a", { href: "/crawl" }, "Start a crawl"), "."];
  if (chosen.set) members.show("members", { set: chosen.set, q }, MEMBER_COLUMNS, noName);
  else if (chosen.list) members.show("entries", { list: chosen.list, q }, ENTRY_COLUMNS, noName);
  else lists.show("lists", { q }, LIST_COLUMNS, noList);
}

function drawSets() {
  const set = sizes?.find(({ name }) => name === chosen.set);
  fill(
    byId("set-about"),
    chosen.list && make("p", {}, wikiLink(chosen.list, "Open it on the wiki")),
    set && drawAbout(set),
  );
  if (!sizes) return void fill(byId("set-cards"), make("p.hint.busy", {}, "Counting…"));
  const plain = (text) => text.toLowerCase().replaceAll("_", " ").trim();
  const matches = sizes
    .filter(({ name, about }) => plain(`${name} ${about}`).includes(plain(search.value)))
    .filter(({ to_fill }) => to_fill || !byId("thin-only").checked);
  fill(byId("set-cards"), matches.length ? matches.map(drawCard) : make("p.hint", {}, "No set matches."));
}

function drawCard(set) {
  const shares = Object.keys(ORIGINS)
    .filter((origin) => set[origin])
    .map((origin) => {
      const share = make(`i.${origin}`);
      share.style.flexGrow = set[origin];
      return share;
    });
  const name = make("a", { href: address("/sets", { set: set.name }) }, set.name);
  return make(
    "article.card.set",
    {},
    make("div.bar", {}, make("h3", {}, name), make("span.size", {}, number(set.size))),
    make("p.hint", {}, set.about),
    set.to_fill && make("p.thin", {}, make("b", {}, "Thin"), howToFill(set)),
    make("div.shares", { role: "img", "aria-label": originsOf(set), title: originsOf(set) }, shares),
  );
}

const drawAbout = (set) => [
  make("p", {}, `${set.about}: ${counted(set.size, "member")} (${originsOf(set)}).`),
  make("p.hint", {}, "In a query, write ", make("code", {}, inQuery(set.name)), "."),
  set.to_fill && make("p.thin", {}, make("b", {}, "Thin"), howToFill(set)),
];

const originsOf = (set) =>
  Object.entries(ORIGINS)
    .map(([origin, label]) => `${label} ${number(set[origin])}`)
    .join(", ");

const howToFill = ({ name, to_fill }) =>
  crawlable.has(name)
    ? make("a", { href: address("/crawl", { set: name }) }, "Crawl to fill it")
    : make("code", {}, to_fill);
