// The named puzzles, whose settings are typed into their wording, and the examples.

import { address } from "../api.js";
import { make } from "../dom.js";

const SWITCHES = { loose: "or more, of any letters" };

export function drawPuzzle({ name, wording, defaults }, solve) {
  const sentence = wording
    .split(/\{(\w+)\}/)
    .map((piece, index) => (index % 2 ? blank(piece, defaults[piece]) : piece));
  const switches = Object.keys(defaults)
    .filter((key) => typeof defaults[key] === "boolean")
    .map((key) =>
      make(
        "label.hint",
        {},
        make("input", { type: "checkbox", name: key, value: "1" }),
        SWITCHES[key] ?? key,
      ),
    );
  const submit = (event) => {
    event.preventDefault();
    solve();
  };
  return make(
    "form.card.puzzle",
    { submit, "aria-label": name },
    make("h3", {}, name),
    make("p", {}, sentence),
    make("div.bar", {}, make("button", { "aria-label": `Solve ${name}` }, "Solve"), switches),
  );
}

/** Those that differ from the puzzle's defaults. */
export const settingsOf = (form) =>
  [...(form?.querySelectorAll("input") ?? [])]
    .filter((input) => (input.type === "checkbox" ? input.checked : input.value !== input.defaultValue))
    .map(({ name, value }) => [name, value]);

export function showSettings(form, parameters) {
  for (const input of form.querySelectorAll("input")) {
    if (input.type === "checkbox") input.checked = parameters.has(input.name);
    else input.value = parameters.get(input.name) ?? input.defaultValue;
  }
}

export const drawExample = ({ kind, clue, query }) =>
  make(
    "a.card.example",
    { href: address("/", { q: query ?? clue }) },
    make("h3", {}, kind),
    make("p", {}, clue),
    query && make("code", {}, query),
  );

function blank(name, value) {
  const kind =
    typeof value === "number"
      ? { inputmode: "numeric", maxlength: 3 }
      : value.length > 1
        ? { maxlength: 20 }
        : { maxlength: 1 };
  const focus = (event) => event.target.select();
  return make(value.length > 1 ? "input.blank.long" : "input.blank", {
    name,
    value,
    required: true,
    autocomplete: "off",
    "aria-label": name,
    focus,
    ...kind,
  });
}
