-- A class. A `short_code` is free again once its race is finished. `replays` is 1 if racers are told, as they join,
-- that the host may replay their games. Older races have neither.
ALTER TABLE races ADD COLUMN short_code TEXT;
ALTER TABLE races ADD COLUMN replays BIGINT NOT NULL DEFAULT 0;
CREATE UNIQUE INDEX races_by_short_code ON races (short_code) WHERE finished_at IS NULL;

-- `alias` is the name that the host gave a racer. One who is `removed` has a `left_at` too.
ALTER TABLE racers ADD COLUMN alias TEXT;
ALTER TABLE racers ADD COLUMN removed BIGINT NOT NULL DEFAULT 0;

-- What a host does from the command line.

-- Counts the changes that were made beside the server, which it has to read again for.
ALTER TABLE storage ADD COLUMN edits BIGINT NOT NULL DEFAULT 0;

-- `recovery` is 1 for a code that the host made. It has no device.
ALTER TABLE pairings ADD COLUMN recovery BIGINT NOT NULL DEFAULT 0;

-- The host's invitations to a closed server. `places` is how many more people one lets in.
CREATE TABLE invitations (
    code_digest TEXT PRIMARY KEY,
    places      BIGINT NOT NULL,
    expires_at  BIGINT NOT NULL
);

-- `admits` is 0 once the host has withdrawn a code's power to let someone new into a closed server.
ALTER TABLE invites ADD COLUMN admits BIGINT NOT NULL DEFAULT 1;
ALTER TABLE races ADD COLUMN admits BIGINT NOT NULL DEFAULT 1;

-- A variant for each date beside its classic puzzles, and the tables of the day's times.

-- `rules` is JSON. The checksums are those of a game.
CREATE TABLE daily_variants (
    date           TEXT NOT NULL PRIMARY KEY,
    givens         TEXT NOT NULL,
    solution       TEXT NOT NULL,
    rating         BIGINT NOT NULL,
    checksum       BIGINT NOT NULL,
    variant        TEXT NOT NULL,
    size           BIGINT NOT NULL,
    rules_checksum BIGINT,
    rules          TEXT
);

CREATE INDEX results_by_daily ON results (player, daily) WHERE daily IS NOT NULL;

-- 1 for a player who has chosen to be in the tables.
ALTER TABLE players ADD COLUMN show_times BIGINT NOT NULL DEFAULT 0;

-- A player's first sight of a daily puzzle, kept while its date has a table. `puzzle` is a difficulty, or `variant`.
-- `fresh` is 1 while they have seen it only in one game of their own, and `time_ms` is that game's time, if it was fair.
-- `shown` repeats the player's `show_times`, so that reading a table passes over nobody.
CREATE TABLE daily_tries (
    date    TEXT NOT NULL,
    puzzle  TEXT NOT NULL,
    player  TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    seen_at BIGINT NOT NULL,
    fresh   BIGINT NOT NULL,
    time_ms BIGINT,
    shown   BIGINT NOT NULL,
    PRIMARY KEY (date, puzzle, player)
);
CREATE INDEX daily_tries_by_player ON daily_tries (player);
CREATE INDEX daily_times ON daily_tries (date, puzzle, time_ms, seen_at) WHERE shown = 1 AND time_ms IS NOT NULL;

-- A key whose `read_only` is 1 changes nothing, and is shown no invite's code.
ALTER TABLE devices ADD COLUMN read_only BIGINT NOT NULL DEFAULT 0;
