// The functions that vector.go calls. Each picks an instruction set by its number of lanes.

#include <stdbool.h>
#include <stddef.h>

// A term is laid out as a Term is in Go.
typedef struct {
	unsigned short index;
	short count;
} term;

#ifdef __aarch64__
#include "sets_arm64.h"
#else
#include "sets_amd64.h"
#endif

static void matmul(int lanes, float *c, const int *c_rows, const float *a, const int *a_rows, ptrdiff_t rows,
                   const int *a_cols, ptrdiff_t depth, const float *b, ptrdiff_t stride, ptrdiff_t width,
                   const float *bias) {
	PICK(matmul)(c, c_rows, a, a_rows, rows, a_cols, depth, b, stride, width, bias);
}

static void norm(int lanes, float *y, float *scales, const float *x, const float *gain, const float *shift,
                 ptrdiff_t rows, ptrdiff_t width, float epsilon, bool relu) {
	PICK(norm)(y, scales, x, gain, shift, rows, width, epsilon, relu);
}

static void norm_backward(int lanes, float *dx, float *d_gain, float *d_shift, const float *dy, const float *scales,
                          const float *x, const float *gain, const float *shift, ptrdiff_t rows, ptrdiff_t width,
                          bool relu) {
	PICK(norm_backward)(dx, d_gain, d_shift, dy, scales, x, gain, shift, rows, width, relu);
}

static void blend(int lanes, float *y, float keep, const float *x, float take, ptrdiff_t n) {
	PICK(blend)(y, keep, x, take, n);
}

static void sum(int lanes, float *z, const float *x, const float *y, ptrdiff_t n) {
	PICK(sum)(z, x, y, n);
}

static float dot(int lanes, const float *x, const float *y, ptrdiff_t n) {
	return PICK(dot)(x, y, n);
}

static void column_sums(int lanes, float *sums, const float *x, ptrdiff_t rows, ptrdiff_t width) {
	PICK(column_sums)(sums, x, rows, width);
}

static void sum_rows(int lanes, float *sum, const float *rows, ptrdiff_t width, const term *terms, ptrdiff_t n) {
	PICK(sum_rows)(sum, rows, width, terms, n);
}

static void sum_rows_backward(int lanes, float *d_rows, const float *d_sum, ptrdiff_t width, const term *terms,
                              ptrdiff_t n) {
	PICK(sum_rows_backward)(d_rows, d_sum, width, terms, n);
}

static void mask(int lanes, float *y, const float *x, const float *by, ptrdiff_t n) {
	PICK(mask)(y, x, by, n);
}

static void exponentials(int lanes, float *x, float limit, ptrdiff_t n) {
	PICK(exponentials)(x, limit, n);
}

static void adam(int lanes, float *weights, float *mean, float *square, const float *grad,
                 float beta1, float beta2, float rate, float keep, float epsilon, ptrdiff_t n) {
	PICK(adam)(weights, mean, square, grad, beta1, beta2, rate, keep, epsilon, n);
}

static void pass_messages(float *received, const float *sent, const int *groups, ptrdiff_t length, float *scratch) {
	FOR_MESSAGES(pass_messages)(received, sent, groups, length, scratch);
}

static void pass_messages_backward(float *d_sent, const float *d_received, const float *sent, const int *groups,
                                   ptrdiff_t length, float *scratch) {
	FOR_MESSAGES(pass_messages_backward)(d_sent, d_received, sent, groups, length, scratch);
}

static void gelu(int lanes, float *y, const float *x, ptrdiff_t n) {
	PICK(gelu)(y, x, n);
}

static void gelu_backward(int lanes, float *dx, const float *dy, const float *x, ptrdiff_t n) {
	PICK(gelu_backward)(dx, dy, x, n);
}

static void column_moments(int lanes, float *sums, float *products, const float *x, const float *y, ptrdiff_t rows,
                           ptrdiff_t width) {
	PICK(column_moments)(sums, products, x, y, rows, width);
}

static void combine_columns(int lanes, float *z, const float *x, const float *x_factors, const float *y,
                            const float *y_factors, const float *shifts, ptrdiff_t rows, ptrdiff_t width) {
	PICK(combine_columns)(z, x, x_factors, y, y_factors, shifts, rows, width);
}

static void pool_rows(int lanes, float *pooled, const float *x, const int *units, ptrdiff_t rows, ptrdiff_t width) {
	PICK(pool_rows)(pooled, x, units, rows, width);
}

static void spread_rows(int lanes, float *z, const float *x, const float *pooled, const int *units, ptrdiff_t rows,
                        ptrdiff_t width) {
	PICK(spread_rows)(z, x, pooled, units, rows, width);
}

static void to_points(int lanes, float *points, const float *pixels, const int *places, ptrdiff_t tiles, int side,
                      const float *matrix, ptrdiff_t width) {
	PICK(to_points)(points, pixels, places, tiles, side, matrix, width);
}

static void from_points(int lanes, float *pixels, const float *points, const int *places, ptrdiff_t tiles, int side,
                        const float *matrix, ptrdiff_t width) {
	PICK(from_points)(pixels, points, places, tiles, side, matrix, width);
}
