PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)
PROGRAM := bin/puzzle-arena
# Packages that share state between goroutines by design, and so run under the race detector too.
RACED := ./ui/... ./widgets/... ./db/...
TESTFLAGS ?= -timeout 30m
# Runs a command with the compiler and the OpenCV that suit this machine.
NATIVE := scripts/toolchain native

.PHONY: run build test race lint check-api fuzz profile bench-reader install uninstall clean
.PHONY: package package-windows package-macos test-windows test-arm64

run: build
	$(PROGRAM) $(ARGS)

build:
	@scripts/system-packages build
	$(NATIVE) scripts/build $(PROGRAM)

# Under the profile, main's tests would compile every package a second time.
test:
	@scripts/system-packages build test
	$(NATIVE) go test -pgo=off $(TESTFLAGS) ./...

race:
	@scripts/system-packages build test
	$(NATIVE) go test -race $(TESTFLAGS) $(RACED)

test-windows:
	scripts/windows/test $(TESTFLAGS) ./...

test-arm64:
	@scripts/system-packages arm64
	CGO_ENABLED=1 GOARCH=arm64 CC=aarch64-linux-gnu-gcc go test -exec "qemu-aarch64 -L /usr/aarch64-linux-gnu" \
		$(TESTFLAGS) ./nn/internal/kernel ./nn/internal/layer ./solver/sudoku

lint:
	@scripts/system-packages build
	@$(NATIVE) scripts/lint

check-api:
	@scripts/system-packages build
	@$(NATIVE) scripts/check-api

fuzz:
	@scripts/system-packages build
	@$(NATIVE) scripts/fuzz $(FUZZTIME)

# go build finds default.pgo by itself.
profile:
	@scripts/system-packages build
	$(NATIVE) go test -pgo=off ./internal/cli -run '^$$' -bench TypicalUse -o bin/profiled.test -cpuprofile "$(CURDIR)/default.pgo"

bench-reader: build
	@scripts/system-packages reader
	$(NATIVE) go run ./scripts/browserbench draw --seed $(or $(SEED),1)
	$(NATIVE) go run ./scripts/browserbench score --program $(PROGRAM)

install: build
	@rm -rf bin/staged
	@scripts/linux/stage $(PROGRAM) bin/staged
	@DESTDIR="$(DESTDIR)" bin/staged/install "$(PREFIX)"
	@rm -rf bin/staged

uninstall:
	@DESTDIR="$(DESTDIR)" scripts/linux/install --remove "$(PREFIX)"

package:
	scripts/linux/package

package-windows:
	scripts/windows/package

package-macos:
	scripts/macos/package

clean:
	rm -rf bin dist
