-- Tying each row to its name

-- SQLite gives a deleted name's id to the next one, so whatever refers to a name must go with it.
-- Each key is indexed, or a delete would scan its table.

-- A member of a set also has a row in each wider set, up to `anything`.
ALTER TABLE member RENAME TO format_1;
CREATE TABLE member (
    set_id INTEGER NOT NULL REFERENCES name_set,
    name_id INTEGER NOT NULL REFERENCES name,
    source_id INTEGER NOT NULL,
    typical INTEGER NOT NULL,  -- 0 to 100: how readily the name comes to mind as one of this set
    PRIMARY KEY (set_id, name_id, source_id)
) WITHOUT ROWID;
INSERT INTO member SELECT * FROM format_1 WHERE +name_id IN (SELECT id FROM name);
DROP TABLE format_1;
CREATE INDEX member_name ON member (name_id);

ALTER TABLE entry RENAME TO format_1;
CREATE TABLE entry (
    page_id INTEGER NOT NULL REFERENCES page,
    position INTEGER NOT NULL,
    name_id INTEGER NOT NULL REFERENCES name,
    shown TEXT NOT NULL,
    article TEXT,
    section TEXT NOT NULL,
    sets TEXT NOT NULL,  -- the sets that this entry feeds, separated by spaces
    alias TEXT,          -- another real name that this entry gives the thing
    PRIMARY KEY (page_id, position)
) WITHOUT ROWID;
INSERT INTO entry SELECT * FROM format_1 WHERE +name_id IN (SELECT id FROM name);
DROP TABLE format_1;
CREATE INDEX entry_name ON entry (name_id);

-- One row for each name that a list holds.
ALTER TABLE listed RENAME TO format_1;
CREATE TABLE listed (
    name_id INTEGER PRIMARY KEY REFERENCES name ON DELETE CASCADE,
    lists INTEGER NOT NULL
);
INSERT INTO listed SELECT * FROM format_1 WHERE +name_id IN (SELECT id FROM name);
DROP TABLE format_1;

-- What the wiki's API said of a name's article. With no length, the name has no article of its own.
ALTER TABLE article RENAME TO format_1;
CREATE TABLE article (
    name_id INTEGER PRIMARY KEY REFERENCES name ON DELETE CASCADE,
    asked_at TEXT NOT NULL,
    length INTEGER,
    languages INTEGER,  -- null where the wiki does not count them
    description TEXT,
    sort_key TEXT,
    redirect_to TEXT    -- set where the title leads to something else, such as the person's band
);
INSERT INTO article SELECT * FROM format_1 WHERE +name_id IN (SELECT id FROM name);
DROP TABLE format_1;

-- Titles that redirect to the same thing under another title, and so are merged into it.
ALTER TABLE merged RENAME TO format_1;
CREATE TABLE merged (
    title TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    name_id INTEGER NOT NULL REFERENCES name
) WITHOUT ROWID;
INSERT INTO merged SELECT * FROM format_1 WHERE +name_id IN (SELECT id FROM name);
DROP TABLE format_1;
CREATE INDEX merged_name ON merged (name_id);

-- The fame that each imported file gave. `name.import_fame` is the latest of a name's rows here.
ALTER TABLE imported_fame RENAME TO format_1;
CREATE TABLE imported_fame (
    name_id INTEGER NOT NULL REFERENCES name,
    source_id INTEGER NOT NULL,
    fame INTEGER NOT NULL,
    PRIMARY KEY (name_id, source_id)
) WITHOUT ROWID;
INSERT INTO imported_fame SELECT * FROM format_1 WHERE +name_id IN (SELECT id FROM name);
DROP TABLE format_1;

-- The names of each of WordNet's noun synsets.
ALTER TABLE sense RENAME TO format_1;
CREATE TABLE sense (
    synset INTEGER NOT NULL,
    name_id INTEGER NOT NULL REFERENCES name,
    typical INTEGER NOT NULL,
    PRIMARY KEY (synset, name_id)
) WITHOUT ROWID;
INSERT INTO sense SELECT * FROM format_1 WHERE +name_id IN (SELECT id FROM name);
DROP TABLE format_1;
CREATE INDEX sense_name ON sense (name_id);

CREATE INDEX source_book ON source (book_id) WHERE book_id IS NOT NULL;

-- The cascade to the tables WITHOUT ROWID. For each of those, ON DELETE CASCADE sets up a temporary table
-- even when it has nothing to delete, which doubles the time to remove a large import.
CREATE TRIGGER name_deleted AFTER DELETE ON name
WHEN EXISTS (SELECT 1 FROM member WHERE name_id = old.id)
  OR EXISTS (SELECT 1 FROM entry WHERE name_id = old.id)
  OR EXISTS (SELECT 1 FROM merged WHERE name_id = old.id)
  OR EXISTS (SELECT 1 FROM imported_fame WHERE name_id = old.id)
  OR EXISTS (SELECT 1 FROM sense WHERE name_id = old.id)
  OR EXISTS (SELECT 1 FROM source WHERE book_id = old.id)
BEGIN
    DELETE FROM member WHERE name_id = old.id;
    DELETE FROM entry WHERE name_id = old.id;
    DELETE FROM merged WHERE name_id = old.id;
    DELETE FROM imported_fame WHERE name_id = old.id;
    DELETE FROM sense WHERE name_id = old.id;
    UPDATE source SET book_id = 0 WHERE book_id = old.id;  -- for db.lexicon.characters to withdraw
END;
