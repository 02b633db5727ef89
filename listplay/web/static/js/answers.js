// The sortable table of answers.

import { fameMeter, fill, make } from "./dom.js";
import { drawWorking } from "./tiles.js";
import { wikiLink } from "./watch.js";
import { counted } from "./words.js";

const LISTS_SHOWN = 2;
const collator = new Intl.Collator("en", { numeric: true });

export function drawAnswers(answers) {
  const columns = columnsFor(answers);
  const rows = answers.map((answer, index) => {
    const ranked = { ...answer, rank: index + 1 };
    const cells = columns.map((column) => make(`td.${column.kind}`, {}, column.draw(ranked)));
    return { answer: ranked, element: make("tr", {}, cells) };
  });
  const body = make(
    "tbody",
    {},
    rows.map((row) => row.element),
  );
  const headings = columns.map((column, index) =>
    make(
      `th.${column.kind}`,
      { scope: "col", "aria-sort": index === 0 && "ascending" },
      make("button", { type: "button", click: () => sortBy(index) }, column.heading),
    ),
  );

  function sortBy(index) {
    const { key, highestFirst } = columns[index];
    const now = headings[index].ariaSort;
    const descending = now ? now === "ascending" : highestFirst;
    for (const heading of headings) heading.ariaSort = null;
    headings[index].ariaSort = descending ? "descending" : "ascending";
    const order = (a, b) => collator.compare(key(a.answer), key(b.answer)) * (descending ? -1 : 1);
    fill(
      body,
      rows.toSorted(order).map((row) => row.element),
    );
  }

  const table = make("table.answers", {}, make("thead", {}, make("tr", {}, headings)), body);
  table.style.setProperty("--columns", columns.length);
  return make("div.sheet", {}, table);
}

function columnsFor(answers) {
  const width = Math.max(...answers.map((answer) => answer.parts.length));
  const parts = Array.from({ length: width }, (_, index) => ({
    kind: "part",
    heading: [...new Set(answers.map((answer) => labelOf(answer.parts[index])))].filter(Boolean).join(" / "),
    key: (answer) => answer.parts[index]?.name ?? "",
    draw: (answer) => answer.parts[index] && drawPart(answer.parts[index]),
  }));
  const fame = { kind: "mean", heading: "Fame", key: meanFame, highestFirst: true };
  return [
    { kind: "rank", heading: "Rank", key: (answer) => answer.rank, draw: (answer) => String(answer.rank) },
    {
      kind: "tiles",
      heading: "Working",
      key: (answer) => answer.working,
      draw: (answer) => drawWorking(answer.working),
    },
    ...parts,
    ...(width ? [{ ...fame, draw: (answer) => fameMeter(meanFame(answer)) }] : []),
  ];
}

const labelOf = (part) => part && (part.variable ? `${part.variable}: ${part.set}` : part.set);

const meanFame = ({ parts }) =>
  Math.round(parts.reduce((sum, part) => sum + part.fame, 0) / (parts.length || 1));

function drawPart({ name, article, fame, description, sources, lists = [] }) {
  const others = sources.filter((source) => !lists.includes(source));
  const links = lists.map((title) => wikiLink(title));
  const folded = links.length > LISTS_SHOWN + 1 ? links.splice(LISTS_SHOWN) : [];
  const items = (contents) =>
    make(
      "ul.sources",
      {},
      contents.map((content) => make("li", {}, content)),
    );
  return [
    make("strong", {}, article ? wikiLink(article, name) : name),
    " ",
    make("small", { title: "Fame, from 0 to 100" }, String(fame)),
    description && make("p.description", { title: description }, description),
    items([...links, ...others]),
    folded.length > 0 &&
      make("details", {}, make("summary", {}, counted(folded.length, "more list")), items(folded)),
  ];
}
