"""The tables of the server's database. Step n takes schema version n to n + 1, and a released step never changes."""

_FIRST_RELEASE = """
    CREATE TABLE accounts (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, folded TEXT NOT NULL UNIQUE);
    CREATE TABLE keys (fingerprint TEXT PRIMARY KEY, account INTEGER NOT NULL REFERENCES accounts);
    CREATE TABLE bans (fingerprint TEXT PRIMARY KEY);
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT, game TEXT NOT NULL, about TEXT NOT NULL, code TEXT NOT NULL,
        private INTEGER NOT NULL, clock INTEGER NOT NULL, rated INTEGER NOT NULL,
        began REAL NOT NULL, ended REAL, winner TEXT, turns INTEGER
    );
    CREATE TABLE seats (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, seat TEXT NOT NULL, name TEXT NOT NULL,
        person TEXT, account INTEGER REFERENCES accounts, gain INTEGER, PRIMARY KEY (game, seat)
    );
    CREATE INDEX seats_by_person ON seats (person);
    CREATE TABLE ratings (
        account INTEGER NOT NULL REFERENCES accounts, game TEXT NOT NULL, mu REAL NOT NULL, sigma REAL NOT NULL,
        wins INTEGER NOT NULL, losses INTEGER NOT NULL, draws INTEGER NOT NULL, PRIMARY KEY (account, game)
    );
"""
_LADDERS = """
    ALTER TABLE games ADD COLUMN ladder TEXT NOT NULL DEFAULT '';
    UPDATE games SET ladder = game WHERE ended IS NOT NULL;
    ALTER TABLE ratings RENAME COLUMN game TO ladder;
"""
_PEOPLE = """
    ALTER TABLE accounts ADD COLUMN seen REAL;
    CREATE TABLE former_names (
        account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE, name TEXT NOT NULL, folded TEXT NOT NULL,
        until REAL NOT NULL, PRIMARY KEY (account, folded)
    );
    CREATE TABLE blocks (
        account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE, person TEXT NOT NULL,
        PRIMARY KEY (account, person)
    );
"""
_HOST = """
    ALTER TABLE games ADD COLUMN void TEXT NOT NULL DEFAULT '';
    ALTER TABLE seats ADD COLUMN mu_change REAL;
    ALTER TABLE seats ADD COLUMN sigma_change REAL;
    ALTER TABLE seats ADD COLUMN helped INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE orders (
        id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, subject TEXT NOT NULL, words TEXT NOT NULL,
        answer TEXT
    );
"""
_FAIR_PLAY = """
    ALTER TABLE games ADD COLUMN conditions TEXT NOT NULL DEFAULT '{}';
    ALTER TABLE seats ADD COLUMN bank REAL;
    CREATE TABLE deadlines (
        game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, seat TEXT NOT NULL, turn INTEGER NOT NULL,
        due REAL NOT NULL, was_put_off INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE challenges (code TEXT PRIMARY KEY, terms TEXT NOT NULL, invited INTEGER, expires REAL NOT NULL);
    CREATE TABLE challengers (
        code TEXT NOT NULL REFERENCES challenges ON DELETE CASCADE, seat TEXT NOT NULL, account INTEGER NOT NULL,
        team TEXT NOT NULL, PRIMARY KEY (code, seat)
    );
"""
_TOURNAMENTS = """
    CREATE TABLE tournaments (
        id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, folded TEXT NOT NULL, kind TEXT NOT NULL,
        terms TEXT NOT NULL, rounds INTEGER NOT NULL, owner INTEGER NOT NULL REFERENCES accounts, made REAL NOT NULL,
        state TEXT NOT NULL DEFAULT 'open'
    );
    CREATE TABLE entrants (
        tournament INTEGER NOT NULL REFERENCES tournaments, account INTEGER NOT NULL REFERENCES accounts,
        team TEXT NOT NULL, seed INTEGER, withdrawn INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (tournament, account)
    );
    CREATE TABLE pairings (
        tournament INTEGER NOT NULL REFERENCES tournaments, code TEXT NOT NULL UNIQUE, round INTEGER NOT NULL,
        place INTEGER NOT NULL, one INTEGER NOT NULL, other INTEGER, one_came INTEGER NOT NULL DEFAULT 0,
        other_came INTEGER NOT NULL DEFAULT 0, forfeited INTEGER NOT NULL DEFAULT 0, awarded_to INTEGER,
        settled INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX pairings_by_tournament ON pairings (tournament, round);
    CREATE INDEX games_by_code ON games (code);
"""
_BOTS = """
    ALTER TABLE accounts ADD COLUMN is_bot INTEGER NOT NULL DEFAULT 0;
"""
_CLUB_NIGHT = (
    _PEOPLE,
    _HOST,
    _FAIR_PLAY,
    _TOURNAMENTS,
    _BOTS,
)
STEPS = (_FIRST_RELEASE, _LADDERS, "".join(_CLUB_NIGHT))
