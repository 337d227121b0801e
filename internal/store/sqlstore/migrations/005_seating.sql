-- seating is JSON: a round's tables in the order of their numbers, each with its pupils.
-- The rounds that are here already get their tables, so that each keeps its number.
ALTER TABLE class_rounds ADD COLUMN seating TEXT NOT NULL DEFAULT '';

UPDATE class_rounds SET seating = coalesce((
    SELECT '[' || string_agg('{"table":"' || t.id || '"}', ',' ORDER BY t.num) || ']'
    FROM tables t
    WHERE t.group_id <> '' AND t.group_id = 'class/' || class_rounds.class_id || '/' || class_rounds.number
), '');
