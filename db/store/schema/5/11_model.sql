-- Making room for the pack `meaning`

-- One row, if the pack is installed: see db.packs.meaning. Nothing in it refers to the lexicon's rows.
CREATE TABLE model (
    pack TEXT NOT NULL,
    sha256 TEXT NOT NULL,     -- of the weights
    stamp TEXT NOT NULL,      -- differs with each installation
    tokenizer TEXT NOT NULL,
    texts TEXT NOT NULL,      -- one on each line
    positions BLOB NOT NULL,  -- for each text, which vector is its own
    centre BLOB NOT NULL,     -- the mean vector, which has been taken from each of them
    vectors BLOB NOT NULL,
    weights BLOB NOT NULL     -- the network, in ONNX
);
