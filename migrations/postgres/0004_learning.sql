-- The coach. From here on a stored square may also hold a second colour, and colours of its candidates.

-- What a game's log tells of a player, as JSON. It is of the log up to the entry `reached`, which is null once the game
-- is solved. `game` is a key that is never used again, and may be gone.
CREATE TABLE studies (
    player  TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game    BIGINT NOT NULL,
    reached BIGINT,
    study   TEXT NOT NULL,
    PRIMARY KEY (player, game)
);

-- `exercise`, `status` and the latest `answer` are JSON.
CREATE TABLE exercises (
    id       TEXT NOT NULL PRIMARY KEY,
    player   TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    made_at  BIGINT NOT NULL,
    own      BIGINT NOT NULL,
    exercise TEXT NOT NULL,
    status   TEXT NOT NULL,
    misses   BIGINT NOT NULL,
    answer   TEXT NOT NULL
);
CREATE INDEX exercises_by_player ON exercises (player, made_at);

-- How a player's exercises of a technique went. `streak` counts the right answers that came when they were due, the
-- last at `advanced_at`. A time of 0 is never.
CREATE TABLE practice (
    player       TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    technique    TEXT NOT NULL,
    rights       BIGINT NOT NULL,
    missed       BIGINT NOT NULL,
    streak       BIGINT NOT NULL,
    advanced_at  BIGINT NOT NULL,
    missed_at    BIGINT NOT NULL,
    practised_at BIGINT NOT NULL,
    PRIMARY KEY (player, technique)
);
