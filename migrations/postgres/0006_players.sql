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
