-- A key whose `read_only` is 1 changes nothing, and is shown no invite's code.
ALTER TABLE devices ADD COLUMN read_only BIGINT NOT NULL DEFAULT 0;
