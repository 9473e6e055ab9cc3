# A thin front for CMake. `make help` lists the targets.
BUILD ?= build
CMAKE_FLAGS ?=
MAP ?=
PREFIX ?= /usr/local
FUZZ_SECONDS ?= 600
JOBS ?= $(shell nproc)
PYTHON_ENV ?= build-python
PYTHON = PYTHONPATH=$(CURDIR)/python WARKEEP_LIBRARY=$(abspath $(BUILD))/libwarkeep.so $(PYTHON_ENV)/bin/python
MAKEFLAGS += --no-print-directory

.PHONY: all run install test test-net sweep spell-sweep fuzz melee balance bench bench-record bench-frames bench-net ability-table sweep-saves bench-saves fixtures format clean help
.PHONY: library deb test-engine test-python test-ray test-threads test-installs lint-python bench-python learn bench-natives soak

all: ## Build an optimised build/warkeep
	@tools/install-packages build
	@$(if $(findstring WARKEEP_CLIENT=OFF,$(CMAKE_FLAGS)),,tools/install-packages client)
	@cmake -S . -B $(BUILD) $(CMAKE_FLAGS) --log-level=WARNING > /dev/null
	@cmake --build $(BUILD) --parallel $(JOBS) --target warkeep

run: all ## Open the menu, or play MAP=...; with no display, watch two computers play
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ]; then verb=play; else verb=run; \
		echo "There is no display, so this runs headless. With one, it opens a window."; fi; \
		$(BUILD)/warkeep $$verb $(if $(MAP),'$(MAP)')

library: all ## Build libwarkeep.so, the manual page and the completions too
	@cmake --build $(BUILD) --parallel $(JOBS) --target installables

deb: library ## Build a Debian package into the build folder
	@tools/install-packages deb
	cpack --config $(BUILD)/CPackConfig.cmake -B $(BUILD)

install: library ## Install the program, the bundled game, the library and the manual under PREFIX
	cmake --install $(BUILD) --prefix '$(PREFIX)'

test: test-engine ## Run all tests
	@$(MAKE) test-python

test-engine: all ## Run the tests in C and JASS
	@tools/install-packages test
	@cmake -S . -B $(BUILD) -DWARKEEP_TESTS=ON --log-level=WARNING > /dev/null
	@cmake --build $(BUILD) --parallel $(JOBS)
	@cd $(BUILD) && ASAN_OPTIONS=abort_on_error=1 ctest --parallel $(JOBS) --output-on-failure --no-tests=error

test-python: library ## Run the Python package's tests
	@tools/install-packages python
	@tools/python-env $(PYTHON_ENV)
	@$(PYTHON) -m pytest --quiet

test-ray: library ## Play matches on a local Ray, and again in one process
	@tools/python-env $(PYTHON_ENV) ray
	@$(PYTHON) -m pytest --quiet -m ray

test-threads: ## Share content between threads under ThreadSanitizer
	@tools/install-packages build
	@tools/install-packages test
	@cmake -S . -B build-threads -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS='-O1 -g1 -fsanitize=thread' \
		-DWARKEEP_CLIENT=OFF -DWARKEEP_TESTS=ON --log-level=WARNING > /dev/null
	@cmake --build build-threads --parallel $(JOBS) --target shared_content
	TSAN_OPTIONS=halt_on_error=1 setarch -R build-threads/tests/shared_content

test-installs: library ## Install the package, a build from git and a wheel, run each, and remove them
	@for job in deb installs python; do tools/install-packages $$job || exit; done
	@tools/python-env $(PYTHON_ENV)
	tools/check-installs $(BUILD) $(PYTHON_ENV)/bin/python

lint-python: ## Check the Python code with ruff and mypy
	@tools/python-env $(PYTHON_ENV)
	$(PYTHON_ENV)/bin/ruff format --check --quiet
	$(PYTHON_ENV)/bin/ruff check
	$(PYTHON_ENV)/bin/mypy

bench-python: library ## Time the skirmish from Python, against its target
	@tools/python-env $(PYTHON_ENV)
	@$(PYTHON) bench/bots.py

learn: library ## Train a policy on the skirmish, and plot its curve into the build folder
	@tools/python-env $(PYTHON_ENV)
	@$(PYTHON) examples/python/learn_skirmish.py --plot $(BUILD)/learning.png

sweep: all ## Run every campaign and corpus map, and write docs/maps.md; needs the reference data and the corpus
	tools/sweep-maps $(BUILD)/warkeep $(BUILD)/sweep.tsv
	tools/maps-page $(BUILD)/sweep.tsv > $(BUILD)/maps.md
	mv $(BUILD)/maps.md docs/maps.md

spell-sweep: ## Cast every active ability at every level, under the sanitizers; needs the reference data
	@tools/install-packages build
	@tools/install-packages test
	@tools/install-packages ci
	@cmake -S . -B build-sanitize -DCMAKE_C_COMPILER=clang -DWARKEEP_SANITIZE=ON -DWARKEEP_TESTS=ON --log-level=WARNING > /dev/null
	@cmake --build build-sanitize --parallel $(JOBS) --target test_spells
	ASAN_OPTIONS=abort_on_error=1 WARKEEP_SPELL_SWEEP=1 WARKEEP_FUZZ_ROUNDS=10 build-sanitize/tests/test_spells --verbose

