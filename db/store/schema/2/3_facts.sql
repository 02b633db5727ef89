-- Making room for facts and packs

-- The facts of the lexicon, the packs and the imports.
CREATE TABLE fact (
    name_id INTEGER NOT NULL REFERENCES name ON DELETE CASCADE,
    key TEXT NOT NULL COLLATE NOCASE,
    value TEXT NOT NULL,
    source_id INTEGER NOT NULL,
    PRIMARY KEY (name_id, key, value, source_id)
) WITHOUT ROWID;

CREATE INDEX fact_value ON fact (key, value);

-- A crawl's facts come and go with their page. JSON: for each key, a list of texts.
ALTER TABLE entry ADD COLUMN facts TEXT;

-- With a plain UNION, SQLite would not pass a condition down to the indexes.
CREATE VIEW facts (name_id, name, key, value, origin) AS
SELECT DISTINCT fact.name_id, name.name, fact.key, fact.value, source.origin
FROM fact
JOIN name ON name.id = fact.name_id
JOIN source ON source.id = fact.source_id
UNION ALL
SELECT DISTINCT entry.name_id, name.name, CAST(field.key AS TEXT) COLLATE NOCASE, CAST(item.value AS TEXT),
                CAST('wikipedia' AS TEXT)
FROM entry
JOIN json_each(entry.facts) AS field
JOIN json_each(field.value) AS item
JOIN name ON name.id = entry.name_id
WHERE entry.facts IS NOT NULL AND NOT EXISTS (  -- The article's description may say the same.
    SELECT 1 FROM fact
    WHERE fact.name_id = entry.name_id AND fact.key = field.key AND fact.value = item.value AND source_id = 1
);

-- A word-list pack has the origin `lexicon` and its name as the label. A new lexicon leaves it alone.
ALTER TABLE source ADD COLUMN pack INTEGER NOT NULL DEFAULT FALSE;

-- A source takes its rows along. Foreign keys would need three more large indexes, or else scan these
-- tables for each of thousands of books, whose members db.lexicon.characters withdraws in one pass.
CREATE TRIGGER source_deleted AFTER DELETE ON source WHEN old.book_id IS NULL
BEGIN
    DELETE FROM member WHERE source_id = old.id;
    DELETE FROM fact WHERE source_id = old.id;
    DELETE FROM imported_fame WHERE source_id = old.id;
END;
