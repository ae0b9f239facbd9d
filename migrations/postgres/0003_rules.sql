-- Other sizes and rules. What was stored before is classic 9×9, as every daily puzzle is.

-- `rules_checksum` is null unless the puzzle has a row of rules. It is their CRC-32, and `checksum` then covers all three.
ALTER TABLE games ADD COLUMN variant TEXT NOT NULL DEFAULT 'classic';
ALTER TABLE games ADD COLUMN size BIGINT NOT NULL DEFAULT 9;
ALTER TABLE games ADD COLUMN rules_checksum BIGINT;

-- A race's `rating` is 0 when its puzzle has none.
ALTER TABLE races ADD COLUMN variant TEXT NOT NULL DEFAULT 'classic';
ALTER TABLE races ADD COLUMN size BIGINT NOT NULL DEFAULT 9;
ALTER TABLE races ADD COLUMN rules_checksum BIGINT;

ALTER TABLE results ADD COLUMN variant TEXT NOT NULL DEFAULT 'classic';
ALTER TABLE results ADD COLUMN size BIGINT NOT NULL DEFAULT 9;

-- `rules` is JSON. It has tables of its own, so that no list reads it and no update writes it again.
CREATE TABLE game_rules (
    game  BIGINT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    rules TEXT NOT NULL
);

CREATE TABLE race_rules (
    race  TEXT NOT NULL PRIMARY KEY REFERENCES races ON DELETE CASCADE,
    bytes BIGINT NOT NULL,
    rules TEXT NOT NULL
);
