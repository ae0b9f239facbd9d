-- A class. A `short_code` is free again once its race is finished. `replays` is 1 if racers are told, as they join,
-- that the host may replay their games. Older races have neither.
ALTER TABLE races ADD COLUMN short_code TEXT;
ALTER TABLE races ADD COLUMN replays BIGINT NOT NULL DEFAULT 0;
CREATE UNIQUE INDEX races_by_short_code ON races (short_code) WHERE finished_at IS NULL;

-- `alias` is the name that the host gave a racer. One who is `removed` has a `left_at` too.
ALTER TABLE racers ADD COLUMN alias TEXT;
ALTER TABLE racers ADD COLUMN removed BIGINT NOT NULL DEFAULT 0;
