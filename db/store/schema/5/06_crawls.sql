-- Filling in what format 1 did not record of its crawls

-- It kept no earlier scopes, so their pages get the default limits.
INSERT OR IGNORE INTO earlier_crawl
SELECT 0, '{"starts": [], "sets": []}', 0, 0 FROM page WHERE NOT in_scope AND crawl_id IS NULL LIMIT 1;
UPDATE page SET crawl_id = 0 WHERE NOT in_scope AND crawl_id IS NULL;

INSERT INTO setting
SELECT 'crawl_set_sizes', (
    SELECT json_group_object(name, (SELECT count(*) FROM member WHERE set_id = id AND source_id = 1)) FROM name_set)
WHERE 'crawl' IN (SELECT key FROM setting) AND 'crawl_set_sizes' NOT IN (SELECT key FROM setting);
