//go:build !windows

package db

import "os"

// idleConnections is how many connections stay open between uses.
const idleConnections = 1

func rename(from, to string) error { return os.Rename(from, to) }
