#include "textflag.h"

// func prefetch(s *slot)
TEXT ·prefetch(SB), NOSPLIT, $0-8
	MOVQ       s+0(FP), AX
	PREFETCHT0 (AX)
	PREFETCHT0 11(AX) // a slot may lie across two cache lines
	RET

// func PrefetchCounters(counters []*int16)
TEXT ·PrefetchCounters(SB), NOSPLIT, $0-24
	MOVQ counters_base+0(FP), BX
	MOVQ counters_len+8(FP), CX

next:
	MOVQ       -8(BX)(CX*8), AX
	PREFETCHT0 (AX)
	DECQ       CX
	JNZ        next
	RET
