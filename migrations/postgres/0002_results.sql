-- Results that outlive games, checksums, budgets, and deleting in slices. What only a log can tell is filled in by the
-- server before it serves, for as long as `backfill` has its row.

-- `reached` is the key of the last game that is done.
CREATE TABLE backfill (reached BIGINT NOT NULL);
INSERT INTO backfill VALUES (0);

-- One row: the sum of the games' `bytes`, and how often /healthz has tried a write.
CREATE TABLE storage (
    bytes  BIGINT NOT NULL,
    probes BIGINT NOT NULL
);
INSERT INTO storage VALUES (0, 0);

-- `played_at` is when they first moved or started a race. Someone who is deleted, or merged into an `heir`, has a
-- `gone_at` until all that they had is cleared away or handed over.
ALTER TABLE players ADD COLUMN played_at BIGINT;
ALTER TABLE players ADD COLUMN gone_at BIGINT;
ALTER TABLE players ADD COLUMN heir TEXT;
CREATE INDEX players_gone ON players (gone_at) WHERE gone_at IS NOT NULL;
UPDATE players SET played_at = (SELECT MIN(started_at) FROM races WHERE host = players.id)
WHERE id IN (SELECT host FROM races WHERE started_at IS NOT NULL);

-- A server of 0.1.0 that was out of reach just now knows no token after this, and so changes nothing.
ALTER TABLE devices RENAME COLUMN token_hash TO token_digest;

-- A browser is known by the label that 0.1.0 made for it.
ALTER TABLE devices ADD COLUMN kind TEXT NOT NULL DEFAULT 'key';
WITH browsers (name) AS (VALUES ('Edge'), ('Opera'), ('Samsung Internet'), ('Firefox'), ('Chrome'), ('Safari')),
     systems (name) AS (VALUES ('iPhone'), ('iPad'), ('Android'), ('ChromeOS'), ('Windows'), ('Mac'), ('Linux'))
UPDATE devices SET kind = 'browser' WHERE label IN (SELECT b.name || ' on ' || s.name FROM browsers b, systems s);

-- `device` made the code. It is null for a code that 0.1.0 made.
ALTER TABLE pairings ADD COLUMN device TEXT REFERENCES devices ON DELETE CASCADE;
ALTER TABLE pairings ADD COLUMN claimed_at BIGINT;
CREATE INDEX pairings_by_device ON pairings (device);

-- A checksum is a CRC-32, of an entry or of givens, solution and rating. No row has -1 rightly.
ALTER TABLE entries ADD COLUMN checksum BIGINT NOT NULL DEFAULT -1;
ALTER TABLE games ADD COLUMN checksum BIGINT NOT NULL DEFAULT -1;
ALTER TABLE dailies ADD COLUMN checksum BIGINT NOT NULL DEFAULT -1;
ALTER TABLE races ADD COLUMN checksum BIGINT NOT NULL DEFAULT -1;

-- So that no row can be stored without one.
ALTER TABLE entries ALTER COLUMN checksum DROP DEFAULT;
ALTER TABLE games ALTER COLUMN checksum DROP DEFAULT;
ALTER TABLE dailies ALTER COLUMN checksum DROP DEFAULT;
ALTER TABLE races ALTER COLUMN checksum DROP DEFAULT;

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

-- From here on a racer's `filled`, `mistakes` and `time_ms` are written with each move that changes them.
CREATE INDEX races_by_rematch ON races (rematch) WHERE rematch IS NOT NULL;

-- A player's solve, written with the move that made it. `game` is a key that is never used again, and may be gone.
-- `steady` is 0 if the server's time went back during it. `techniques` is JSON:
-- how many hints of each technique this player was given.
CREATE TABLE results (
    player     TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game       BIGINT NOT NULL,
    solved_at  BIGINT NOT NULL,
    rating     BIGINT,
    daily      TEXT,
    blanks     BIGINT NOT NULL,
    elapsed_ms BIGINT NOT NULL,
    mistakes   BIGINT NOT NULL,
    alone      BIGINT NOT NULL,
    steady     BIGINT NOT NULL,
    hints      BIGINT NOT NULL,
    techniques TEXT NOT NULL,
    PRIMARY KEY (player, game)
);
