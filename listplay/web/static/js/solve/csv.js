// The answers on the page as the CSV that `listplay solve` prints, with a mark that tells Excel of UTF-8.

const FIELDS = ["name", "set", "fame", "sources"];
const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

export function toCsv(groups) {
  const answers = groups.flatMap((answer) => [answer, ...(answer.others ?? [])]);
  const width = answers.reduce((most, { parts }) => Math.max(most, parts.length), 0);
  const across = (cell) =>
    Array.from({ length: width }, (_, index) => FIELDS.map((field) => cell(index, field))).flat();
  const rows = [
    ["working", ...across((index, field) => `${field}_${index + 1}`)],
    ...answers.map(({ working, parts }) => [working, ...across((index, field) => parts[index]?.[field])]),
  ];
  const widened = answers.map(({ parts }) => parts.filter((part) => part.widened).map((part) => part.name));
  if (widened.flat().length) ["widened", ...widened].forEach((cell, index) => rows[index].push(cell));
  return `\ufeff${rows.map((row) => `${row.map(toCell).join(",")}\n`).join("")}`;
}

function toCell(value) {
  // A leading apostrophe keeps a spreadsheet from running the text as a formula.
  const text = [value].flat().join("; ").replace(FORMULA, "'$&");
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
