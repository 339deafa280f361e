# shellcheck shell=sh disable=SC2034 # the scripts that read this file use its variables
# What the scripts share. They read it from the checkout's root.

version=$(sed -n 's/^Version = "\(.*\)"/\1/p' FyneApp.toml)
app_id=$(sed -n 's/^ID = "\(.*\)"/\1/p' FyneApp.toml)

oldest_macos=12.0 # the oldest that Go supports
mingw=x86_64-w64-mingw32

# Tools and libraries that take minutes to build are kept here, for every checkout.
cache=${PUZZLE_ARENA_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/puzzle-arena}

has() { command -v "$1" >/dev/null; }

fail() {
	echo "$*" >&2
	exit 1
}

# use_scratch sets scratch to a new folder, which goes when the script ends.
use_scratch() {
	scratch=$(mktemp -d)
	trap 'rm -rf "$scratch"' EXIT
}

# go_tool PACKAGE@VERSION prints the path of a Go tool, which it builds on first use.
go_tool() (
	name=$(basename "${1%@*}")
	folder=$cache/$name-${1#*@}
	if [ ! -x "$folder/$name" ]; then
		echo "Building $name in $folder" >&2
		GOBIN=$folder GOFLAGS=-trimpath CGO_ENABLED=0 go install "$1" >&2
	fi
	echo "$folder/$name"
)
