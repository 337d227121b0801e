-- One row, from which every day's maze is derived.
CREATE TABLE daily_secret (
    id     INTEGER PRIMARY KEY,
    secret TEXT NOT NULL
);

-- day is a date in UTC, as 2027-01-31. record is the bot's game, and so holds the maze.
CREATE TABLE daily_mazes (
    day    TEXT PRIMARY KEY,
    record TEXT NOT NULL
);

-- table_id has no foreign key: a streak outlasts its games. outcome is empty until the game is seen to be over.
CREATE TABLE daily_tries (
    guest_id TEXT NOT NULL REFERENCES guests (id) ON DELETE CASCADE,
    day      TEXT NOT NULL,
    table_id TEXT NOT NULL,
    outcome  TEXT NOT NULL,
    moves    BIGINT NOT NULL,
    PRIMARY KEY (guest_id, day)
);
