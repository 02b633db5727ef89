-- Copying the readings

-- The synsets that a spelling can mean, in any part of speech and any inflection. Unless the columns stand in
-- the key's order, the quick_check of SQLite 3.40 finds nulls that are not there.
ALTER TABLE reading RENAME TO format_4;
CREATE TABLE reading (
    letters TEXT NOT NULL,
    weight REAL NOT NULL,  -- 1 for the spelling's commonest sense, and less for rarer ones
    synset INTEGER NOT NULL,
    PRIMARY KEY (letters, weight DESC, synset)
) WITHOUT ROWID;
INSERT INTO reading SELECT letters, weight, synset FROM format_4;
DROP TABLE format_4;
