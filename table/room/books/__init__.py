"""What counts, and for whom: nights, each table's till, and who pays whom."""
