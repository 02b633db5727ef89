-- Ordering the crawl's queue

-- The crawls before the latest.
CREATE TABLE earlier_crawl (
    id INTEGER PRIMARY KEY,
    scope TEXT NOT NULL UNIQUE,  -- JSON: see crawler.state.scope
    waiting INTEGER NOT NULL,    -- the pages of its queue that were set aside
    left_at REAL NOT NULL
);

-- The crawl that last reached a page which is no longer in scope.
ALTER TABLE page ADD COLUMN crawl_id INTEGER REFERENCES earlier_crawl;
-- The page that linked to this one, and for an ordinary article the list that redirects to it.
ALTER TABLE page ADD COLUMN hub TEXT;
ALTER TABLE page ADD COLUMN list_title TEXT;
-- Each subject has a queue of its own, lowest priority first: see crawler.store.priority.
ALTER TABLE page ADD COLUMN subject TEXT NOT NULL DEFAULT '';
ALTER TABLE page ADD COLUMN priority INTEGER NOT NULL DEFAULT 0;

UPDATE page SET priority = depth;
UPDATE page SET hub = link.hub
FROM (SELECT key AS title, min(depth), page.title AS hub
      FROM page JOIN page_links ON page_id = page.id, json_each(links) WHERE value GROUP BY key) AS link
WHERE page.title = link.title AND depth > 0;

DROP INDEX page_queue;
CREATE INDEX page_queue ON page (subject, priority) WHERE waiting;
CREATE INDEX page_visited ON page (subject, priority) WHERE NOT waiting;
