// What the forms share: saying what is wrong with a field, and buttons that wait without losing the focus.

import { say } from "./dom.js";

/** Any correction clears the alert. Returns a check, which shows the first bad field's `data-reason`. */
export function checker(form, alert, reveal = () => {}) {
  const clear = () => {
    say(alert, "");
    for (const field of form.elements) field.ariaInvalid = null;
  };
  form.addEventListener("input", clear);
  return () => {
    clear();
    const field = form.querySelector("[data-reason]:invalid");
    if (!field) return true;
    reveal();
    say(alert, field.dataset.reason);
    field.ariaInvalid = "true";
    field.focus();
    return false;
  };
}

/** A button that is truly disabled drops the focus, and a second Enter could then press another. */
export const allow = (button, allowed) => (button.ariaDisabled = allowed ? null : "true");

export const isAllowed = (button) => !button.ariaDisabled;
