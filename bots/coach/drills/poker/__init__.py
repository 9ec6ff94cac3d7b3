"""The drills for hold'em."""
