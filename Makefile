PYTHON ?= python3
VENV ?= .venv
WINDOWS ?= build/windows
BIN := $(VENV)/bin
SCHEMAS := onnx.proto onnx-data.proto onnx-operators.proto

# onnxruntime reports its use to its maker unless told not to.
export ORT_DISABLE_TELEMETRY := 1

.PHONY: generate test test-slow test-wheel test-windows lint bench corpus fuzz clean

generate: $(VENV)/.codegen
	$(BIN)/typedpb generate -I proto --out generated/onnx_messages $(SCHEMAS)
	$(BIN)/python -m onnx_ops_codegen generated/onnx_ops

test: $(VENV)/.dev
	$(BIN)/pytest -n 2 $(ARGS)

test-slow: $(VENV)/.dev
	$(BIN)/pytest -m slow $(ARGS)

# Runs the library's tests on the built wheel: make test-wheel PYTHON=python3.15 PROTOBUF=6.31.1
test-wheel: $(VENV)/.dev
	rm -rf build/wheel
	$(BIN)/python -m build --wheel --no-isolation --outdir build/wheel
	$(PYTHON) -m venv build/wheel/venv
	build/wheel/venv/bin/pip install --quiet build/wheel/*.whl -r requirements/wheel.txt \
		protobuf$(if $(PROTOBUF),==$(PROTOBUF))
	TYPEDPB=$(abspath $(BIN))/typedpb build/wheel/venv/bin/pytest -n 2 \
		tests/messages tests/wire tests/onnx_functions tests/graphs tests/models $(ARGS)

# Runs the tests of files and tensors on Windows Python, under Wine. It is set up in $(WINDOWS).
test-windows:
	PYTHON=$(PYTHON) tests/under_wine.sh $(WINDOWS) tests/onnx_functions $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo

bench: $(VENV)/.bench
	$(BIN)/python benchmarks/run.py $(ARGS)

# Writes real models from several exporters to build/corpus: all, or those named in ARGS.
corpus: build/corpus-venv/.installed
	PYTHONPATH=benchmarks build/corpus-venv/bin/python -m corpus build/corpus $(ARGS)

fuzz: $(VENV)/.fuzz
	$(BIN)/python tests/fuzz/fuzz_framing.py $(ARGS)
	$(BIN)/python tests/fuzz/fuzz_sizes.py $(ARGS)

clean:
	rm -rf $(VENV) build dist

build/corpus-venv/.installed: requirements/corpus.txt
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/pip install --quiet -r $<
	touch $@

$(VENV)/.codegen: pyproject.toml requirements/codegen.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet -r requirements/codegen.txt -e .
	touch $@

$(VENV)/.%: requirements/%.txt $(VENV)/.codegen
	$(BIN)/pip install --quiet -r $<
	touch $@
