-- The offline lexicon's look-up tables. A new version of the lexicon refills them.

CREATE TABLE pronunciation (
    letters TEXT NOT NULL,
    phones TEXT NOT NULL,  -- ARPAbet with stress digits, spaced
    sound TEXT NOT NULL,   -- one character a phone: see db.sounds
    PRIMARY KEY (letters, phones)
) WITHOUT ROWID;

-- The results of dictionary look-ups.
CREATE TABLE headword (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    words TEXT NOT NULL,
    fame INTEGER NOT NULL
);

CREATE TABLE lookup (
    relation INTEGER NOT NULL,  -- plural, past, synonym or antonym
    letters TEXT NOT NULL,
    codes BLOB NOT NULL,        -- headwords and their distances: see db.lexicon.codes
    PRIMARY KEY (relation, letters)
) WITHOUT ROWID;

-- The names of each of WordNet's noun synsets.
CREATE TABLE sense (
    synset INTEGER NOT NULL,
    name_id INTEGER NOT NULL,
    typical INTEGER NOT NULL,
    PRIMARY KEY (synset, name_id)
) WITHOUT ROWID;

-- Each noun synset's direct kinds and instances.
CREATE TABLE kind (
    synset INTEGER NOT NULL,
    narrower INTEGER NOT NULL,
    PRIMARY KEY (synset, narrower)
) WITHOUT ROWID;

-- The synsets that a spelling can mean, in any part of speech and any inflection.
CREATE TABLE reading (
    letters TEXT NOT NULL,
    synset INTEGER NOT NULL,
    weight REAL NOT NULL,  -- 1 for the spelling's commonest sense, and less for rarer ones
    PRIMARY KEY (letters, weight DESC, synset)
) WITHOUT ROWID;

-- The keyword that each spelling counts as: see db.lexicon.profiles.
CREATE TABLE keyword (
    letters TEXT PRIMARY KEY,
    keyword INTEGER NOT NULL  -- numbered from the commonest
) WITHOUT ROWID;

-- The keywords that each synset brings to mind.
CREATE TABLE profile (
    synset INTEGER PRIMARY KEY,
    keywords BLOB NOT NULL,  -- packed: see db.lexicon.codes
    strengths BLOB NOT NULL  -- a byte for each keyword
);
