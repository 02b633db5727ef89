-- Carrying over the anagrams

-- Names that share their alphagram with another: see db.store.anagrams.
CREATE TABLE anagram (name_id INTEGER PRIMARY KEY REFERENCES name ON DELETE CASCADE);
INSERT INTO anagram SELECT name_id FROM twin WHERE +name_id IN (SELECT id FROM name);

-- One row: `anagram` is complete among the names whose ids go up to this, but for those respelled since.
CREATE TABLE anagrams_known (through INTEGER NOT NULL);
INSERT INTO anagrams_known SELECT through FROM twins_known;
CREATE TABLE respelled (name_id INTEGER PRIMARY KEY REFERENCES name ON DELETE CASCADE);

DROP TABLE twin;
DROP TABLE twins_known;

CREATE TRIGGER anagrams_after_respelling AFTER UPDATE OF alphagram ON name WHEN new.alphagram != old.alphagram
BEGIN
    INSERT INTO respelled SELECT new.id WHERE new.id NOT IN (SELECT name_id FROM respelled);
END;

-- SQLite gives the highest ids out again once they are free.
CREATE TRIGGER anagrams_after_deleting AFTER DELETE ON name
BEGIN
    UPDATE anagrams_known SET through = (SELECT ifnull(max(id), 0) FROM name)
    WHERE through > (SELECT ifnull(max(id), 0) FROM name);
END;
