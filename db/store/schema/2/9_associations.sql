-- Making room for associations

DROP TABLE profile;

-- For each keyword as a clue, the keywords that answer it: see db.lexicon.build.words.associations.
CREATE TABLE association (
    keyword INTEGER PRIMARY KEY,
    answers BLOB NOT NULL,    -- packed: see db.lexicon.codes
    strengths BLOB NOT NULL,  -- a byte for each answer, in percent
    stand_ins BLOB NOT NULL   -- packed: the keywords whose answers count too, each under its strength
);

-- In percent: how far a spelling means what its keyword does. "Nailed" has little of the noun.
ALTER TABLE keyword ADD COLUMN share INTEGER NOT NULL DEFAULT 100;
CREATE INDEX keyword_spellings ON keyword (keyword);

-- `like` and `kind` read through the descriptions: `like` only those of the best-known proper names.
CREATE INDEX name_described ON name (name <> lower(name), fame, description) WHERE description IS NOT NULL;
