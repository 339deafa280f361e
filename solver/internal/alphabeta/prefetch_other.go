//go:build !amd64

package alphabeta

func prefetch(*slot) {}

// PrefetchCounters does nothing here.
func PrefetchCounters([]*int16) {}
