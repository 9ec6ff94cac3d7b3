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