fuzz: ## Fuzz every parser with libFuzzer, for FUZZ_SECONDS of CPU each; FUZZ_TARGETS picks some
	@tools/install-packages build
	@tools/install-packages client
	@tools/install-packages test
	@tools/install-packages ci
	@cmake -S . -B build-fuzz -DCMAKE_C_COMPILER=clang -DCMAKE_C_FLAGS=-fsanitize=fuzzer-no-link -DWARKEEP_SANITIZE=ON \
		-DWARKEEP_TESTS=ON --log-level=WARNING > /dev/null
	@cmake --build build-fuzz --parallel $(JOBS) --target fuzzers
	JOBS=$(JOBS) tools/fuzz build-fuzz build-fuzz/runs $(FUZZ_SECONDS) $(FUZZ_TARGETS)

melee: all ## Play the stock melee AI against itself; needs the reference data and the corpus
	tools/melee-table $(BUILD)/warkeep

balance: all ## Play 80 seeded computer games of the bundled game, and check who wins
	tools/balance $(BUILD)/warkeep

bench: all ## Time games and scripts against their targets, then count their instructions
	@tools/install-packages bench
	@cmake --build $(BUILD) --parallel $(JOBS) --target bench_parts bench_steps
	@python3 -B bench/table.py $(BUILD)
	@python3 -B bench/instructions.py $(BUILD)

bench-record: all ## Record the present instruction counts as those that `make bench` guards
	@tools/install-packages bench
	python3 -B bench/instructions.py $(BUILD) --record

ability-table: all ## Write docs/ability-table.md; needs the reference data
	tools/ability-table $(BUILD)/warkeep > $(BUILD)/ability-table.md
	mv $(BUILD)/ability-table.md docs/ability-table.md

sweep-saves: all ## Save, load and replay every campaign and corpus map; needs the reference data
	tools/sweep-saves $(BUILD)/warkeep

bench-saves: all ## Time saving, loading and seeking in Human07; needs the reference data
	@cmake --build $(BUILD) --parallel $(JOBS) --target bench_saves
	$(BUILD)/bench_saves "$${WARKEEP_REFERENCE:-$${XDG_CACHE_HOME:-$$HOME/.cache}/warkeep-reference}/install" \
		Maps/Campaign/Human07.w3m 1200 $(BUILD)

bench-natives: all ## Time each native in a crowded world, and list those that cost most for their price in work
	@tools/install-packages test
	@cmake -S . -B $(BUILD) -DWARKEEP_TESTS=ON --log-level=WARNING > /dev/null
	@cmake --build $(BUILD) --parallel $(JOBS) --target bench_natives
	$(BUILD)/tests/bench_natives

soak: all ## Play eight computers for four game hours, and start 1,000 games under LeakSanitizer; fail if memory grows
	@tools/install-packages ci
	@cmake --build $(BUILD) --parallel $(JOBS) --target bench_soak
	@cmake -S . -B build-sanitize -DCMAKE_C_COMPILER=clang -DWARKEEP_SANITIZE=ON --log-level=WARNING > /dev/null
	@cmake --build build-sanitize --parallel $(JOBS) --target bench_soak
	$(BUILD)/bench_soak hours 4 data tests/maps/soak
	$(BUILD)/bench_soak games 1000 data tests/maps/soak
	build-sanitize/bench_soak games 1000 data tests/maps/soak

fixtures: library ## Write this release's saves and replays to tests/fixtures
	@tools/python-env $(PYTHON_ENV)
	$(PYTHON) -B tools/make-library-fixture.py "$$(tools/make-fixtures $(BUILD)/warkeep)"

bench-frames: all ## Time frames with 300 units in view
	@tools/install-packages test
	@cmake -S . -B $(BUILD) -DWARKEEP_TESTS=ON --log-level=WARNING > /dev/null
	@cmake --build $(BUILD) --parallel $(JOBS) --target bench_frames
	$(BUILD)/tests/bench_frames

test-net: all ## Play 20 game minutes with eight clients, one built by clang, directly and over a bad line
	@tools/install-packages test
	@tools/install-packages ci
	@cmake -S . -B $(BUILD) -DWARKEEP_TESTS=ON --log-level=WARNING > /dev/null
	@cmake --build $(BUILD) --parallel $(JOBS) --target test_net
	@cmake -S . -B build-clang -DCMAKE_C_COMPILER=clang -DWARKEEP_CLIENT=OFF --log-level=WARNING > /dev/null
	@cmake --build build-clang --parallel $(JOBS) --target warkeep
	WARKEEP_NET_LONG=1 WARKEEP_OTHER_PROGRAM=$(CURDIR)/build-clang/warkeep \
		$(BUILD)/tests/test_net --jobs 1 --verbose --filter 'party/@(all_end*|the_same*)'

bench-net: all ## Measure a client's traffic, and a rejoin 20 minutes into a melee game
	bench/net $(BUILD)/warkeep

format: ## Format the C code in place
	git ls-files '*.c' '*.h' | xargs clang-format -i

clean: ## Remove the build
	rm -rf $(BUILD)

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile
