-- The fame that each imported file gave. `name.import_fame` is the latest of a name's rows here, and
-- falls back to an earlier one when that file's entries are removed.
CREATE TABLE imported_fame (
    name_id INTEGER NOT NULL REFERENCES name,
    source_id INTEGER NOT NULL REFERENCES source,
    fame INTEGER NOT NULL,
    PRIMARY KEY (name_id, source_id)
) WITHOUT ROWID;
