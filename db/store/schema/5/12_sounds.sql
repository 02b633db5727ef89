-- Making room for the index of sounds

CREATE TABLE sound (
    key TEXT NOT NULL,  -- see db.lexicon.speech.phonetics.sound_key
    name_id INTEGER NOT NULL,
    PRIMARY KEY (key, name_id)
) WITHOUT ROWID;

-- Names whose words have changed since they were indexed.
CREATE TABLE reworded (name_id INTEGER PRIMARY KEY REFERENCES name ON DELETE CASCADE);

CREATE TRIGGER sounds_after_rewording AFTER UPDATE OF words ON name WHEN new.words != old.words
BEGIN
    INSERT INTO reworded SELECT new.id WHERE new.id NOT IN (SELECT name_id FROM reworded);
END;

-- The words of names that the dictionary lacks, as the pronouncer says them.
CREATE TABLE word_sound (
    letters TEXT PRIMARY KEY,
    sounds TEXT NOT NULL  -- separated by spaces
) WITHOUT ROWID;
