-- Copying the names

-- A table gains a constraint only by being copied.
ALTER TABLE name RENAME TO format_1;

-- One row for each thing, and one for each alternative spelling of a thing.
CREATE TABLE name (
    id INTEGER PRIMARY KEY,
    doubles TEXT NOT NULL,
    words TEXT NOT NULL,
    letters TEXT NOT NULL,
    alphagram TEXT NOT NULL,
    first_letters TEXT,
    last_letters TEXT,
    alias_of INTEGER REFERENCES name ON DELETE CASCADE,  -- the thing that this row is another spelling of
    fame INTEGER GENERATED ALWAYS AS (
        coalesce(
            import_fame,
            nullif(max(ifnull(lexicon_fame, -1), ifnull(wiki_fame, -1), ifnull(pack_fame, -1)), -1),
            40
        )
    ) STORED,
    lexicon_fame INTEGER,
    import_fame INTEGER,
    wiki_fame INTEGER,
    pack_fame INTEGER,
    certainty INTEGER NOT NULL,     -- how sure first and last are: see db.store.names.Certainty
    identity TEXT NOT NULL UNIQUE,  -- the article's title, or else the name itself
    name TEXT NOT NULL,
    first TEXT,
    last TEXT,
    article TEXT,
    description TEXT,
    imported_alias INTEGER          -- only such an alias stands for an imported member
);

INSERT INTO name
SELECT id, doubles, words, letters, alphagram, first_letters, last_letters, alias_of, lexicon_fame, import_fame,
       wiki_fame, NULL, certainty, identity, name, first, last, article, description, imported_alias
FROM format_1 WHERE alias_of IS NULL OR alias_of IN (SELECT id FROM format_1);
DROP TABLE format_1;

-- The search keys are indexed in shelves of 2^18 consecutive rows. A crawl then writes only to the
-- newest shelf, and is as fast at two million names as at none. A look-up tries each shelf.
CREATE INDEX name_letters ON name (id >> 18, letters);
CREATE INDEX name_alphagram ON name (id >> 18, alphagram);
CREATE INDEX name_first ON name (id >> 18, first_letters);
CREATE INDEX name_last ON name (id >> 18, last_letters);
CREATE INDEX name_doubles ON name (length(doubles)) WHERE length(doubles) >= 2;
CREATE INDEX name_alias ON name (alias_of) WHERE alias_of IS NOT NULL;
