-- The rules that guests have named. settings is a JSON object of the game's options.
CREATE TABLE rulesets (
    guest_id TEXT NOT NULL REFERENCES guests (id) ON DELETE CASCADE,
    id       TEXT NOT NULL,
    game     TEXT NOT NULL,
    name     TEXT NOT NULL,
    preset   TEXT NOT NULL,
    settings TEXT NOT NULL,
    PRIMARY KEY (guest_id, id)
);
