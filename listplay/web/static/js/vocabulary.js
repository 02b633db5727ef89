// The named puzzles and the sets' names. An import adds a set, and its removal takes one away.

import { get } from "./api.js";

export const vocabulary = { puzzles: [], sets: [] };

export const refreshVocabulary = async () => Object.assign(vocabulary, await get("vocabulary"));
