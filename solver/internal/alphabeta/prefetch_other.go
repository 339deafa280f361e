//go:build !amd64

package alphabeta

func prefetch(*slot) {}
