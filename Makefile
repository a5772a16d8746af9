# The steps are in tasks.py, which also runs on Windows. `python3 tasks.py --help` says what each task does.
PYTHON ?= python3
TASKS := run test test-all setup tools lint lint-types lint-style messages requirements wheels

.PHONY: $(TASKS)
.NOTPARALLEL:

$(TASKS):
	@$(PYTHON) tasks.py $@
