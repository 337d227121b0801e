-- One row: the keys with which every node signs its notifications.
CREATE TABLE push_keys (
    id   INTEGER PRIMARY KEY,
    pair TEXT NOT NULL
);

-- The browsers that have asked for notifications. p256dh and auth are a browser's keys.
CREATE TABLE push_subscriptions (
    endpoint TEXT PRIMARY KEY,
    guest_id TEXT NOT NULL REFERENCES guests (id) ON DELETE CASCADE,
    p256dh   TEXT NOT NULL,
    auth     TEXT NOT NULL,
    lang     TEXT NOT NULL,
    updated  BIGINT NOT NULL
);
CREATE INDEX push_subscriptions_by_guest ON push_subscriptions (guest_id);

-- The pages that such guests have had in view. subject is the id of a table or of an event.
CREATE TABLE push_sightings (
    guest_id TEXT NOT NULL REFERENCES guests (id) ON DELETE CASCADE,
    page     TEXT NOT NULL,
    subject  TEXT NOT NULL,
    seen     BIGINT NOT NULL,
    expires  BIGINT NOT NULL,
    PRIMARY KEY (guest_id, page)
);

-- When a guest was last called to a table.
CREATE TABLE push_calls (
    guest_id TEXT NOT NULL REFERENCES guests (id) ON DELETE CASCADE,
    table_id TEXT NOT NULL,
    called   BIGINT NOT NULL,
    PRIMARY KEY (guest_id, table_id)
);
