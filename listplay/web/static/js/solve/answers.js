// The table of answers. Each group is a body of its own, and the address keeps the sort.

import { bullets, fameMeter, fill, make } from "../dom.js";
import { foldedLists, lookUpLink, wikiLink } from "../links.js";
import { amend, linkWith } from "../router.js";
import { number } from "../words.js";
import { byline } from "./readings.js";
import { drawWorking } from "./tiles.js";

export const MOST_DRAWN = 1000;
const LISTS_SHOWN = 2;
const MOST_PART_COLUMNS = 4; // More parts, such as a ladder's, share one.
const BADGES = {
  supplied: ["from the model", "The model gave it, and only its wordplay was checked"],
  composed: ["composed", "Made of common words, and in no list"],
  widened: ["widened", "From outside the set that was named"],
};
const collator = new Intl.Collator("en", { numeric: true });

export class AnswerTable {
  #table = make("table.answers");
  #columns;
  #headings;
  #groups;
  #bodies;

  /** The groups whose workings are `opened` begin open. */
  constructor(result, opened) {
    const { answers, readings, reading: main } = result;
    this.#groups = answers.map((answer, index) => ({
      ...answer,
      rank: index + 1,
      otherReading: answer.reading !== main?.index && readings?.[answer.reading],
      isOpen: opened.includes(answer.working),
    }));
    const drawn = this.#groups.slice(0, MOST_DRAWN);
    this.#columns = columnsFor(result);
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

  /** Where a link in or under the table stands, so that a longer table can go on from there. */
  placeOf(link) {
    const rows = [...this.#table.querySelectorAll("tbody tr")];
    return {
      row: this.#table.contains(link) ? rows.indexOf(link.closest("tr")) : rows.length,
      opened: this.#groups.filter(({ isOpen }) => isOpen).map(({ working }) => working),
    };
  }

  focusRow(index) {
    const rows = this.#table.querySelectorAll("tbody tr");
    Object.assign(rows[Math.min(index, rows.length - 1)], { tabIndex: -1 }).focus({ preventScroll: true });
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

/** The server says under which heading each reading's parts go. */
function columnsFor({ headings, places }) {
  const width = headings.length;
  const column = (id, kind, heading, key, draw) => ({ id, kind, heading, key, draw });
  const partAt = ({ parts, reading = null }, index) => parts[places[reading].indexOf(index)];
  const drawAt = (answer, index) => partAt(answer, index) && drawPart(partAt(answer, index), headings[index]);
  const partColumn = (heading, index) =>
    column(
      `part${index + 1}`,
      "part",
      heading,
      (answer) => partAt(answer, index)?.name ?? "",
      (answer) => drawAt(answer, index),
    );
  const names = ({ parts }) => parts.map((part) => part.name).join();
  const drawAll = (answer) =>
    new Set(headings).size === 1
      ? bullets("ul.run", answer.parts.map(drawName))
      : bullets("ul.parts", headings.map((_, index) => drawAt(answer, index)).filter(Boolean));
  const fame = column("fame", "mean", "Fame", (answer) => meanFame(answer) ?? 0, drawFame);
  return [
    column("rank", "rank", "Rank", rankOf, rankOf),
    column("working", "tiles", "Working", ({ working }) => working, drawTiles),
    ...(width > MOST_PART_COLUMNS
      ? [column("parts", "part", "parts", names, drawAll)]
      : headings.map(partColumn)),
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
  if (!more) return body;
  const draw = () => {
    button.ariaExpanded = String(group.isOpen);
    while (first.nextSibling) first.nextSibling.remove();
    if (!group.isOpen) return;
    body.append(...others.slice(0, MOST_DRAWN).map(drawRow));
    if (more <= Math.min(others.length, MOST_DRAWN)) return;
    const rest = unlistedIn(group)
      ? [`${number(unlistedIn(group))} more are not listed. `, listAll()]
      : `The CSV has the other ${number(more - MOST_DRAWN)}.`;
    body.append(make("tr.other", {}, make("td.hint", { colspan: columns.length }, rest)));
  };
  const click = () => {
    group.isOpen = !group.isOpen;
    draw();
  };
  const button = make("button.quiet", { type: "button", click }, `${number(more)} more like it`);
  first.querySelector(".tiles").append(button);
  draw();
  return body;
}

export const unlistedIn = ({ others = [], more = 0 }) => more - others.length;

/** With no limit, a search lists all of each group. */
export const listAll = () => linkWith("a.stay", "List them all", { more: "0" });

const rankOf = ({ rank }) => String(rank ?? "");

const drawTiles = (answer) =>
  answer.rank && [drawWorking(answer), answer.otherReading && drawReading(answer.otherReading)];

const drawReading = (reading) =>
  make("p.hint", {}, "Read", byline(reading), " as ", make("code", {}, reading.query));

/** Of the parts whose fame is known, or null if none is. */
function meanFame({ parts }) {
  const known = parts.map(({ fame }) => fame).filter((fame) => fame !== null);
  return known.length ? Math.round(known.reduce((sum, fame) => sum + fame) / known.length) : null;
}

const drawFame = (answer) => meanFame(answer) !== null && fameMeter(meanFame(answer));

const drawName = (part) => [
  make("strong", {}, part.article ? wikiLink(part.article, part.name) : lookUpLink(part.name)),
  part.fame !== null && [" ", make("small", { title: "Fame, from 0 to 100" }, String(part.fame))],
  drawBadge(part),
];

const badgeOf = (part) => Object.entries(BADGES).find(([mark]) => part[mark])?.[1];

function drawBadge(part) {
  const [label, title] = badgeOf(part) ?? [];
  return label && [" ", make("span.badge", { title }, label)];
}

/** A tooltip reaches neither a finger nor a keyboard, so each badge in use is explained once. */
export function explainBadges(answers) {
  const all = answers.flatMap((answer) => [answer, ...(answer.others ?? [])]);
  const used = new Set(all.flatMap(({ parts }) => parts.map(badgeOf)));
  return Object.values(BADGES)
    .filter((badge) => used.has(badge))
    .map(([label, meaning]) => make("li", {}, make("span.badge", {}, label), meaning));
}

/** The heading shows only where the table has no column for it. */
function drawPart(part, heading) {
  const { description, sources, lists = [] } = part;
  const others = sources.filter((source) => !lists.includes(source));
  const links = lists.map((title) => wikiLink(title));
  const folded = links.length > LISTS_SHOWN + 1 ? links.splice(LISTS_SHOWN) : [];
  return [
    make("code.heading", {}, heading),
    drawName(part),
    description && make("p.description", { title: description }, description),
    bullets("ul.run.sources", [...links, ...others]),
    foldedLists("ul.run.sources", folded),
  ];
}
