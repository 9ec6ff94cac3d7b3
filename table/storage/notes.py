"""What each member has written about others. Nothing else reads this table, so no note gets out."""

import sqlite3

from table.room.journal import NoteChange, Renaming


def read_notes(db: sqlite3.Connection, writer: str) -> dict[str, str]:
    """By whom they are about."""
    return dict(db.execute("SELECT about, text FROM notes WHERE writer = ?", (writer,)))


def write_note(db: sqlite3.Connection, note: NoteChange) -> None:
    if note.text:
        db.execute("REPLACE INTO notes VALUES (?, ?, ?)", note)
    else:
        db.execute("DELETE FROM notes WHERE (writer, about) = (?, ?)", (note.writer, note.about))


def rename_in_notes(db: sqlite3.Connection, names: Renaming) -> None:
    """Where a merge makes two notes one, it has the words of both."""
    moved = db.execute("DELETE FROM notes WHERE ? IN (writer, about) RETURNING *", (names.old,)).fetchall()
    renamed = ((names.applied_to(writer), names.applied_to(about), text) for writer, about, text in moved)
    db.executemany(
        "INSERT INTO notes SELECT ?1, ?2, ?3 WHERE ?1 != ?2"
        " ON CONFLICT DO UPDATE SET text = text || ' / ' || ?3 WHERE text != ?3",
        renamed,
    )
