// The query box. A copy of its text lies behind it, which gives it its height and carries an error's mark.

import { byId, fill, make, say } from "./dom.js";

export const box = byId("query");

export function setQuery(text) {
  box.value = text;
  clearError();
}

export function clearError() {
  fill(byId("mirror"), box.value, " ");
  say(byId("solve-error"), "");
  box.ariaInvalid = null;
}

/** `start` and `end` count code points, as Python does. */
export function showError({ message, start, end }) {
  say(byId("solve-error"), message);
  if (start === undefined) return;
  const characters = Array.from(`${box.value} `);
  const stop = Math.max(end, start + 1);
  const [before, wrong, after] = [[0, start], [start, stop], [stop]].map((range) =>
    characters.slice(...range).join(""),
  );
  fill(byId("mirror"), before, make("mark", {}, wrong), after);
  box.ariaInvalid = "true";
  box.focus();
  box.setSelectionRange(before.length, before.length);
}
