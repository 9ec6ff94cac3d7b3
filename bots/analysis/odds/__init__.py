"""Equity between ranges, in numpy alone. Cards are ids here, and a range is a weight for each of `HOLES`."""
