-- tournament is JSON with a tournament's rules, and empty for a plain class.
ALTER TABLE classes ADD COLUMN tournament TEXT NOT NULL DEFAULT '';

-- matches is JSON: who met whom in a round, and with what result. It has pupils' ids, and no names.
ALTER TABLE class_rounds ADD COLUMN matches TEXT NOT NULL DEFAULT '';

ALTER TABLE class_pupils ADD COLUMN withdrawn BOOLEAN NOT NULL DEFAULT FALSE;
