// Compiles bodies.h once for each instruction set, and picks one by its number of lanes.

#include <immintrin.h>
#include <stdbool.h>

typedef struct {
	unsigned short index;
	short count;
} term;

#define LANES 8
#define NAME(f) f##_avx2
#define TARGET __attribute__((target("avx2,fma")))
#define SQRT _mm256_sqrt_ps
#include "bodies.h"

#define LANES 16
#define NAME(f) f##_avx512
#define TARGET __attribute__((target("avx512f,avx512dq,fma")))
#define SQRT _mm512_sqrt_ps
#include "bodies.h"

#define PICK(f) (lanes == 16 ? f##_avx512 : f##_avx2)

static void product(int lanes, float *c, const int *c_rows, const float *a, const int *a_rows, long rows,
                    const int *a_cols, long depth, const float *b, long stride, long width, const float *start) {
	PICK(product)(c, c_rows, a, a_rows, rows, a_cols, depth, b, stride, width, start);
}

static void norm(int lanes, float *y, float *scales, const float *x, const float *gain, const float *shift,
                 long rows, long width, float floor, bool rectify) {
	PICK(norm)(y, scales, x, gain, shift, rows, width, floor, rectify);
}

static void norm_back(int lanes, float *dx, float *d_gain, float *d_shift, const float *dy, const float *scales,
                      const float *x, const float *gain, const float *shift, long rows, long width, bool rectify) {
	PICK(norm_back)(dx, d_gain, d_shift, dy, scales, x, gain, shift, rows, width, rectify);
}

static void blend(int lanes, float *y, float keep, const float *x, float take, long n) {
	PICK(blend)(y, keep, x, take, n);
}

static void sum(int lanes, float *z, const float *x, const float *y, long n) { PICK(sum)(z, x, y, n); }

static float dot(int lanes, const float *x, const float *y, long n) { return PICK(dot)(x, y, n); }

static void column_sums(int lanes, float *sums, const float *x, long rows, long width) {
	PICK(column_sums)(sums, x, rows, width);
}

static void sum_rows(int lanes, float *sum, const float *rows, long width, const term *terms, long n) {
	PICK(sum_rows)(sum, rows, width, terms, n);
}

static void sum_rows_back(int lanes, float *d_rows, const float *d_sum, long width, const term *terms, long n) {
	PICK(sum_rows_back)(d_rows, d_sum, width, terms, n);
}

static void gate(int lanes, float *y, const float *x, const float *by, long n) { PICK(gate)(y, x, by, n); }

static void exponentials(int lanes, float *x, float limit, long n) { PICK(exponentials)(x, limit, n); }

static void adam(int lanes, float *weights, float *mean, float *square, const float *grad,
                 float beta1, float beta2, float rate, float keep, float floor, long n) {
	PICK(adam)(weights, mean, square, grad, beta1, beta2, rate, keep, floor, n);
}
