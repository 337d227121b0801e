-- The mazes and flats that guests keep. header is a record's header, whose first
-- line is the version of its format. share is the key of a link, or NULL.
CREATE TABLE designs (
    id       TEXT PRIMARY KEY,
    guest_id TEXT NOT NULL REFERENCES guests (id) ON DELETE CASCADE,
    game     TEXT NOT NULL,
    name     TEXT NOT NULL,
    header   TEXT NOT NULL,
    share    TEXT UNIQUE,
    reveals  BOOLEAN NOT NULL,
    updated  BIGINT NOT NULL
);
CREATE INDEX designs_by_guest ON designs (guest_id);
