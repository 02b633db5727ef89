-- Indexing the best-known names

-- A search reads these first: see solvers.search.candidates. A crawl's new names are less famous than
-- this, so the index hardly slows it.
CREATE INDEX name_famous ON name (fame, length(letters)) WHERE fame >= 50;
