// The Look up view: is this name known, and as what?

import { address } from "../api.js";
import { bullets, byId, definitions, fameMeter, make } from "../dom.js";
import { entitle, route } from "../router.js";
import { wikiLink } from "../watch.js";
import { counted } from "../words.js";
import { Listing, searchAsTyped } from "./listing.js";

const LISTS_SHOWN = 5;
const CARDS = { frame: () => make("div.names"), drawRow: drawName };

const search = byId("name-search");
const names = new Listing(byId("names"));

export function setUpNames() {
  searchAsTyped(search, find);
  route("/names", (parameters) => {
    search.value = parameters.get("q") ?? "";
    names.clear();
    if (!search.value) search.focus();
    return find();
  });
}

function find() {
  const q = search.value.trim();
  entitle(q || "Look up");
  if (!q) return names.clear();
  return names.show("names", { q }, CARDS, [
    "No name fits that. ",
    make("a", { href: "/packs" }, "Add word lists"),
    " or ",
    make("a", { href: "/crawl" }, "crawl"),
    " for more.",
  ]);
}

function drawName({ name, fame, description, article, sets, facts, spellings, lists, sources }) {
  const setLink = (set) => make("a", { href: address("/sets", { set }) }, make("code", {}, set));
  const listLink = (list) => make("a", { href: address("/sets", { list }) }, list);
  const links = lists.map(listLink);
  const folded = links.splice(LISTS_SHOWN);
  const terms = {
    Sets: bullets("ul.run", sets.map(setLink)),
    "Also spelled": spellings.join("; "),
    Lists: links.length > 0 && [
      bullets("ul.run", links),
      folded.length > 0 &&
        make(
          "details",
          {},
          make("summary", {}, counted(folded.length, "more list")),
          bullets("ul.run", folded),
        ),
    ],
    Sources: sources.join("; "),
  };
  const factTerms = Object.entries(facts).map(([key, values]) => definitions({ [key]: values.join(", ") }));
  const [setTerms, ...otherTerms] = definitions(terms);
  return make(
    "article.card",
    {},
    make("div.bar", {}, make("h2", {}, article ? wikiLink(article, name) : name), fameMeter(fame)),
    description && make("p", {}, description),
    make("dl", {}, setTerms, factTerms, otherTerms),
  );
}
