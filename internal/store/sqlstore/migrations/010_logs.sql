-- Games that are played on paper. text is a view, whose first line is the version of its format.
-- uncorrected is the text before the last change if that was a correction, and else empty.
CREATE TABLE logs (
    id          TEXT PRIMARY KEY,
    guest_id    TEXT NOT NULL REFERENCES guests (id) ON DELETE CASCADE,
    version     BIGINT NOT NULL,
    text        TEXT NOT NULL,
    uncorrected TEXT NOT NULL,
    help        TEXT NOT NULL,
    updated     BIGINT NOT NULL
);
CREATE INDEX logs_by_guest ON logs (guest_id);
