-- Filling in what earlier formats did not record of their crawls

-- Format 1 kept no earlier scopes, so their pages get the default limits.
INSERT OR IGNORE INTO earlier_crawl
SELECT 0, '{"starts": [], "sets": []}', 0, 0 FROM page WHERE NOT in_scope AND crawl_id IS NULL LIMIT 1;
UPDATE page SET crawl_id = 0 WHERE NOT in_scope AND crawl_id IS NULL;

INSERT INTO setting
SELECT 'crawl_set_sizes', (
    SELECT json_group_object(name, (SELECT count(*) FROM member WHERE set_id = id AND source_id = 1)) FROM name_set)
WHERE 'crawl' IN (SELECT key FROM setting) AND 'crawl_set_sizes' NOT IN (SELECT key FROM setting);

-- They kept each set's size before the latest crawl, and not which members were new to it.
INSERT INTO setting
SELECT 'crawl_set_gains', json_group_object(now.key, now.value - ifnull(earlier.value, 0))
FROM json_each((SELECT value FROM setting WHERE key = 'crawl_set_sizes')) AS now
LEFT JOIN json_each((SELECT value FROM setting WHERE key = 'crawl_set_sizes_before')) AS earlier USING (key);
DELETE FROM setting WHERE key = 'crawl_set_sizes_before';
