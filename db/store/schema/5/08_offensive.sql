-- Making room for a mark on offensive names

ALTER TABLE name ADD COLUMN offensive INTEGER NOT NULL DEFAULT 0;  -- see db.text.offence
CREATE INDEX name_offensive ON name (id) WHERE offensive;

DROP VIEW names;
CREATE VIEW names AS
SELECT id AS name_id, name, letters, first, last, fame, description, article, offensive
FROM name
WHERE alias_of IS NULL;
