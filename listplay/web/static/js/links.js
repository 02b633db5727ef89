// Links from a name: to its article, to Look up, and to its lists.

import { address } from "./api.js";
import { bullets, make, outsideLink } from "./dom.js";
import { onState } from "./watch.js";
import { counted } from "./words.js";

let wiki;

onState((server) => (wiki = server?.wiki ?? wiki));

export function wikiLink(title, text = title) {
  const path = title.replaceAll(" ", "_").split("/").map(encodeURIComponent).join("/");
  return outsideLink(`${wiki}/wiki/${path}`, text);
}

export const lookUpLink = (name) => make("a.plain", { href: address("/names", { q: name }) }, name);

export const foldedLists = (selector, links) =>
  links.length > 0 &&
  make("details", {}, make("summary", {}, counted(links.length, "more list")), bullets(selector, links));
