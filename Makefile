PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)
PROGRAM := bin/puzzle-arena
# Packages that share state between goroutines by design, and so run under the race detector too.
RACED := ./ui/... ./widgets/... ./db/...
TESTFLAGS ?= -timeout 30m

.PHONY: run build test race lint fuzz bench-reader install uninstall package clean

run: build
	$(PROGRAM) $(ARGS)

build:
	@scripts/system-packages build
	go build -o $(PROGRAM) .

test:
	@scripts/system-packages build test
	go test $(TESTFLAGS) ./...

race:
	@scripts/system-packages build test
	go test -race $(TESTFLAGS) $(RACED)

lint:
	@scripts/system-packages build
	@scripts/lint

fuzz:
	@scripts/system-packages build
	@scripts/fuzz $(FUZZTIME)

bench-reader: build
	@scripts/system-packages reader
	go run ./scripts/browserbench draw --seed $(or $(SEED),1)
	go run ./scripts/browserbench score --program $(PROGRAM)

install: build
	@scripts/install $(PROGRAM) "$(DESTDIR)" "$(PREFIX)"

uninstall:
	@scripts/install --remove "$(DESTDIR)" "$(PREFIX)"

package: build
	@scripts/system-packages package
	@scripts/package $(PROGRAM) dist

clean:
	rm -rf bin dist
