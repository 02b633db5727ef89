-- Making room for a refresh's doubts

-- The pages that a crawl reads again, and those that it finds meanwhile: see crawler.store.losses.
CREATE TABLE revision (
    page_id INTEGER PRIMARY KEY REFERENCES page ON DELETE CASCADE,
    had INTEGER NOT NULL,  -- entries
    lost TEXT,             -- JSON: the names that it no longer shows,
    gained TEXT,           -- and those that are new to it
    held BLOB,             -- its new entries, until they are stored or refused: see crawler.outcomes
    is_believed INTEGER NOT NULL DEFAULT FALSE  -- it was asked for under --accept-losses
);
