// What the box needs to know of queries while one is typed: which font suits it, and whether to offer sets.

const CLOSED_TEXT = /"[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’|\/[^/]*\/|\{[^}]*\}|#.*\n/g;
const SYNTAX = /[=~{[]|\w\(/;
const KEYWORD = /\b(?:in|or|not|like|sounds|rhymes|matches|order|by|any)\b/g;
const FIVE_WORDS = /\p{L}(?:,? \p{L}+){4}/u;
const SENTENCE = /^\s*\p{Lu}\p{Ll}+,? /u;

/** A query without its quoted texts, patterns and comments. */
export const withoutTexts = (text) => text.replace(CLOSED_TEXT, "·");

export const isProse = (text) =>
  FIVE_WORDS.test(withoutTexts(`${text}\n`).replace(KEYWORD, "·")) ||
  (SENTENCE.test(text) && !SYNTAX.test(text));

/** A set as a query must write it. */
export function inQuery(name) {
  if (/^[a-z][a-z0-9_]*$/.test(name)) return name;
  return name.includes('"') ? `set('${name}')` : `set("${name}")`;
}
