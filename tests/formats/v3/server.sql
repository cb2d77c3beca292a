BEGIN TRANSACTION;
CREATE TABLE accounts (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, folded TEXT NOT NULL UNIQUE, seen REAL, is_bot INTEGER NOT NULL DEFAULT 0);
INSERT INTO "accounts" VALUES(1,'ash','ash',1.79854444163941907877e+09,0);
INSERT INTO "accounts" VALUES(2,'misty','misty',1.79854444187426733975e+09,0);
INSERT INTO "accounts" VALUES(3,'brock','brock',1.79854444187610435488e+09,0);
INSERT INTO "accounts" VALUES(4,'blue','blue',1.79854444258846378327e+09,0);
INSERT INTO "accounts" VALUES(5,'robo','robo',1.79854444258922123913e+09,1);
CREATE TABLE bans (fingerprint TEXT PRIMARY KEY);
CREATE TABLE blocks (
        account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE, person TEXT NOT NULL,
        PRIMARY KEY (account, person)
    );
INSERT INTO "blocks" VALUES(2,'account 4');
CREATE TABLE challengers (
        code TEXT NOT NULL REFERENCES challenges ON DELETE CASCADE, seat TEXT NOT NULL, account INTEGER NOT NULL,
        team TEXT NOT NULL, PRIMARY KEY (code, seat)
    );
INSERT INTO "challengers" VALUES('4ehym','red',1,'null');
CREATE TABLE challenges (code TEXT PRIMARY KEY, terms TEXT NOT NULL, invited INTEGER, expires REAL NOT NULL);
INSERT INTO "challenges" VALUES('4ehym','{"game": "duel", "opponents": ["human"], "options": {}, "clock": 0, "private": false, "draft": false, "dealt": false, "rated": true, "bank": 0, "increment": 0, "days": 3, "binding": false}',2,1.79914924258755564694e+09);
CREATE TABLE deadlines (
        game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, seat TEXT NOT NULL, turn INTEGER NOT NULL,
        due REAL NOT NULL, was_put_off INTEGER NOT NULL DEFAULT 0
    );
CREATE TABLE entrants (
        tournament INTEGER NOT NULL REFERENCES tournaments, account INTEGER NOT NULL REFERENCES accounts,
        team TEXT NOT NULL, seed INTEGER, withdrawn INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (tournament, account)
    );
INSERT INTO "entrants" VALUES(1,1,'null',1,0);
INSERT INTO "entrants" VALUES(1,2,'null',2,0);
INSERT INTO "entrants" VALUES(1,3,'null',3,0);
CREATE TABLE former_names (
        account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE, name TEXT NOT NULL, folded TEXT NOT NULL,
        until REAL NOT NULL, PRIMARY KEY (account, folded)
    );
INSERT INTO "former_names" VALUES(4,'gary','gary',1.79854444258879876141e+09);
CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, about TEXT NOT NULL, code TEXT NOT NULL,
        private INTEGER NOT NULL, clock INTEGER NOT NULL, rated INTEGER NOT NULL,
        began REAL NOT NULL, ended REAL, winner TEXT, turns INTEGER
    , ladder TEXT NOT NULL DEFAULT '', void TEXT NOT NULL DEFAULT '', conditions TEXT NOT NULL DEFAULT '{}');
INSERT INTO "games" VALUES(1,'duel','Duel, 2:00 a turn, round 1 of Cup','hwswt3g65qua',0,120,0,1.79854444198107671741e+09,1.79854444204198217396e+09,'red',0,'duel','','{"binding": true}');
INSERT INTO "games" VALUES(2,'duel','Duel, 2:00 a turn, round 2 of Cup','rzh2gyw9eak2',0,120,0,1.79854444206128334998e+09,1.79854444209673333164e+09,'red',0,'duel','','{"binding": true}');
INSERT INTO "games" VALUES(3,'arena','Arena, quick','abcde',0,0,1,1.79854444210650753969e+09,1.79854444247992372512e+09,'red',3,'arena','','{}');
INSERT INTO "games" VALUES(4,'arena','Arena, quick','abcde',0,0,0,1.79854444248482608793e+09,1.79854444257962107654e+09,NULL,3,'arena','the host made it void','{}');
CREATE TABLE keys (fingerprint TEXT PRIMARY KEY, account INTEGER NOT NULL REFERENCES accounts);
INSERT INTO "keys" VALUES('key of ash',1);
INSERT INTO "keys" VALUES('key of misty',2);
INSERT INTO "keys" VALUES('key of brock',3);
INSERT INTO "keys" VALUES('key of gary',4);
INSERT INTO "keys" VALUES('key of robo',5);
CREATE TABLE orders (
        id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, subject TEXT NOT NULL, words TEXT NOT NULL,
        answer TEXT
    );
