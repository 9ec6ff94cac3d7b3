"""The shape of a stored room. Its version is SQLite's `user_version`: the number of steps applied.

To change the shape, add a step. Never edit one that has been released.
"""

import sqlite3

# "hole", in the header of every room's database.
APPLICATION_ID = 0x686F6C65

STEPS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE players (
            name TEXT PRIMARY KEY,
            token_hash TEXT NOT NULL UNIQUE,
            bot INTEGER NOT NULL,
            answers TEXT NOT NULL
        )""",
        # A closed table keeps its counters, and has no state.
        """CREATE TABLE tables (
            name TEXT PRIMARY KEY,
            seq INTEGER NOT NULL,
            hands_dealt INTEGER NOT NULL,
            turns_given INTEGER NOT NULL,
            state TEXT
        )""",
        """CREATE TABLE nights (
            id INTEGER PRIMARY KEY,
            began REAL NOT NULL,
            ended REAL NOT NULL
        )""",
        # The house's name is the empty string.
        """CREATE TABLE ledger (
            night INTEGER NOT NULL,
            name TEXT NOT NULL,
            bought INTEGER NOT NULL,
            cashed INTEGER NOT NULL,
            won INTEGER NOT NULL,
            PRIMARY KEY (night, name)
        ) WITHOUT ROWID""",
        """CREATE TABLE hands (
            id INTEGER PRIMARY KEY,
            table_name TEXT NOT NULL,
            number INTEGER NOT NULL,
            ended REAL NOT NULL,
            record TEXT NOT NULL,
            UNIQUE (table_name, number)
        )""",
    ),
    # Worked out from `hands`, so that listing and statistics never read a record. To change what they hold,
    # add a step that empties them, and they are filled again.
    (
        # `audience` is a JSON list of who may see the hand, or empty for anyone.
        """CREATE TABLE summaries (
            hand INTEGER PRIMARY KEY,
            game TEXT NOT NULL,
            format TEXT NOT NULL,
            table_name TEXT NOT NULL,
            audience TEXT NOT NULL,
            ended REAL NOT NULL,
            pot INTEGER NOT NULL
        )""",
        """CREATE TABLE results (
            name TEXT NOT NULL,
            hand INTEGER NOT NULL,
            won INTEGER NOT NULL,
            luck REAL NOT NULL,
            PRIMARY KEY (name, hand)
        ) WITHOUT ROWID""",
        """CREATE TABLE totals (
            name TEXT NOT NULL,
            game TEXT NOT NULL,
            format TEXT NOT NULL,
            table_name TEXT NOT NULL,
            audience TEXT NOT NULL,
            counts TEXT NOT NULL,
            PRIMARY KEY (name, game, format, table_name, audience)
        ) WITHOUT ROWID""",
    ),
    # The same three, with what it takes to narrow and sort a list by cards, position and result.
    (
        "DROP TABLE summaries",
        "DROP TABLE results",
        "DROP TABLE totals",
        # `board` sorts by its highest cards. `unit` is the big blind, or the least bet.
        """CREATE TABLE summaries (
            hand INTEGER PRIMARY KEY,
            game TEXT NOT NULL,
            format TEXT NOT NULL,
            table_name TEXT NOT NULL,
            audience TEXT NOT NULL,
            size TEXT NOT NULL,
            ended REAL NOT NULL,
            pot INTEGER NOT NULL,
            unit INTEGER NOT NULL,
            board TEXT NOT NULL,
            winner TEXT NOT NULL,
            contested INTEGER NOT NULL
        )""",
        # `cards` are a secret of their player's unless `shown`. With no `counts` it is in no statistics.
        """CREATE TABLE results (
            name TEXT NOT NULL,
            hand INTEGER NOT NULL,
            won INTEGER NOT NULL,
            luck REAL NOT NULL,
            cards INTEGER,
            shown INTEGER NOT NULL,
            position INTEGER,
            showdown INTEGER NOT NULL,
            counts TEXT,
            PRIMARY KEY (name, hand)
        ) WITHOUT ROWID""",
        """CREATE TABLE totals (
            name TEXT NOT NULL,
            game TEXT NOT NULL,
            format TEXT NOT NULL,
            table_name TEXT NOT NULL,
            audience TEXT NOT NULL,
            size TEXT NOT NULL,
            counts TEXT NOT NULL,
            PRIMARY KEY (name, game, format, table_name, audience, size)
        ) WITHOUT ROWID""",
    ),
    # Members with several tokens and changing names, and the books.
    (
        "ALTER TABLE players RENAME TO old_players",
        """CREATE TABLE players (
            name TEXT PRIMARY KEY,
            bot INTEGER NOT NULL,
            answers TEXT NOT NULL,
            state TEXT NOT NULL
        )""",
        """INSERT INTO players
            SELECT name, bot, answers, json_object('tokens', json_array(token_hash)) FROM old_players""",
        "DROP TABLE old_players",
        # A hand's record keeps the names that it was played under. Up to `last_hand`, `name` was `member`.
        """CREATE TABLE former_names (
            name TEXT NOT NULL,
            last_hand INTEGER NOT NULL,
            member TEXT NOT NULL,
            PRIMARY KEY (name, last_hand)
        ) WITHOUT ROWID""",
        "DROP TABLE results",
        "DELETE FROM summaries",
        "DELETE FROM totals",
        # After a merge, one member may have had several seats in a hand. All but the first are a `twin`.
        """CREATE TABLE results (
            name TEXT NOT NULL,
            hand INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            twin INTEGER NOT NULL,
            won INTEGER NOT NULL,
            luck REAL NOT NULL,
            cards INTEGER,
            shown INTEGER NOT NULL,
            position INTEGER,
            showdown INTEGER NOT NULL,
            counts TEXT,
            PRIMARY KEY (name, hand, seat)
        ) WITHOUT ROWID""",
        "ALTER TABLE nights RENAME TO stretches",
        "ALTER TABLE ledger RENAME COLUMN night TO stretch",
        # Only the night that is going on has a `state`. `payments` is the list as it was last marked.
        """CREATE TABLE nights (
            id INTEGER PRIMARY KEY,
            title TEXT NOT NULL,
            began REAL NOT NULL,
            ended REAL,
            is_under_way INTEGER NOT NULL,
            state TEXT,
            payments TEXT NOT NULL DEFAULT '[]'
        )""",
        # The house's name is the empty string.
        """CREATE TABLE accounts (
            night INTEGER NOT NULL,
            name TEXT NOT NULL,
            bought INTEGER NOT NULL,
            cashed INTEGER NOT NULL,
            won INTEGER NOT NULL,
            tournament_wins INTEGER NOT NULL,
            PRIMARY KEY (night, name)
        ) WITHOUT ROWID""",
        """CREATE TABLE entries (
            night INTEGER NOT NULL,
            date REAL NOT NULL,
            kind TEXT NOT NULL,
            table_name TEXT NOT NULL,
            name TEXT NOT NULL,
            chips INTEGER NOT NULL,
            other TEXT,
            reason TEXT NOT NULL
        )""",
        "CREATE INDEX entries_by_night ON entries (night)",
        # For a night's graph: what each player won in each few seconds.
        """CREATE TABLE swings (
            name TEXT NOT NULL,
            night INTEGER NOT NULL,
            moment INTEGER NOT NULL,
            won INTEGER NOT NULL,
            PRIMARY KEY (name, night, moment)
        ) WITHOUT ROWID""",
        # The ledger did not say which bots were the house's, so all are taken to be.
        """INSERT INTO accounts
            SELECT stretch, iif(bot, '', name), sum(iif(bot, 0, bought)), sum(iif(bot, 0, cashed)),
                sum(won), 0
            FROM ledger LEFT JOIN players USING (name) GROUP BY 1, 2""",
        """INSERT INTO nights (id, title, began, ended, is_under_way)
            SELECT id, '', began, ended, 1 FROM stretches""",
    ),
    # Tournaments, apart from their tables and with ids of their own.
    (
        """CREATE TABLE tournaments (
            id INTEGER PRIMARY KEY,
            name TEXT NOT NULL,
            state TEXT NOT NULL
        )""",
        # A hand is of the same sit-and-go as the one before it, if it starts with the stacks that that left.
        # They are compared by a fingerprint. Each is numbered by its first hand, below any new id.
        """CREATE TEMP TABLE earlier AS
            WITH stacks AS (
                SELECT hands.id, table_name, ended, json_extract(value, '$.seat') AS seat,
                    json_extract(value, '$.started') AS started, json_extract(value, '$.stack') AS stack
                FROM hands, json_each(record, '$.public.players')
                WHERE instr(record, 'sit-and-go') AND json_extract(record, '$.format') = 'sit-and-go'
            ), sums AS (
                SELECT id, table_name, ended, sum((started % 65521) << seat * 5) AS began_with,
                    sum((stack % 65521) << seat * 5) AS left_with
                FROM stacks GROUP BY id
            ), firsts AS (
                SELECT *,
                    began_with IS NOT lag(left_with) OVER (PARTITION BY table_name ORDER BY id) AS is_first
                FROM sums
            )
            SELECT id AS hand, table_name,
                max(is_first * (CAST(ended AS INTEGER) / 10 + id)) OVER (PARTITION BY table_name ORDER BY id)
                    AS tournament
            FROM firsts""",
        """UPDATE hands
            SET record = json_set(record, '$.tournament', json_object('id', tournament, 'table', 1))
            FROM earlier WHERE hand = hands.id""",
        # One that is open has the id of its last hand, unless it has yet to finish one.
        """UPDATE tables SET state = json_set(state, '$.tournament_id', coalesce(
                (SELECT tournament FROM earlier
                    WHERE table_name = name AND json_extract(state, '$.hands_finished')
                    ORDER BY hand DESC LIMIT 1),
                900000000 + rowid
            ))
            WHERE json_extract(state, '$.options.format') = 'sit-and-go'""",
        """INSERT INTO tournaments
            SELECT json_extract(state, '$.tournament_id'), name, json_object(
                'setup', json_patch(
                    json_object(
                        'options', json_extract(state, '$.options'),
                        'temporary', json(iif(json_extract(state, '$.temporary'), 'true', 'false')),
                        'access', json_extract(state, '$.access')
                    ),
                    json_object('standing', json_extract(state, '$.standing'))
                ),
                'tables', json_array(name),
                'state', json_extract(state, '$.tournament.state'),
                'elapsed_ms', json_extract(state, '$.tournament.elapsed_ms'),
                'results', json_object(
                    'entrants', max(
                        json_extract(state, '$.tournament.entrants'), json_array_length(state, '$.seats')
                    ),
                    'places', json_extract(state, '$.tournament.places')
                )
            )
            FROM tables WHERE json_extract(state, '$.tournament_id') NOT NULL""",
        "DROP TABLE earlier",
    ),
    # Private notes. The index is filled again, with positions, steals and continuation bets.
    (
        """CREATE TABLE notes (
            writer TEXT NOT NULL,
            about TEXT NOT NULL,
            text TEXT NOT NULL,
            PRIMARY KEY (writer, about)
        ) WITHOUT ROWID""",
        "DELETE FROM summaries",
        "DELETE FROM results",
        "DELETE FROM totals",
    ),
    # Hands from other places, which a person's file of imports has. A room's own are in its chips.
    (
        "ALTER TABLE summaries ADD COLUMN currency TEXT NOT NULL DEFAULT 'room'",
        # `key` is the same for every copy of a hand. It `is_own` if the importer was dealt in.
        """CREATE TABLE imported (
            key TEXT PRIMARY KEY,
            hand INTEGER NOT NULL,
            is_own INTEGER NOT NULL
        ) WITHOUT ROWID""",
    ),
]


def migrate(db: sqlite3.Connection, version: int) -> None:
    """Apply the steps that are missing: all of them or none."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        for step in STEPS[version:]:
            for statement in step:
                db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {len(STEPS)}")
