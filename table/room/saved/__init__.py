"""The room as plain data, to be stored and to be made again."""
