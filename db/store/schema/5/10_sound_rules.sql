-- Making room for letter-to-sound rules

-- The lexicon fills it: see db.lexicon.speech.guesses.
CREATE TABLE sound_rule (
    context TEXT PRIMARY KEY,  -- a letter, and some of what lies around it
    sound TEXT NOT NULL        -- the letter's phones there, if any
) WITHOUT ROWID;
