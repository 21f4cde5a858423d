CREATE TABLE margin_at_least (
  position TEXT PRIMARY KEY,
  coins    INTEGER NOT NULL,
  strings  INTEGER NOT NULL,
  margin   INTEGER NOT NULL,
  best     TEXT,
  checksum INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE margin_at_most (
  position TEXT PRIMARY KEY,
  coins    INTEGER NOT NULL,
  strings  INTEGER NOT NULL,
  margin   INTEGER NOT NULL,
  best     TEXT,
  checksum INTEGER NOT NULL
) WITHOUT ROWID;
