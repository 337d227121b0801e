-- table_id has no foreign key: a rating outlasts its games. encounters is JSON, and names no rival.
-- number is 0 until the result is counted. The rating that it then gives is in millionths.
CREATE TABLE results (
    guest_id   TEXT NOT NULL REFERENCES guests (id) ON DELETE CASCADE,
    game       TEXT NOT NULL,
    table_id   TEXT NOT NULL,
    ended      BIGINT NOT NULL,
    encounters TEXT NOT NULL,
    number     BIGINT NOT NULL,
    points     BIGINT NOT NULL,
    deviation  BIGINT NOT NULL,
    volatility BIGINT NOT NULL,
    PRIMARY KEY (guest_id, table_id)
);
CREATE INDEX results_in_order ON results (guest_id, game, number);

CREATE TABLE challenges (
    guest_id TEXT PRIMARY KEY REFERENCES guests (id) ON DELETE CASCADE,
    id       TEXT NOT NULL UNIQUE,
    game     TEXT NOT NULL,
    preset   TEXT NOT NULL,
    clock    BIGINT NOT NULL,
    expires  BIGINT NOT NULL,
    taken    BOOLEAN NOT NULL,
    rating   BIGINT NOT NULL
);
CREATE INDEX challenges_by_expiry ON challenges (expires);

-- The guests who have chosen to be on the leaderboard.
CREATE TABLE leaders (
    guest_id TEXT PRIMARY KEY REFERENCES guests (id) ON DELETE CASCADE
);
