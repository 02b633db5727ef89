-- Making room for the sets' sizes

-- See db.store.sizes. A set has a row here only while that row is right.
CREATE TABLE set_size (
    set_id INTEGER PRIMARY KEY REFERENCES name_set ON DELETE CASCADE,
    size INTEGER NOT NULL,
    wikipedia INTEGER NOT NULL,
    lexicon INTEGER NOT NULL,
    import INTEGER NOT NULL
);

CREATE TRIGGER size_after_inserting AFTER INSERT ON member
BEGIN
    DELETE FROM set_size WHERE set_id = new.set_id;
END;

CREATE TRIGGER size_after_deleting AFTER DELETE ON member
BEGIN
    DELETE FROM set_size WHERE set_id = old.set_id;
END;

CREATE TRIGGER size_after_updating AFTER UPDATE OF set_id, name_id, source_id ON member
BEGIN
    DELETE FROM set_size WHERE set_id IN (old.set_id, new.set_id);
END;
