-- What only a log can tell is filled in by the server before it serves, for as long as this table has its row.
CREATE TABLE backfill (last_game BIGINT NOT NULL);
INSERT INTO backfill VALUES (0);

-- One row: the sum of the games' `bytes`, how often /healthz has tried a write, and how many changes were made beside
-- the server, which it has to read again for.
CREATE TABLE counters (
    bytes         BIGINT NOT NULL,
    health_probes BIGINT NOT NULL,
    host_edits    BIGINT NOT NULL
);
INSERT INTO counters VALUES (0, 0, 0);


-- Players and their devices

-- `first_played_at` is when they first moved or started a race. Someone who is deleted, or merged into an `heir`, has a
-- `gone_at` until all that they had is cleared away or handed over. `show_times` is 1 if they chose to be in the daily tables.
ALTER TABLE players ADD COLUMN first_played_at BIGINT;
ALTER TABLE players ADD COLUMN gone_at BIGINT;
ALTER TABLE players ADD COLUMN heir TEXT;
ALTER TABLE players ADD COLUMN show_times BIGINT NOT NULL DEFAULT 0;
CREATE INDEX players_gone ON players (gone_at) WHERE gone_at IS NOT NULL;
UPDATE players SET first_played_at = (SELECT MIN(started_at) FROM races WHERE host = players.id)
WHERE id IN (SELECT host FROM races WHERE started_at IS NOT NULL);

-- A server of 0.1.0 that was out of reach just now knows no token after this, and so changes nothing.
ALTER TABLE devices RENAME COLUMN token_hash TO token_digest;

-- A key whose `read_only` is 1 changes nothing, and is shown no invite's code.
ALTER TABLE devices ADD COLUMN read_only BIGINT NOT NULL DEFAULT 0;

-- A browser is known by the label that 0.1.0 made for it.
ALTER TABLE devices ADD COLUMN kind TEXT NOT NULL DEFAULT 'key';
WITH browsers (name) AS (VALUES ('Edge'), ('Opera'), ('Samsung Internet'), ('Firefox'), ('Chrome'), ('Safari')),
     systems (name) AS (VALUES ('iPhone'), ('iPad'), ('Android'), ('ChromeOS'), ('Windows'), ('Mac'), ('Linux'))
UPDATE devices SET kind = 'browser' WHERE label IN (SELECT b.name || ' on ' || s.name FROM browsers b, systems s);

-- `device` made the code. It is null for one that 0.1.0 made, and for the host's, whose `recovery` is 1.
ALTER TABLE pairings ADD COLUMN device TEXT REFERENCES devices ON DELETE CASCADE;
ALTER TABLE pairings ADD COLUMN claimed_at BIGINT;
ALTER TABLE pairings ADD COLUMN recovery BIGINT NOT NULL DEFAULT 0;
CREATE INDEX pairings_by_device ON pairings (device);


-- A closed server

-- The host's invites.
CREATE TABLE server_invites (
    code_digest TEXT PRIMARY KEY,
    uses_left   BIGINT NOT NULL,
    expires_at  BIGINT NOT NULL
) WITHOUT ROWID;

-- `admits` is 0 once the host has withdrawn a code's power to let someone new in.
ALTER TABLE invites ADD COLUMN admits BIGINT NOT NULL DEFAULT 1;
ALTER TABLE races ADD COLUMN admits BIGINT NOT NULL DEFAULT 1;


-- Puzzles: their checksums, sizes and rules

-- A checksum is a CRC-32, of an entry or of givens, solution and rating. No row has -1 rightly.
ALTER TABLE entries ADD COLUMN checksum BIGINT NOT NULL DEFAULT -1;
ALTER TABLE games ADD COLUMN checksum BIGINT NOT NULL DEFAULT -1;
ALTER TABLE dailies ADD COLUMN checksum BIGINT NOT NULL DEFAULT -1;
ALTER TABLE races ADD COLUMN checksum BIGINT NOT NULL DEFAULT -1;

-- `rules_checksum` is null unless the puzzle has a row of rules. It is their CRC-32, and `checksum` then covers all three.
ALTER TABLE games ADD COLUMN variant TEXT NOT NULL DEFAULT 'classic';
ALTER TABLE games ADD COLUMN size BIGINT NOT NULL DEFAULT 9;
ALTER TABLE games ADD COLUMN rules_checksum BIGINT;

-- A race's `rating` is 0 when its puzzle has none.
ALTER TABLE races ADD COLUMN variant TEXT NOT NULL DEFAULT 'classic';
ALTER TABLE races ADD COLUMN size BIGINT NOT NULL DEFAULT 9;
ALTER TABLE races ADD COLUMN rules_checksum BIGINT;

-- `rules` is JSON. It has tables of its own, so that no list reads it and no update writes it again.
CREATE TABLE game_rules (
    game  INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    rules TEXT NOT NULL
);

CREATE TABLE race_rules (
    race  TEXT NOT NULL PRIMARY KEY REFERENCES races ON DELETE CASCADE,
    bytes BIGINT NOT NULL,
    rules TEXT NOT NULL
);


