// Reads an answer's working, and works out what happened to each letter.

const SYMBOL = / (→|←|=|~|sounds|rhymes) /;
const LETTER = /[\p{L}\p{N}]/u;
const MOST_COMPARED = 200; // Letters in a side. Comparing takes their square.

/**
 * Each step of a working as `{sides, symbols}`, where a symbol stands between two sides.
 * A side is a list of `{character, isLetter, mark}`, and a mark is changed, dropped, added or moved.
 */
export function readWorking(working) {
  return working.split("; ").map((step) => {
    const tokens = step.split(SYMBOL);
    const symbols = tokens.filter((_, index) => index % 2);
    const sides = tokens
      .filter((_, index) => index % 2 === 0)
      .map((side) => Array.from(side, (character) => ({ character, isLetter: LETTER.test(character) })));
    symbols.forEach((symbol, index) => {
      const [left, right] = [sides[index], sides[index + 1]].map((side) =>
        side.filter((each) => each.isLetter),
      );
      if (symbol === "→" || symbol === "~") compare(left, right);
      if (symbol === "←") compare(right, left);
    });
    return { sides, symbols };
  });
}

function compare(before, after) {
  if (Math.max(before.length, after.length) > MOST_COMPARED) return;
  const gaps = differences(before, after);
  const [gone, come] = [gaps.flatMap((gap) => gap.gone), gaps.flatMap((gap) => gap.come)];
  if (before.length === after.length) {
    const differs = (_, index) => before[index].character !== after[index].character;
    const inPlace = [...before.filter(differs), ...after.filter(differs)];
    if (sorted(before) !== sorted(after)) return mark(inPlace, "changed");
    // Two letters that trade places, or one that travels past the others: whichever marks fewer.
    return mark(inPlace.length <= gone.length + come.length ? inPlace : [...gone, ...come], "moved");
  }
  for (const gap of gaps) {
    mark(gap.gone, gap.come.length ? "changed" : "dropped");
    mark(gap.come, gap.gone.length ? "changed" : "added");
  }
}

/** What is left of each side between the letters of their longest common subsequence. */
function differences(before, after) {
  const same = (i, j) => before[i].character === after[j].character;
  const common = Array.from({ length: before.length + 1 }, () => new Uint8Array(after.length + 1));
  for (let i = before.length - 1; i >= 0; i--) {
    for (let j = after.length - 1; j >= 0; j--) {
      common[i][j] = same(i, j) ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  const gaps = [{ gone: [], come: [] }];
  for (let i = 0, j = 0; i < before.length || j < after.length;) {
    if (i === before.length) gaps.at(-1).come.push(after[j++]);
    else if (j < after.length && same(i, j)) {
      gaps.push({ gone: [], come: [] });
      (i++, j++);
    } else if (j === after.length || common[i + 1][j] >= common[i][j + 1]) gaps.at(-1).gone.push(before[i++]);
    else gaps.at(-1).come.push(after[j++]);
  }
  return gaps;
}

const sorted = (letters) =>
  letters
    .map((letter) => letter.character)
    .sort()
    .join("");

function mark(letters, name) {
  for (const letter of letters) letter.mark ??= name;
}
