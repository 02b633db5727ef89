-- Setting beliefs apart from claims

-- What the crawl's claims bear out, under the keys that are weighed. db.store.beliefs derives it.
CREATE TABLE belief (
    name_id INTEGER NOT NULL REFERENCES name ON DELETE CASCADE,
    key TEXT NOT NULL COLLATE NOCASE,
    value TEXT NOT NULL,
    page_id INTEGER NOT NULL,  -- a list that says so, or 0 for the name's own article
    PRIMARY KEY (name_id, key, value)
) WITHOUT ROWID;

-- Rows of `member` that other sources outweigh. They go back if that changes.
CREATE TABLE overruled (
    set_id INTEGER NOT NULL REFERENCES name_set ON DELETE CASCADE,
    name_id INTEGER NOT NULL REFERENCES name ON DELETE CASCADE,
    source_id INTEGER NOT NULL REFERENCES source ON DELETE CASCADE,
    typical INTEGER NOT NULL,
    PRIMARY KEY (name_id, set_id, source_id)
) WITHOUT ROWID;

ALTER TABLE fact ADD COLUMN is_overruled INTEGER NOT NULL DEFAULT FALSE;
ALTER TABLE entry ADD COLUMN is_stray INTEGER NOT NULL DEFAULT FALSE;

-- Names whose evidence has moved. A writer empties it before it commits, and `connect` does after this.
CREATE TABLE unweighed (name_id INTEGER PRIMARY KEY REFERENCES name ON DELETE CASCADE);
INSERT INTO unweighed SELECT name_id FROM listed;

-- Names on many lists whose newest entries a running crawl has yet to weigh.
CREATE TABLE behind (name_id INTEGER PRIMARY KEY REFERENCES name ON DELETE CASCADE, entries INTEGER NOT NULL);

DELETE FROM fact WHERE source_id = 1;  -- They were read from the articles' descriptions, and are beliefs now.

DROP VIEW members;
CREATE VIEW members (set_name, name_id, name, origin, typicality) AS
SELECT name_set.name, member.name_id, name.name, source.origin, member.typical
FROM member
JOIN name_set ON name_set.id = member.set_id
JOIN name ON name.id = member.name_id
JOIN source ON source.id = member.source_id
WHERE NOT EXISTS (  -- Each origin's best row. With GROUP BY, SQLite would read every set to give one.
    SELECT 1 FROM member AS same JOIN source AS its ON its.id = same.source_id
    WHERE same.set_id = member.set_id AND same.name_id = name.id AND its.origin = source.origin
      AND (same.typical, same.source_id) > (member.typical, member.source_id)
);

DROP VIEW facts;
CREATE VIEW facts (name_id, name, key, value, origin, source) AS
SELECT fact.name_id, name.name, fact.key, fact.value, source.origin, source.label
FROM fact
JOIN name ON name.id = fact.name_id
JOIN source ON source.id = fact.source_id
WHERE NOT fact.is_overruled AND NOT EXISTS (  -- Each origin gives a value once.
    SELECT 1 FROM fact AS same JOIN source AS its ON its.id = same.source_id
    WHERE (same.name_id, same.key, same.value) = (fact.name_id, fact.key, fact.value)
      AND same.source_id < fact.source_id AND its.origin = source.origin
)
UNION ALL
SELECT belief.name_id, name.name, belief.key, belief.value, CAST('wikipedia' AS TEXT),
       CAST(ifnull((SELECT title FROM page WHERE id = belief.page_id),
                   'the article ' || ifnull(name.article, name.name)) AS TEXT)
FROM belief
JOIN name ON name.id = belief.name_id
UNION ALL
SELECT DISTINCT entry.name_id, name.name, CAST(field.key AS TEXT) COLLATE NOCASE, CAST(item.value AS TEXT),
                CAST('wikipedia' AS TEXT), CAST((
    SELECT min(title) FROM entry AS same
    JOIN json_each(same.facts) AS its_field JOIN json_each(its_field.value) AS its_item
    JOIN page ON page.id = same.page_id
    WHERE same.name_id = entry.name_id AND NOT same.is_stray
      AND its_field.key = field.key COLLATE NOCASE AND its_item.value = item.value
) AS TEXT)
FROM entry
JOIN json_each(entry.facts) AS field
JOIN json_each(field.value) AS item
JOIN name ON name.id = entry.name_id
WHERE entry.facts IS NOT NULL AND NOT entry.is_stray
  AND field.key NOT IN ('nationality', 'born', 'died', 'state', 'country');
