-- Dropping what no search reads

DROP INDEX member_exemplar;
ALTER TABLE anagram DROP COLUMN has_namesake;
