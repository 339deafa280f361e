// The vector kernels, written once and included once for each instruction set. The Go files say what each does.
// Every length and width is a multiple of PANEL. The including file defines:
//
//   LANES         the floats in a vector
//   TILE_ROWS     the height of a matrix product's tile
//   TILE_VECTORS  its width, in vectors
//   NAME(f)       the name of f in this set
//   TARGET        the attribute that allows the set's instructions
//   SQRT(x)       the square root of each lane
//
// A multiplication that is to be fused with an addition stands in one expression with it. Gcc fuses across
// statements and clang does not, so only then do both give the same bits.

#define PANEL 16  // Panel in Go
#define MESSAGE 8 // MessageSize in Go

typedef float NAME(vec) __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
typedef int NAME(bits) __attribute__((vector_size(4 * LANES), aligned(4)));

#define vec NAME(vec)
#define bits NAME(bits)
#define AT(p) (*(vec *)(p))
#define WHERE(mask, x) ((vec)((mask) & (bits)(x)))
#define KERNEL static TARGET
#define INLINE static inline __attribute__((always_inline)) TARGET

// Clang obeys a count before it inlines, when the loop's length is still unknown, and then keeps the sums in memory.
#ifdef __clang__
#define UNROLLED _Pragma("clang loop unroll(full)")
#else
#define UNROLLED _Pragma("GCC unroll 16")
#endif

// EACH_VECTOR runs k over the vectors of n floats. It unrolls a panel and no more, since many rows are one panel long.
#define EACH_VECTOR(k, n) \
	_Pragma("GCC unroll 1") for (ptrdiff_t panel = 0; panel < (n); panel += PANEL) \
		UNROLLED for (ptrdiff_t k = panel, vector = 0; vector < PANEL / LANES; vector++, k += LANES)

#include "elementwise.h"
#include "columns.h"
#include "gelu.h"
#include "matmul.h"
#include "norm.h"
#include "sparse.h"
#include "tiles.h"
#include "units.h"
#if LANES <= MESSAGE
#include "messages.h"
#endif

#undef vec
#undef bits
#undef LANES
#undef TILE_ROWS
#undef TILE_VECTORS
#undef NAME
#undef TARGET
#undef SQRT