CREATE TABLE pairings (
        tournament INTEGER NOT NULL REFERENCES tournaments, code TEXT NOT NULL UNIQUE, round INTEGER NOT NULL,
        place INTEGER NOT NULL, one INTEGER NOT NULL, other INTEGER, one_came INTEGER NOT NULL DEFAULT 0,
        other_came INTEGER NOT NULL DEFAULT 0, forfeited INTEGER NOT NULL DEFAULT 0, awarded_to INTEGER,
        settled INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "pairings" VALUES(1,'5sjqh88prbhx',1,0,1,NULL,0,0,0,NULL,1);
INSERT INTO "pairings" VALUES(1,'hwswt3g65qua',1,1,2,3,0,1,0,NULL,1);
INSERT INTO "pairings" VALUES(1,'rzh2gyw9eak2',2,0,1,2,0,1,0,NULL,1);
CREATE TABLE ratings (
        account INTEGER NOT NULL REFERENCES accounts, ladder TEXT NOT NULL, mu REAL NOT NULL, sigma REAL NOT NULL,
        wins INTEGER NOT NULL, losses INTEGER NOT NULL, draws INTEGER NOT NULL, PRIMARY KEY (account, ladder)
    );
INSERT INTO "ratings" VALUES(2,'arena',2.23646105068595026912e+01,8.06590141354368,0,1,0);
INSERT INTO "ratings" VALUES(1,'arena',2.76353894931404973087e+01,8.06590141354368,1,0,0);
CREATE TABLE seats (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, seat TEXT NOT NULL, name TEXT NOT NULL,
        person TEXT, account INTEGER REFERENCES accounts, gain INTEGER, mu_change REAL, sigma_change REAL, helped INTEGER NOT NULL DEFAULT 0, bank REAL, PRIMARY KEY (game, seat)
    );
INSERT INTO "seats" VALUES(1,'red','misty','account 2',2,NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES(1,'blue','brock','account 3',3,NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES(2,'red','ash','account 1',1,NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES(2,'blue','misty','account 2',2,NULL,NULL,NULL,0,NULL);
INSERT INTO "seats" VALUES(3,'red','ash','account 1',1,138,2.63538949314049730787e+00,-2.67431919789654415353e-01,0,NULL);
INSERT INTO "seats" VALUES(3,'blue','misty','account 2',2,-73,-2.63538949314049730787e+00,-2.67431919789654415353e-01,0,NULL);
INSERT INTO "seats" VALUES(4,'red','ash','account 1',1,NULL,-1.52334934288643708555e+00,-1.21507110331284806648e-01,0,NULL);
INSERT INTO "seats" VALUES(4,'blue','misty','account 2',2,NULL,1.52334934288643708555e+00,-1.21507110331284806648e-01,0,NULL);
CREATE TABLE tournaments (
        id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, folded TEXT NOT NULL, kind TEXT NOT NULL,
        terms TEXT NOT NULL, rounds INTEGER NOT NULL, owner INTEGER NOT NULL REFERENCES accounts, made REAL NOT NULL,
        state TEXT NOT NULL DEFAULT 'open'
    );
INSERT INTO "tournaments" VALUES(1,'Cup','cup','knockout','{"game": "duel", "opponents": ["human"], "options": {}, "clock": 120, "private": false, "draft": false, "dealt": false, "rated": true, "bank": 0, "increment": 0, "days": 0, "binding": true}',2,1,1.79854444186751031868e+09,'finished');
CREATE INDEX seats_by_person ON seats (person);
CREATE INDEX pairings_by_tournament ON pairings (tournament, round);
CREATE INDEX games_by_code ON games (code);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('accounts',5);
INSERT INTO "sqlite_sequence" VALUES('tournaments',1);
INSERT INTO "sqlite_sequence" VALUES('games',4);
COMMIT;
PRAGMA user_version = 3;
