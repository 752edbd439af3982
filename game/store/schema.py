"""The database's tables. Each script takes it from one version to the next; a released script never changes."""

MIGRATIONS = [
    """
    CREATE TABLE wallet (one INTEGER PRIMARY KEY CHECK (one = 1), coins INTEGER NOT NULL CHECK (coins >= 0),
                         xp INTEGER NOT NULL);
    INSERT INTO wallet VALUES (1, 0, 0);
    -- A key is paid once, whatever the clock says and however many copies of the game are running.
    CREATE TABLE ledger (key TEXT PRIMARY KEY, amount INTEGER NOT NULL, at TEXT NOT NULL);
    CREATE TRIGGER pay AFTER INSERT ON ledger BEGIN UPDATE wallet SET coins = coins + new.amount; END;

    -- points is in stakes, and running is the sum of points up to this deal. record is zlib over a record file.
    CREATE TABLE deals (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, at TEXT NOT NULL, preset TEXT NOT NULL,
                        opponents TEXT NOT NULL, seat INTEGER NOT NULL, mascots TEXT NOT NULL, won INTEGER NOT NULL,
                        points INTEGER NOT NULL, running INTEGER NOT NULL, record BLOB NOT NULL);
    -- Sums kept up as deals are added, so that no screen has to read every deal.
    CREATE TABLE totals (preset TEXT, opponents TEXT, deals INTEGER NOT NULL, wins INTEGER NOT NULL,
                         points INTEGER NOT NULL, bombs INTEGER NOT NULL, shutouts INTEGER NOT NULL,
                         liabilities INTEGER NOT NULL, PRIMARY KEY (preset, opponents));
    CREATE TABLE days (day TEXT PRIMARY KEY, points INTEGER NOT NULL);

    CREATE TABLE tasks (day TEXT, task TEXT, progress INTEGER NOT NULL, PRIMARY KEY (day, task));
    CREATE TABLE puzzles (day TEXT, grade INTEGER, stars INTEGER NOT NULL, on_the_day INTEGER NOT NULL,
                          PRIMARY KEY (day, grade));
    -- Unfinished matches against bots, as JSON.
    CREATE TABLE sittings (id TEXT PRIMARY KEY, data BLOB NOT NULL);
    """,
    """
    -- 家庭账本. data is zlib over JSON. The notes are the changed names, and a summary that can be made again.
    CREATE TABLE nights (id TEXT PRIMARY KEY, data BLOB NOT NULL);
    CREATE TABLE ledger_notes (key TEXT PRIMARY KEY, data BLOB NOT NULL);

    -- zlib over JSON: the numbers of the plays that the player chose alone. NULL where that was not recorded.
    ALTER TABLE deals ADD COLUMN unaided BLOB;
    CREATE INDEX deals_by_kind ON deals (preset, opponents, won, at);
    -- A key ends with a digest of the dealt cards.
    CREATE INDEX deals_by_cards ON deals (substr(key, -16));
    -- Both blobs are zlib over MessagePack, and can be made again. rated is 1 if the deal had an unaided choice.
    CREATE TABLE reviews (deal INTEGER PRIMARY KEY, rated INTEGER NOT NULL, gist BLOB NOT NULL, data BLOB NOT NULL);
    CREATE INDEX rated_reviews ON reviews (rated);
    -- A row for each rank up to the highest earned.
    CREATE TABLE ranks (rank INTEGER PRIMARY KEY, celebrated INTEGER NOT NULL);
    -- 错题本: the mistakes that have been practised. deal is its key, and due is NULL once a mistake is learnt.
    CREATE TABLE practice (deal TEXT, number INTEGER, reason TEXT NOT NULL, cost REAL NOT NULL,
                           answers INTEGER NOT NULL, rights INTEGER NOT NULL, due TEXT, PRIMARY KEY (deal, number));
    CREATE INDEX practice_by_day ON practice (due);

    -- Sums over the deals whose mascots name a character, and with staged over the journey's, which are not kept.
    -- losses counts those that the character won.
    CREATE TABLE rivals (character TEXT, staged INTEGER, deals INTEGER NOT NULL, wins INTEGER NOT NULL,
                         losses INTEGER NOT NULL, points INTEGER NOT NULL, PRIMARY KEY (character, staged));
    """,
    """
    -- From here on a night lists its deals by person, and the notes hold the people. An older night stays as it is.
    DELETE FROM ledger_notes WHERE key = 'summary';
    """,
    """
    -- An imported deal's number in the career where it was played. NULL for a deal that was played here.
    ALTER TABLE deals ADD COLUMN origin INTEGER;
    CREATE INDEX deals_by_time ON deals (at, coalesce(origin, id));

    -- 记牌训练: a row for each round that has an answer. focus is empty on the ladder.
    CREATE TABLE counting (key TEXT PRIMARY KEY, number INTEGER NOT NULL, level INTEGER NOT NULL, focus TEXT NOT NULL,
                           answers TEXT NOT NULL);
    CREATE INDEX counting_in_order ON counting (number, key);
    """,
    """
    -- 今日同牌, the league and the knockout. data is zlib over JSON, and repeats the other columns.
    CREATE TABLE contests (kind TEXT, key TEXT, progress INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (kind, key));
    """,
]
