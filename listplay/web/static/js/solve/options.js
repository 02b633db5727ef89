// The drawers under the box, and the options in one of them.

import { byId } from "../dom.js";
import { checker } from "../forms.js";

const form = byId("solve-form");
const fields = [...byId("options").querySelectorAll("[name]")];
const optionsButton = form.querySelector("[aria-controls=options]");

/** False if an option is wrong. Its drawer then opens, with the reason. */
export const checkOptions = checker(form, byId("solve-error"), () => openDrawer(optionsButton, true));

export function setUpDrawers() {
  for (const button of form.querySelectorAll("[aria-expanded]"))
    button.addEventListener("click", () => openDrawer(button, button.ariaExpanded === "false"));
}

export const chosenOptions = () =>
  [...new FormData(form)].map(([name, value]) => [name, value.trim()]).filter(([, value]) => value);

export function showOptions(parameters) {
  for (const field of fields) {
    if (field.type === "checkbox") field.checked = parameters.getAll(field.name).includes(field.value);
    else field.value = parameters.get(field.name) ?? "";
  }
  // A closed drawer must not hide that options are in force.
  const count = new Set(fields.map((field) => field.name).filter((name) => parameters.has(name))).size;
  optionsButton.dataset.count = count || "";
}

function openDrawer(button, open) {
  button.ariaExpanded = String(open);
  byId(button.getAttribute("aria-controls")).hidden = !open;
}
