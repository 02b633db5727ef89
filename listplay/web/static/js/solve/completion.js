// Completes the set name that is being typed.

import { fill, make } from "../dom.js";
import { vocabulary } from "../vocabulary.js";
import { inQuery, isProse, withoutTexts } from "./language.js";

const MOST_OFFERED = 8;
const BEGUN_NAME = /(?<![\w.])[a-z][a-z0-9_]+$/;
const OPEN_TEXT = /["'“‘/{#]/;

export function offerCompletions(box) {
  const list = make("ul.completions", {
    id: `${box.id}-sets`,
    role: "listbox",
    "aria-label": "Sets",
    hidden: true,
  });
  box.closest(".editor").append(list);
  box.setAttribute("aria-controls", list.id);
  let offered = [];
  let chosen = -1;

  function begunName() {
    const before = box.value.slice(0, box.selectionStart);
    const inWord = /\w/.test(box.value.charAt(before.length));
    if (inWord || isProse(box.value) || OPEN_TEXT.test(withoutTexts(before))) return "";
    return before.match(BEGUN_NAME)?.[0] ?? "";
  }

  function offer(choices) {
    offered = choices;
    list.hidden = !offered.length;
    fill(list, offered.map(drawOption));
    choose(-1);
  }

  function drawOption(set, index) {
    const mousedown = (event) => {
      event.preventDefault(); // The box keeps the focus.
      accept(set);
    };
    const attributes = { id: `${list.id}-${index}`, role: "option", mousedown };
    return make("li", attributes, make("code", {}, set.name), make("span", {}, set.about));
  }

  function choose(index) {
    chosen = index;
    [...list.children].forEach((option, each) => (option.ariaSelected = String(each === index)));
    box.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
  }

  function accept({ name }) {
    const end = box.selectionStart;
    box.setRangeText(inQuery(name), end - begunName().length, end, "end");
    box.dispatchEvent(new Event("input", { bubbles: true }));
    offer([]);
  }

  box.addEventListener("input", () => offer(matching(vocabulary.sets, begunName())));
  for (const type of ["blur", "click"]) box.addEventListener(type, () => offer([]));
  box.addEventListener("keydown", (event) => {
    if (!offered.length || event.isComposing) return;
    if (event.key === "ArrowDown") choose((chosen + 1) % offered.length);
    else if (event.key === "ArrowUp") choose((chosen > 0 ? chosen : offered.length) - 1);
    else if (event.key === "Tab" && !event.shiftKey) accept(offered[Math.max(chosen, 0)]);
    else if (event.key === "Enter" && chosen >= 0) accept(offered[chosen]);
    else return offer([]);
    event.preventDefault();
  });
}

function matching(sets, begun) {
  if (!begun || sets.some((set) => set.name === begun)) return [];
  const place = (set) => `_${set.name.toLowerCase().replaceAll(" ", "_")}`.indexOf(`_${begun}`);
  return sets
    .filter((set) => place(set) >= 0)
    .sort((a, b) => place(a) - place(b) || a.name.length - b.name.length)
    .slice(0, MOST_OFFERED);
}
