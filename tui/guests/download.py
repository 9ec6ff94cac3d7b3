"""Sending a guest their own hands, from a process of its own, no faster than they take them."""

import asyncio
import os
import subprocess
from collections.abc import AsyncGenerator
from contextlib import closing

from table.children import Child, python_running
from table.errors import Refused
from table.storage.folder import RoomFolder


async def hands_of(folder: RoomFolder, name: str, format: str) -> AsyncGenerator[bytes, None]:
    words = (f"--room={os.fspath(folder.path)}", f"--name={name}", f"--player={name}", f"--format={format}")
    command = python_running("tui", "history", *words)
    with closing(Child(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, bufsize=0)) as child:
        while chunk := await asyncio.to_thread(child.output.read, 65536):
            yield chunk
        if not await asyncio.to_thread(child.has_succeeded):
            raise Refused("dealer_fault", "The history could not be read to its end. Tell the host.")
