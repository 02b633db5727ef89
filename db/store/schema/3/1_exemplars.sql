-- Indexing the most typical members

-- See solvers.search.candidates. Crawls and imports write no such rows, so the index does not slow them.
CREATE INDEX member_exemplar ON member (set_id, typical) WHERE typical > 75;
