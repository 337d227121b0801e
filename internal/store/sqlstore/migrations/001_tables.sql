-- Times are Unix milliseconds, unless they are said to be uptime.

CREATE TABLE guests (
    id       TEXT PRIMARY KEY,
    key_hash TEXT NOT NULL UNIQUE,
    name     TEXT NOT NULL,
    created  BIGINT NOT NULL
);

-- num grows with time, so that the rows of running games lie together in every
-- index, however many finished ones there are. id is random, and public.
CREATE TABLE tables (
    num      BIGINT PRIMARY KEY,
    id       TEXT NOT NULL UNIQUE,
    group_id TEXT NOT NULL,
    ended    BIGINT NOT NULL,
    state    TEXT NOT NULL
);
CREATE INDEX tables_by_group ON tables (group_id, num) WHERE group_id <> '';
CREATE INDEX tables_unfinished ON tables (num) WHERE ended = 0;

-- What every move changes is kept apart from the wide row above.
CREATE TABLE heads (
    table_num BIGINT PRIMARY KEY REFERENCES tables (num) ON DELETE CASCADE,
    version   BIGINT NOT NULL,
    revision  BIGINT NOT NULL,
    seq       INTEGER NOT NULL,
    turn      INTEGER NOT NULL,
    updated   BIGINT NOT NULL,
    since     BIGINT NOT NULL,
    deadline  BIGINT NOT NULL, -- uptime
    due       BIGINT NOT NULL  -- uptime
);
CREATE INDEX heads_due ON heads (due) WHERE due > 0;

-- No foreign key: every move follows a write to its head in one transaction.
CREATE TABLE moves (
    table_num BIGINT NOT NULL,
    seq       INTEGER NOT NULL,
    dice      INTEGER NOT NULL,
    seat      INTEGER NOT NULL,
    action    TEXT NOT NULL,
    reply     TEXT NOT NULL,
    hinted    BOOLEAN NOT NULL,
    PRIMARY KEY (table_num, seq)
);

CREATE TABLE members (
    table_num BIGINT NOT NULL REFERENCES tables (num) ON DELETE CASCADE,
    guest_id  TEXT NOT NULL,
    ended     BIGINT NOT NULL,
    PRIMARY KEY (table_num, guest_id)
);
CREATE INDEX members_by_guest ON members (guest_id, ended, table_num);

CREATE TABLE notebooks (
    table_num BIGINT NOT NULL REFERENCES tables (num) ON DELETE CASCADE,
    guest_id  TEXT NOT NULL REFERENCES guests (id) ON DELETE CASCADE,
    version   BIGINT NOT NULL,
    data      TEXT NOT NULL,
    PRIMARY KEY (table_num, guest_id)
);
CREATE INDEX notebooks_by_guest ON notebooks (guest_id);

CREATE TABLE codes (
    code    TEXT PRIMARY KEY,
    kind    TEXT NOT NULL,
    target  TEXT NOT NULL,
    expires BIGINT NOT NULL,
    UNIQUE (kind, target)
);
CREATE INDEX codes_by_expiry ON codes (expires);

-- One row: for how long servers had been running, at the last heartbeat.
CREATE TABLE pulse (
    id     INTEGER PRIMARY KEY,
    uptime BIGINT NOT NULL,
    beat   BIGINT NOT NULL
);
INSERT INTO pulse VALUES (1, 1, 0);
