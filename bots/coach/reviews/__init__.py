"""Getting many hands graded: finding them, running the grader out of everyone's way, and keeping its verdicts."""
