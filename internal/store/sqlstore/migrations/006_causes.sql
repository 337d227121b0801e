-- cause is why a move was made for its player, such as 'timeout'. It is empty for their own.
ALTER TABLE moves ADD COLUMN cause TEXT NOT NULL DEFAULT '';
