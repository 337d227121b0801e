-- guest_id is the teacher. busy is the time until which a node is changing the class.
CREATE TABLE classes (
    id       TEXT PRIMARY KEY,
    guest_id TEXT NOT NULL REFERENCES guests (id) ON DELETE CASCADE,
    title    TEXT NOT NULL,
    created  BIGINT NOT NULL,
    busy     BIGINT NOT NULL
);
CREATE INDEX classes_by_guest ON classes (guest_id);

-- A pupil who has given up a shared computer has no guest. One who is knocking
-- asks to take the place of the pupil with the same name_key.
CREATE TABLE class_pupils (
    id       TEXT PRIMARY KEY,
    class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    guest_id TEXT REFERENCES guests (id) ON DELETE CASCADE,
    name     TEXT NOT NULL,
    name_key TEXT NOT NULL,
    knocking BOOLEAN NOT NULL,
    seen     BIGINT NOT NULL,
    UNIQUE (class_id, guest_id)
);
CREATE UNIQUE INDEX class_pupils_by_name ON class_pupils (class_id, name_key) WHERE NOT knocking;
CREATE INDEX class_pupils_by_guest ON class_pupils (guest_id);

-- A round's tables are those of the group "class/CLASS/NUMBER".
CREATE TABLE class_rounds (
    class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
    number   BIGINT NOT NULL,
    plan     TEXT NOT NULL,
    paused   BOOLEAN NOT NULL,
    started  BIGINT NOT NULL,
    ended    BIGINT NOT NULL,
    PRIMARY KEY (class_id, number)
);
