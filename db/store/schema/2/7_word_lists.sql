-- Making room for word lists

-- Each installed pack's file, compressed. The packs are filed together, so all are read again at any change.
CREATE TABLE pack (
    name TEXT PRIMARY KEY,
    sha256 TEXT NOT NULL,
    content BLOB NOT NULL
);

-- What word lists say of a name, besides its sets and facts: see db.store.ratings.
CREATE TABLE rating (
    name_id INTEGER NOT NULL REFERENCES name ON DELETE CASCADE,
    source_id INTEGER NOT NULL,
    fame INTEGER,
    description TEXT,
    unspaced INTEGER NOT NULL,  -- no list gave the name's word breaks
    PRIMARY KEY (name_id, source_id)
) WITHOUT ROWID;
