-- Retiring the ids of deleted names

-- One row: the highest id that a deleted name has had. SQLite would give it out again. AUTOINCREMENT is no
-- help, as it spends an id on every name that is stored again, and so would spread the names over many shelves.
CREATE TABLE retired_id (highest INTEGER NOT NULL);
INSERT INTO retired_id VALUES (0);

DROP TRIGGER anagrams_after_deleting;
CREATE TRIGGER id_after_deleting AFTER DELETE ON name
BEGIN
    UPDATE retired_id SET highest = old.id WHERE highest < old.id;
END;

-- This moves one name. SQLite numbers the next ones on from it.
CREATE TRIGGER id_after_inserting AFTER INSERT ON name WHEN new.id <= (SELECT highest FROM retired_id)
BEGIN
    UPDATE name SET id = (SELECT highest + 1 FROM retired_id) WHERE id = new.id;
END;
