// The Look up view: is this name known, and as what?

import { address } from "../api.js";
import { bullets, byId, definitions, fameMeter, make } from "../dom.js";
import { foldedLists, wikiLink } from "../links.js";
import { entitle, route } from "../router.js";
import { Listing, searchAsTyped } from "./listing.js";

const LISTS_SHOWN = 5;
const CARDS = { frame: () => make("div.names"), drawRow: drawName };

const [search, offensive] = [byId("name-search"), byId("names-offensive")];
const names = new Listing(byId("names"));

export function setUpNames() {
  searchAsTyped(search, offensive, find);
  route("/names", (parameters) => {
    search.value = parameters.get("q") ?? "";
    offensive.checked = parameters.has("offensive");
    names.clear();
    if (!search.value) search.focus();
    return find();
  });
}

function find() {
  const q = search.value.trim();
  entitle(q || "Look up");
  if (!q) return names.clear();
  return names.show("names", { q, offensive: offensive.checked }, CARDS, [
    "No name fits that. If the spelling is in doubt, give only the start of each word. ",
    make("a", { href: "/packs" }, "Add word lists"),
    ", ",
    make("a", { href: "/import" }, "import your own"),
    " or ",
    make("a", { href: "/crawl" }, "crawl"),
    " for more.",
  ]);
}

const drawValue = ([value, sources]) => [value, " ", make("span.sources", {}, `(${sources.join("; ")})`)];

function drawName({ name, fame, description, article, sets, fact_sources, spellings, lists, sources }) {
  const setLink = (set) => make("a", { href: address("/sets", { set }) }, make("code", {}, set));
  const listLink = (list) => make("a", { href: address("/sets", { list }) }, list);
  const links = lists.map(listLink);
  const folded = links.splice(LISTS_SHOWN);
  const terms = {
    Sets: bullets("ul.run", sets.map(setLink)),
    "Also spelled": spellings.join("; "),
    Lists: links.length > 0 && [bullets("ul.run", links), foldedLists("ul.run", folded)],
    Sources: sources.join("; "),
  };
  const factTerms = Object.entries(fact_sources).map(([key, values]) =>
    definitions({ [key]: bullets("ul.run", Object.entries(values).map(drawValue)) }),
  );
  const [setTerms, ...otherTerms] = definitions(terms);
  return make(
    "article.card",
    {},
    make("div.bar", {}, make("h2", {}, article ? wikiLink(article, name) : name), fameMeter(fame)),
    description && make("p", {}, description),
    make("dl", {}, setTerms, factTerms, otherTerms),
  );
}
