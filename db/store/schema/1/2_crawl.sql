-- The crawl: its pages, what they list, and what the wiki says of each listed thing.

-- Every page that the crawl knows of. The waiting rows are its queue.
CREATE TABLE page (
    id INTEGER PRIMARY KEY,
    title TEXT NOT NULL UNIQUE,
    url TEXT NOT NULL,
    status TEXT NOT NULL,
    depth INTEGER NOT NULL,
    in_scope INTEGER NOT NULL DEFAULT TRUE,  -- the latest crawl reaches it, and `depth` is from that crawl
    waiting INTEGER NOT NULL DEFAULT FALSE,  -- queued, or due for a refresh or another try
    fetched_at TEXT,
    error TEXT,
    redirect_to TEXT,
    extractor INTEGER,                       -- the version that read it
    last_modified TEXT,
    etag TEXT
);

CREATE INDEX page_queue ON page (depth) WHERE waiting;

-- Every link to a list, followed or not, so that a wider crawl need not fetch the page again.
CREATE TABLE page_links (
    page_id INTEGER PRIMARY KEY REFERENCES page,
    links TEXT NOT NULL  -- JSON: for each title, whether the page's body links to it
);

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

CREATE INDEX entry_name ON entry (name_id);

-- One row for each name that a list holds.
CREATE TABLE listed (
    name_id INTEGER PRIMARY KEY REFERENCES name,
    lists INTEGER NOT NULL
);

-- What the wiki's API said of a name's article. With no length, the name has no article of its own.
CREATE TABLE article (
    name_id INTEGER PRIMARY KEY REFERENCES name,
    asked_at TEXT NOT NULL,
    length INTEGER,
    languages INTEGER,  -- null where the wiki does not count them
    description TEXT,
    sort_key TEXT,
    redirect_to TEXT    -- set where the title leads to something else, such as the person's band
);

-- Titles that redirect to the same thing under another title, and so are merged into it.
CREATE TABLE merged (
    title TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    name_id INTEGER NOT NULL REFERENCES name
) WITHOUT ROWID;

CREATE INDEX merged_name ON merged (name_id);

CREATE VIEW pages AS
SELECT title, url, status, depth, fetched_at, error
FROM page;

CREATE VIEW entries AS
SELECT entry.name_id, entry.shown AS name, entry.article, page.title AS list, entry.section
FROM entry
JOIN page ON page.id = entry.page_id;
