-- Names, and the sets that hold them.

CREATE TABLE setting (
    key TEXT PRIMARY KEY,
    value
) WITHOUT ROWID;

-- One row for each thing, and one for each alternative spelling of a thing.
CREATE TABLE name (
    id INTEGER PRIMARY KEY,
    doubles TEXT NOT NULL,
    words TEXT NOT NULL,
    letters TEXT NOT NULL,
    alphagram TEXT NOT NULL,
    first_letters TEXT,
    last_letters TEXT,
    alias_of INTEGER,               -- the thing that this row is another spelling of
    fame INTEGER GENERATED ALWAYS AS (
        coalesce(import_fame, max(lexicon_fame, wiki_fame), lexicon_fame, wiki_fame, 40)
    ) STORED,
    lexicon_fame INTEGER,
    import_fame INTEGER,
    wiki_fame INTEGER,
    certainty INTEGER NOT NULL,     -- how sure first and last are: see db.names.Certainty
    identity TEXT NOT NULL UNIQUE,  -- the article's title, or else the name itself
    name TEXT NOT NULL,
    first TEXT,
    last TEXT,
    article TEXT,
    description TEXT,
    imported_alias INTEGER          -- only such an alias stands for an imported member
);

-- The search keys are indexed in shelves of 2^18 consecutive rows. A crawl then writes only to the
-- newest shelf, and is as fast at two million names as at none. A look-up tries each shelf.
CREATE INDEX name_letters ON name (id >> 18, letters);
CREATE INDEX name_alphagram ON name (id >> 18, alphagram);
CREATE INDEX name_first ON name (id >> 18, first_letters);
CREATE INDEX name_last ON name (id >> 18, last_letters);
CREATE INDEX name_doubles ON name (length(doubles)) WHERE length(doubles) >= 2;
CREATE INDEX name_alias ON name (alias_of) WHERE alias_of IS NOT NULL;

CREATE TABLE name_set (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    built_in INTEGER NOT NULL
);

-- Where members come from: a data set of the lexicon, an imported file, a book's title, or the crawl.
CREATE TABLE source (
    id INTEGER PRIMARY KEY,
    origin TEXT NOT NULL CHECK (origin IN ('wikipedia', 'lexicon', 'import')),
    label TEXT NOT NULL,
    imported_into INTEGER REFERENCES name_set,  -- set for a file
    book_id INTEGER                             -- set for a book's title
);

-- All crawled members share this source; `entry` tells which lists hold each.
INSERT INTO source (id, origin, label) VALUES (1, 'wikipedia', 'Wikipedia');

-- A member of a set also has a row in each wider set, up to `anything`.
CREATE TABLE member (
    set_id INTEGER NOT NULL REFERENCES name_set,
    name_id INTEGER NOT NULL REFERENCES name,
    source_id INTEGER NOT NULL REFERENCES source,
    typical INTEGER NOT NULL,  -- 0 to 100: how readily the name comes to mind as one of this set
    PRIMARY KEY (set_id, name_id, source_id)
) WITHOUT ROWID;

CREATE VIEW names AS
SELECT id AS name_id, name, letters, first, last, fame, description, article
FROM name
WHERE alias_of IS NULL;

CREATE VIEW members AS
SELECT DISTINCT name_set.name AS set_name, member.name_id, name.name, source.origin
FROM member
JOIN name_set ON name_set.id = member.set_id
JOIN name ON name.id = member.name_id
JOIN source ON source.id = member.source_id;
