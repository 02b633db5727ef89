// Runs the search that an address names, and remembers the last few so that Back shows the same answers.

import { Latest } from "../api.js";

const REMEMBERED = 10;

const request = new Latest();
const results = new Map();

export const stopSearch = () => request.abort();

/** An address's parameters, less those that only say how to show the answers. */
export const searchOf = (address) =>
  String(new URLSearchParams([...address].filter(([name]) => name !== "sort" && name !== "hint")));

export const remembered = (address) => results.get(searchOf(address));

/** The result with its `seconds`, or null if the search was given up. */
export async function search(address) {
  const [key, began] = [searchOf(address), performance.now()];
  const result = await request.get("page/search", key);
  if (!result) return null;
  result.seconds = (performance.now() - began) / 1000;
  results.delete(key);
  results.set(key, result);
  if (results.size > REMEMBERED) results.delete(results.keys().next().value);
  return result;
}
