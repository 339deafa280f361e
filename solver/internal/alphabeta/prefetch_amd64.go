package alphabeta

//go:noescape
func prefetch(s *slot)
