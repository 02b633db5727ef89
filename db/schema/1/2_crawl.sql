-- The crawl: its pages, and what they list.

-- Every page that the crawl knows of. The rows whose status is 'queued' are its queue.
CREATE TABLE page (
    id INTEGER PRIMARY KEY,
    title TEXT NOT NULL UNIQUE,
    url TEXT NOT NULL,
    status TEXT NOT NULL,
    depth INTEGER NOT NULL,
    fetched_at TEXT,
    error TEXT
);

CREATE TABLE entry (
    page_id INTEGER NOT NULL REFERENCES page,
    position INTEGER NOT NULL,
    name_id INTEGER NOT NULL REFERENCES name,
    shown TEXT NOT NULL,
    article TEXT,
    section TEXT NOT NULL,
    sets TEXT NOT NULL,  -- the sets that this entry feeds, separated by spaces
    PRIMARY KEY (page_id, position)
) WITHOUT ROWID;

CREATE INDEX entry_name ON entry (name_id);

CREATE VIEW pages AS
SELECT title, url, status, depth, fetched_at, error
FROM page;

CREATE VIEW entries AS
SELECT entry.name_id, entry.shown AS name, entry.article, page.title AS list, entry.section
FROM entry
JOIN page ON page.id = entry.page_id;
