-- Telling imported files of one name apart

-- A digest of the file's path or address, which may hold a secret. Earlier formats did not record it.
ALTER TABLE source ADD COLUMN place TEXT;
