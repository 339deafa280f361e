// A vector holds one cell of sixteen boards, each in a lane. So a step is the same for them all, and takes no branch.

#include <stdbool.h>
#include <stdint.h>

#ifdef __x86_64__
#define WITH_VECTORS __attribute__((target("avx2")))
#else
#define WITH_VECTORS
#endif
#define KERNEL static inline __attribute__((always_inline)) WITH_VECTORS
#define UNROLLED _Pragma("GCC unroll 9")

enum { LANES = 16, CELLS = 81, ALL_DIGITS = 0x1FF };

// A comparison of vectors gives -1 in each lane where it holds, and 0 elsewhere.
typedef int16_t vector __attribute__((vector_size(2 * LANES)));

// The cells have a bit for each digit that they may still take.
typedef union {
	vector cells[CELLS];
	int16_t lanes[CELLS][LANES];
} boards;

KERNEL vector without_lowest(vector digits) { return digits & (digits - 1); }

KERNEL vector greater(vector a, vector b) { return (a & (a > b)) | (b & ~(a > b)); }

// lanes_where has a bit for each lane in which a comparison held.
KERNEL unsigned lanes_where(vector held) {
	uint16_t lanes = 0;
	for (int lane = 0; lane < LANES; lane++) {
		lanes |= held[lane] & (1 << lane);
	}
	return lanes;
}
