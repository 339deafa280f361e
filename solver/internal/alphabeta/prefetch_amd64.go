package alphabeta

//go:noescape
func prefetch(s *slot)

// PrefetchCounters starts to bring some counters from memory. The list must not be empty.
//
//go:noescape
func PrefetchCounters(counters []*int16)
