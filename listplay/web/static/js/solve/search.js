// Runs the search that an address names, and remembers the last few so that Back shows the same answers.

import { Latest } from "../api.js";
import { hasSyntax, isProse } from "./language.js";

const REMEMBERED = 10;
// The buttons under a result set these. Unlike the options that they override, they last for one search.
const ONCE = { more: "limit", wider: "widen", longer: "timeout" };

const request = new Latest();
const results = new Map();

export const stopSearch = () => request.abort();

/** The route's parameters, for those of the page's address. */
export function searchFor(address) {
  const parameters = new URLSearchParams(address);
  for (const [once, option] of Object.entries(ONCE))
    if (parameters.has(once)) parameters.set(option, parameters.get(once));
  for (const name of [...Object.keys(ONCE), "sort"]) parameters.delete(name);
  if (!parameters.has("group")) parameters.set("group", "1");
  parameters.set("format", "page");
  return parameters;
}

export const remembered = (parameters) => results.get(String(parameters));

/** The result with its `seconds`, or null if the search was given up. */
export async function search(parameters) {
  const began = performance.now();
  const result = await solveOrAsk(parameters);
  if (!result) return null;
  result.seconds = (performance.now() - began) / 1000;
  results.delete(String(parameters));
  results.set(String(parameters), result);
  if (results.size > REMEMBERED) results.delete(results.keys().next().value);
  return result;
}

/** A query is strict, and its mistakes are shown. Anything else is read as a puzzle. */
async function solveOrAsk(parameters) {
  const text = parameters.get("q");
  if (isProse(text)) return request.get("ask", parameters);
  try {
    return await request.get("solve", parameters);
  } catch (error) {
    if (error.start === undefined || hasSyntax(text)) throw error;
    const result = await request.get("ask", parameters);
    if (result?.readings.length === 0) throw error;
    return result;
  }
}
