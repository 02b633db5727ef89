-- Marking the namesakes

-- Another name has the same letters in the same order.
ALTER TABLE anagram ADD COLUMN has_namesake INTEGER NOT NULL DEFAULT FALSE;

UPDATE anagram SET has_namesake = TRUE WHERE name_id IN (
    SELECT id
    FROM (SELECT id, count(*) OVER (PARTITION BY letters) AS alike FROM anagram CROSS JOIN name ON id = name_id)
    WHERE alike > 1
);

DROP TRIGGER anagrams_after_respelling;
CREATE TRIGGER anagrams_after_respelling AFTER UPDATE OF letters, alphagram ON name
WHEN (new.letters, new.alphagram) != (old.letters, old.alphagram)
BEGIN
    INSERT INTO respelled SELECT new.id WHERE new.id NOT IN (SELECT name_id FROM respelled);
END;
