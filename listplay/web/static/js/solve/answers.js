// The table of answers. Each group is a body of its own, and the address keeps the sort.

import { bullets, fameMeter, fill, make } from "../dom.js";
import { amend } from "../router.js";
import { lookUpLink, wikiLink } from "../watch.js";
import { counted, number } from "../words.js";
import { drawWorking } from "./tiles.js";

const LISTS_SHOWN = 2;
const MOST_PART_COLUMNS = 4; // More parts, such as a ladder's, share one.
const collator = new Intl.Collator("en", { numeric: true });

export class AnswerTable {
  #table = make("table.answers");
  #columns;
  #headings;
  #groups;
  #bodies;

  /** `noteOn` gives the query to show under an answer, if any. */
  constructor(answers, mostDrawn, noteOn) {
    this.#groups = answers.map((answer, index) => ({ ...answer, rank: index + 1, note: noteOn(answer) }));
    const drawn = this.#groups.slice(0, mostDrawn);
    this.#columns = columnsFor(drawn);
    this.#bodies = new Map(drawn.map((group) => [group, drawGroup(group, this.#columns)]));
    this.#headings = this.#columns.map((column) =>
      make(
        `th.${column.kind}`,
        { scope: "col" },
        make("button", { type: "button", click: () => this.#toggle(column) }, column.heading),
      ),
    );
    this.#table.style.setProperty("--columns", this.#columns.length);
    this.element = make(
      "div.sheet",
      {},
      fill(this.#table, make("thead", {}, make("tr", {}, this.#headings))),
    );
    this.#sort(new URLSearchParams(location.search).get("sort") ?? "rank");
  }

  #toggle({ id, highestFirst }) {
    const now = this.#table.dataset.sort;
    const sort = now === id || (highestFirst && now !== `-${id}`) ? `-${id}` : id;
    this.#sort(sort);
    amend({ sort: sort !== "rank" && sort });
  }

  /** `sort` is a column's id, after a minus for the highest first. */
  #sort(sort) {
    const sign = sort.startsWith("-") ? -1 : 1;
    const column = this.#columns.find(({ id }) => id === sort.replace("-", ""));
    if (!column) return this.#sort("rank");
    this.#table.dataset.sort = sort;
    this.#headings.forEach((heading, index) => {
      heading.ariaSort = this.#columns[index] === column ? (sign < 0 ? "descending" : "ascending") : null;
    });
    this.answers = this.#groups.toSorted((a, b) => sign * collator.compare(column.key(a), column.key(b)));
    this.#table.append(...this.answers.flatMap((group) => this.#bodies.get(group) ?? []));
  }
}

function columnsFor(answers) {
  const width = Math.max(...answers.map((answer) => answer.parts.length));
  const column = (id, kind, heading, key, draw) => ({ id, kind, heading, key, draw });
  const partColumn = (_, index) =>
    column(
      `part${index + 1}`,
      "part",
      [...new Set(answers.map((answer) => labelOf(answer.parts[index])))].filter(Boolean).join(" / "),
      ({ parts }) => parts[index]?.name ?? "",
      ({ parts }) => parts[index] && drawPart(parts[index]),
    );
  const names = ({ parts }) => parts.map((part) => part.name).join();
  const drawNames = ({ parts }) => bullets("ul.run", parts.map(drawName));
  const fame = column("fame", "mean", "Fame", meanFame, (answer) => fameMeter(meanFame(answer)));
  return [
    column("rank", "rank", "Rank", rankOf, rankOf),
    column("working", "tiles", "Working", ({ working }) => working, drawTiles),
    ...(width > MOST_PART_COLUMNS
      ? [column("parts", "part", "parts", names, drawNames)]
      : Array.from({ length: width }, partColumn)),
    ...(width ? [{ ...fame, highestFirst: true }] : []),
  ];
}

/** The best of a group, with a button that shows the others. They have its working, and no rank. */
function drawGroup(group, columns) {
  const drawRow = (answer) =>
    make(
      "tr",
      { class: !answer.rank && "other" },
      columns.map((column) => make(`td.${column.kind}`, {}, column.draw(answer))),
    );
  const first = drawRow(group);
  const body = make("tbody", {}, first);
  const { others = [], more = 0 } = group;
  const unlisted = more > others.length && `${number(more - others.length)} more are not listed.`;
  const click = ({ target }) => {
    target.ariaExpanded = String(target.ariaExpanded === "false");
    while (first.nextSibling) first.nextSibling.remove();
    if (target.ariaExpanded === "false") return;
    body.append(...others.map(drawRow));
    if (unlisted) body.append(make("tr.other", {}, make("td.hint", { colspan: columns.length }, unlisted)));
  };
  const attributes = { type: "button", "aria-expanded": "false", click };
  if (more)
    first.querySelector(".tiles").append(make("button.quiet", attributes, `${number(more)} more like it`));
  return body;
}

const rankOf = ({ rank }) => String(rank ?? "");

const drawTiles = (answer) =>
  answer.rank && [
    drawWorking(answer),
    answer.note && make("p.hint", {}, "Read as ", make("code", {}, answer.note)),
  ];

const labelOf = (part) => part && (part.variable ? `${part.variable}: ${part.set}` : part.set);

const meanFame = ({ parts }) =>
  Math.round(parts.reduce((sum, part) => sum + part.fame, 0) / (parts.length || 1));

const drawName = (part) => [
  make("strong", {}, part.article ? wikiLink(part.article, part.name) : lookUpLink(part.name)),
  " ",
  make("small", { title: "Fame, from 0 to 100" }, String(part.fame)),
  part.widened && [" ", drawWidened(part)],
];

const drawWidened = ({ composed }) =>
  composed
    ? make("span.badge", { title: "Made of common words, and in no list" }, "composed")
    : make("span.badge", { title: "From outside the set that was named" }, "widened");

function drawPart(part) {
  const { description, sources, lists = [] } = part;
  const others = sources.filter((source) => !lists.includes(source));
  const links = lists.map((title) => wikiLink(title));
  const folded = links.length > LISTS_SHOWN + 1 ? links.splice(LISTS_SHOWN) : [];
  return [
    drawName(part),
    description && make("p.description", { title: description }, description),
    bullets("ul.run.sources", [...links, ...others]),
    folded.length > 0 &&
      make(
        "details",
        {},
        make("summary", {}, counted(folded.length, "more list")),
        bullets("ul.run.sources", folded),
      ),
  ];
}
