"""A member's private notes on others. The room holds none: they go to the store, and come from it."""

from collections.abc import Callable

from table.errors import Refused
from table.protocol.internal_requests import LONGEST_NOTE, NoteRequest
from table.protocol.replies import EmptyReply
from table.room.journal import NoteChange
from table.room.members import Member
from table.room.room import Room
from table.text import plain

MOST_NOTES = 500

# A writer's notes, by whom they are about.
ReadNotes = Callable[[str], dict[str, str]]


def take_note(room: Room, request: NoteRequest, writer: Member, read_notes: ReadNotes) -> EmptyReply:
    about, text = room.members.named(request.about), plain(request.text)
    if about is writer:
        raise Refused("bad_name", "A note is about someone else.")
    # A few characters grow when they are put in their usual form.
    if len(text) > LONGEST_NOTE:
        raise Refused("bad_field", f"A note has at most {LONGEST_NOTE} characters.")
    notes = read_notes(writer.name)
    if text and about.name not in notes and len(notes) >= MOST_NOTES:
        raise Refused("room_full", f"You can keep notes on {MOST_NOTES} players. Delete one first.")
    room.journal.notes.append(NoteChange(writer.name, about.name, text))
    return {}