-- Games. From here on a stored square may also hold a second colour, and colours of its candidates.

-- `bytes` is the room that the log has been given. `racing` is 1 while the game counts in a running race. A large game
-- that is deleted has a `gone_at`, and no members, until its log is cleared away.
ALTER TABLE games ADD COLUMN bytes BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN racing BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN solved_at BIGINT;
ALTER TABLE games ADD COLUMN gone_at BIGINT;
CREATE INDEX games_gone ON games (gone_at) WHERE gone_at IS NOT NULL;
UPDATE games SET racing = 1 WHERE key IN (
    SELECT game FROM racers JOIN races ON races.id = racers.race WHERE left_at IS NULL AND finished_at IS NULL);

DROP INDEX members_by_player;
CREATE INDEX members_by_player ON members (player, role);

-- A player's solve, written with the move that made it. `game` is a key that is never used again, and may be gone.
-- `steady` is 0 if the server's time went back during it. `hints_by_technique` is JSON, and counts this player's own.
CREATE TABLE results (
    player             TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game               BIGINT NOT NULL,
    solved_at          BIGINT NOT NULL,
    variant            TEXT NOT NULL DEFAULT 'classic',
    size               BIGINT NOT NULL DEFAULT 9,
    rating             BIGINT,
    daily              TEXT,
    blanks             BIGINT NOT NULL,
    elapsed_ms         BIGINT NOT NULL,
    mistakes           BIGINT NOT NULL,
    alone              BIGINT NOT NULL,
    steady             BIGINT NOT NULL,
    hints_used         BIGINT NOT NULL,
    hints_by_technique TEXT NOT NULL,
    PRIMARY KEY (player, game)
) WITHOUT ROWID;
CREATE INDEX results_by_daily ON results (player, daily) WHERE daily IS NOT NULL;


-- Races. From here on a racer's `filled`, `mistakes` and `time_ms` are written with each move that changes them.

-- A `short_code` is free again once its race is finished. `host_can_replay` is 1 if racers are told of that as they join.
ALTER TABLE races ADD COLUMN short_code TEXT;
ALTER TABLE races ADD COLUMN host_can_replay BIGINT NOT NULL DEFAULT 0;
CREATE UNIQUE INDEX races_by_short_code ON races (short_code) WHERE finished_at IS NULL;
CREATE INDEX races_by_rematch ON races (rematch) WHERE rematch IS NOT NULL;

-- `alias` is the name that the host gave a racer. One who is `removed` has a `left_at` too.
ALTER TABLE racers ADD COLUMN alias TEXT;
ALTER TABLE racers ADD COLUMN removed BIGINT NOT NULL DEFAULT 0;


-- Daily puzzles

-- A variant for each date, beside the classic ones in `dailies`. `rules` is JSON, and the checksums are those of a game.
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

-- A player's first sight of a daily puzzle, kept while its date has a table. `slot` is a difficulty, or `variant`.
-- `fresh` is 1 while they have seen it only in one game of their own, and `time_ms` is that game's time, if it was fair.
-- `shown` repeats the player's `show_times`, so that reading a table passes over nobody.
CREATE TABLE daily_tries (
    date    TEXT NOT NULL,
    slot    TEXT NOT NULL,
    player  TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    seen_at BIGINT NOT NULL,
    fresh   BIGINT NOT NULL,
    time_ms BIGINT,
    shown   BIGINT NOT NULL,
    PRIMARY KEY (date, slot, player)
) WITHOUT ROWID;
CREATE INDEX daily_tries_by_player ON daily_tries (player);
CREATE INDEX daily_times ON daily_tries (date, slot, time_ms, seen_at) WHERE shown = 1 AND time_ms IS NOT NULL;


-- The coach

-- What a game's log tells of a player, as JSON. It is of the log up to `last_entry`, which is null once the game is
-- solved. `game` is a key that is never used again, and may be gone.
CREATE TABLE studies (
    player     TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game       BIGINT NOT NULL,
    last_entry BIGINT,
    study      TEXT NOT NULL,
    PRIMARY KEY (player, game)
);

-- `exercise`, `status` and the latest `answer` are JSON.
CREATE TABLE exercises (
    id         TEXT NOT NULL PRIMARY KEY,
    player     TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    created_at BIGINT NOT NULL,
    own        BIGINT NOT NULL,
    exercise   TEXT NOT NULL,
    status     TEXT NOT NULL,
    misses     BIGINT NOT NULL,
    answer     TEXT NOT NULL
);
CREATE INDEX exercises_by_player ON exercises (player, created_at);

-- How a player's exercises of a technique went. `streak` counts the right answers that came when they were due, the
-- last at `advanced_at`. A time of 0 is never.
CREATE TABLE practice (
    player       TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    technique    TEXT NOT NULL,
    right_count  BIGINT NOT NULL,
    missed_count BIGINT NOT NULL,
    streak       BIGINT NOT NULL,
    advanced_at  BIGINT NOT NULL,
    missed_at    BIGINT NOT NULL,
    practised_at BIGINT NOT NULL,
    PRIMARY KEY (player, technique)
);
