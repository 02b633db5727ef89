-- The offline lexicon's look-up tables. A new version of the lexicon refills them.

CREATE TABLE pronunciation (
    letters TEXT NOT NULL,
    phones TEXT NOT NULL,  -- ARPAbet with stress digits, spaced
    sound TEXT NOT NULL,   -- one character a phone: see db.sounds
    PRIMARY KEY (letters, phones)
) WITHOUT ROWID;
