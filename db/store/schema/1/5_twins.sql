-- Names that share their alphagram with another: see db.twins.

CREATE TABLE twin (name_id INTEGER PRIMARY KEY);

-- One row: `twin` is complete among the names whose ids go up to this.
CREATE TABLE twins_known (through INTEGER NOT NULL);
INSERT INTO twins_known VALUES (0);

CREATE TRIGGER twins_after_respelling AFTER UPDATE OF alphagram ON name WHEN new.alphagram != old.alphagram
BEGIN
    UPDATE twins_known SET through = new.id - 1 WHERE through >= new.id;
END;

-- SQLite gives the highest ids out again once they are free.
CREATE TRIGGER twins_after_deleting AFTER DELETE ON name
BEGIN
    UPDATE twins_known SET through = (SELECT ifnull(max(id), 0) FROM name)
    WHERE through > (SELECT ifnull(max(id), 0) FROM name);
END;
