"""Where the gateway's process starts. multiprocessing runs any other main module again in every guest."""

import asyncio
import json
import os
import sys
from pathlib import Path

from table.storage.folder import RoomFolder
from tui.guests.gateway import serve

asyncio.run(serve(RoomFolder(Path(sys.argv[1])), json.loads(sys.stdin.readline())))
os._exit(0)
