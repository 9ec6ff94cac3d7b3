"""Getting many hands graded: finding them, running the grader apart from play, and keeping its verdicts."""
