# Needs only Python, git and make: uv is brought into .tools when it is not on the PATH.
UV := $(or $(shell command -v uv),.tools/bin/uv)
RUN := $(UV) run --frozen
# phevaluator has no wheel for Python 3.15. Where that is the only Python, uv fetches an earlier one.
export UV_PYTHON ?= >=3.11,<3.15

.PHONY: play test lint bench soak fuzz screenshots snapshots

play: | $(UV)
	@$(RUN) --no-dev holecard $(ARGS)

# The tests start hundreds of processes, and none should have to compile the source.
test: | $(UV)
	$(RUN) python -m compileall -q table bots tui
	$(RUN) pytest -n 4 --dist worksteal $(ARGS)

lint: | $(UV)
	$(UV) lock --check
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports

bench: | $(UV)
	$(RUN) --group peers python -m tests.benchmarks $(ARGS)

soak: | $(UV)
	$(RUN) python -m tests.simulation $(ARGS)

fuzz: | $(UV)
	$(RUN) --group fuzz python -m tests.fuzz $(ARGS)

screenshots: | $(UV)
	$(RUN) python -m docs.screenshots

snapshots: | $(UV)
	HOLECARD_NEW_SNAPSHOTS=1 $(RUN) pytest -n 4 tests/tui/test_snapshots.py

.tools/bin/uv:
	python3 .ci/get_uv.py .tools
