// Compiles the kernels for AVX2 and for AVX-512. kernels.h says what each macro means.

#include <immintrin.h>

// A tile of 6 by 2 vectors, a row of b and a broadcast element of a fill 15 of AVX2's 16 registers.
#define LANES 8
#define TILE_ROWS 6
#define TILE_VECTORS 2
#define NAME(f) f##_avx2
#define TARGET __attribute__((target("avx2,fma")))
#define SQRT _mm256_sqrt_ps
#include "kernels.h"

// With 32 registers the tile can be twice as wide.
#define LANES 16
#define TILE_ROWS 6
#define TILE_VECTORS 4
#define NAME(f) f##_avx512
#define TARGET __attribute__((target("avx512f,avx512dq,fma")))
#define SQRT _mm512_sqrt_ps
#include "kernels.h"

#define PICK(f) (lanes == 16 ? f##_avx512 : f##_avx2)

// A message is one AVX2 vector, which processors with AVX-512 run too.
#define FOR_MESSAGES(f) f##_avx2
