-- Finding any anagrams that an interrupted writer left out

INSERT OR IGNORE INTO anagram (name_id)
SELECT id FROM name
WHERE (SELECT max(id) FROM name) > (SELECT through + 20000 FROM anagrams_known)
  AND alphagram IN (SELECT alphagram FROM name GROUP BY alphagram HAVING count(*) > 1);

UPDATE anagrams_known SET through = (SELECT max(id) FROM name) WHERE (SELECT max(id) FROM name) > through + 20000;
