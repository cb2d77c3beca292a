BEGIN TRANSACTION;
CREATE TABLE accounts (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, folded TEXT NOT NULL UNIQUE);
INSERT INTO "accounts" VALUES(1,'ash','ash');
INSERT INTO "accounts" VALUES(2,'misty','misty');
CREATE TABLE bans (fingerprint TEXT PRIMARY KEY);
CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, about TEXT NOT NULL, code TEXT NOT NULL,
        private INTEGER NOT NULL, clock INTEGER NOT NULL, rated INTEGER NOT NULL,
        began REAL NOT NULL, ended REAL, winner TEXT, turns INTEGER
    , ladder TEXT NOT NULL DEFAULT '');
INSERT INTO "games" VALUES(1,'arena','Arena, quick','abcde',0,0,1,1.79852412656523728373e+09,1.79852412700452613828e+09,'red',3,'arena');
INSERT INTO "games" VALUES(2,'arena','Arena, flags','abcde',0,0,1,1.79852412701840233804e+09,1.79852412707652306554e+09,'blue',3,'flags');
CREATE TABLE keys (fingerprint TEXT PRIMARY KEY, account INTEGER NOT NULL REFERENCES accounts);
INSERT INTO "keys" VALUES('key of ash',1);
INSERT INTO "keys" VALUES('key of misty',2);
CREATE TABLE ratings (
        account INTEGER NOT NULL REFERENCES accounts, ladder TEXT NOT NULL, mu REAL NOT NULL, sigma REAL NOT NULL,
        wins INTEGER NOT NULL, losses INTEGER NOT NULL, draws INTEGER NOT NULL, PRIMARY KEY (account, ladder)
    );
INSERT INTO "ratings" VALUES(1,'arena',2.76353894931404973087e+01,8.06590141354368,1,0,0);
INSERT INTO "ratings" VALUES(2,'arena',2.23646105068595026912e+01,8.06590141354368,0,1,0);
INSERT INTO "ratings" VALUES(1,'flags',2.23646105068595026912e+01,8.06590141354368,0,1,0);
INSERT INTO "ratings" VALUES(2,'flags',2.76353894931404973087e+01,8.06590141354368,1,0,0);
CREATE TABLE seats (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, seat TEXT NOT NULL, name TEXT NOT NULL,
        person TEXT, account INTEGER REFERENCES accounts, gain INTEGER, PRIMARY KEY (game, seat)
    );
INSERT INTO "seats" VALUES(1,'red','ash','account 1',1,138);
INSERT INTO "seats" VALUES(1,'blue','misty','account 2',2,-73);
INSERT INTO "seats" VALUES(2,'red','ash','account 1',1,-73);
INSERT INTO "seats" VALUES(2,'blue','misty','account 2',2,138);
CREATE INDEX seats_by_person ON seats (person);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('accounts',2);
INSERT INTO "sqlite_sequence" VALUES('games',2);
COMMIT;
PRAGMA user_version = 2;
