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
) WITHOUT ROWID;
CREATE INDEX daily_tries_by_player ON daily_tries (player);
CREATE INDEX daily_times ON daily_tries (date, puzzle, time_ms, seen_at) WHERE shown = 1 AND time_ms IS NOT NULL;
