-- name is empty for an adventurer who goes by the picture alone.
CREATE TABLE adventurers (
    id       TEXT PRIMARY KEY,
    guest_id TEXT NOT NULL REFERENCES guests (id) ON DELETE CASCADE,
    name     TEXT NOT NULL,
    picture  TEXT NOT NULL,
    place    BIGINT NOT NULL
);
CREATE INDEX adventurers_by_guest ON adventurers (guest_id);

-- table_id is the latest try, and has no foreign key: stars outlast their games.
CREATE TABLE adventure_attempts (
    guest_id      TEXT NOT NULL REFERENCES guests (id) ON DELETE CASCADE,
    adventurer_id TEXT NOT NULL REFERENCES adventurers (id) ON DELETE CASCADE,
    level         TEXT NOT NULL,
    stars         BIGINT NOT NULL,
    table_id      TEXT NOT NULL,
    begun         BIGINT NOT NULL,
    judged        BOOLEAN NOT NULL,
    PRIMARY KEY (adventurer_id, level)
);
CREATE INDEX adventure_attempts_by_guest ON adventure_attempts (guest_id);
