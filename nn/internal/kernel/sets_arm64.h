// Compiles the kernels for NEON. kernels.h says what each macro means.

#include <arm_neon.h>

// A tile of 5 by 4 vectors, a row of b and a column of a fill 29 of the 32 registers. With 6 rows gcc spills.
#define LANES 4
#define TILE_ROWS 5
#define TILE_VECTORS 4
#define NAME(f) f##_neon
#define TARGET
#define SQRT vsqrtq_f32
#include "kernels.h"

#define PICK(f) f##_neon
#define FOR_MESSAGES(f) f##_neon
