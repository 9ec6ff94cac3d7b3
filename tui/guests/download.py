"""Sending a guest their own hands, from a process of its own, no faster than they take them."""

import asyncio
import os
from collections.abc import AsyncGenerator

from table.children import python_running
from table.client.client import Client
from table.errors import Refused
from table.protocol.requests import HelloRequest
from table.storage.folder import RoomFolder


def name_of_guest(folder: RoomFolder, token: str) -> str:
    with Client(folder.endpoint()) as client:
        try:
            return client.ask(HelloRequest(), token=token)["name"]
        except Refused:
            advice = "This room does not know you. Use the key you played with, or add: rejoin CODE"
            raise Refused("bad_token", advice) from None


async def hands_of(folder: RoomFolder, name: str, format: str) -> AsyncGenerator[bytes, None]:
    words = (f"--room={os.fspath(folder.path)}", f"--name={name}", f"--player={name}", f"--format={format}")
    process = await asyncio.create_subprocess_exec(
        *python_running("tui", "history", *words),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
    )
    assert process.stdout
    try:
        while chunk := await process.stdout.read(65536):
            yield chunk
        if await process.wait():
            raise Refused("dealer_fault", "The history could not be read to its end. Tell the host.")
    finally:
        if process.returncode is None:
            process.kill()
            await process.communicate()
