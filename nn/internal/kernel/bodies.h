// The vector kernels, written once for any number of LANES. kernel.go says what each does.
// Every length and width is a multiple of 16.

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

// total adds up the lanes of x.
INLINE float NAME(total)(vec x) {
	union { vec whole; __m128 parts[LANES / 4]; } u = {x};
	__m128 s = u.parts[0];
	UNROLLED for (int i = 1; i < LANES / 4; i++) s += u.parts[i];
	s += _mm_movehl_ps(s, s);
	return s[0] + s[1];
}

// tile works out a block of a product, at most 6 rows by 2 vectors, in registers.
// Its height and span are constants once it is inlined.
INLINE void NAME(tile)(int height, int span, float *c, const int *c_rows, const float *a, const int *a_rows,
                       const int *a_cols, long depth, const float *b, long stride, const float *start) {
	vec sums[6][2];
	const float *rows[6];
	UNROLLED for (int i = 0; i < height; i++) {
		rows[i] = a + a_rows[i];
		UNROLLED for (int v = 0; v < span; v++) sums[i][v] = (vec){0};
	}
	for (const int *end = a_cols + depth; a_cols < end; a_cols++, b += stride) {
		long col = *a_cols;
		vec right[2];
		UNROLLED for (int v = 0; v < span; v++) right[v] = AT(b + v * LANES);
		UNROLLED for (int i = 0; i < height; i++) {
			float left = rows[i][col];
			UNROLLED for (int v = 0; v < span; v++) sums[i][v] += left * right[v];
		}
	}
	UNROLLED for (int i = 0; i < height; i++) {
		float *out = c + c_rows[i];
		const float *base = start ? start : out;
		UNROLLED for (int v = 0; v < span; v++) AT(out + v * LANES) = AT(base + v * LANES) + sums[i][v];
	}
}

// band works out a few whole rows of a product.
INLINE void NAME(band)(int height, float *c, const int *c_rows, const float *a, const int *a_rows,
                       const int *a_cols, long depth, const float *b, long stride, long width, const float *start) {
	long k = 0;
	for (; k + 2 * LANES <= width; k += 2 * LANES)
		NAME(tile)(height, 2, c + k, c_rows, a, a_rows, a_cols, depth, b + k, stride, start ? start + k : 0);
	if (LANES == 16 && k < width)
		NAME(tile)(height, 1, c + k, c_rows, a, a_rows, a_cols, depth, b + k, stride, start ? start + k : 0);
}

KERNEL void NAME(product)(float *c, const int *c_rows, const float *a, const int *a_rows, long rows,
                          const int *a_cols, long depth, const float *b, long stride, long width, const float *start) {
	// Every band reads the same rows of b, so take only as many at a time as stay in the cache.
	long passes = (depth + 191) / 192, chunk = (depth + passes - 1) / passes;
	for (long j = 0; j < depth; j += chunk, start = 0) {
		long n = depth - j < chunk ? depth - j : chunk, i = 0;
#define BAND(height) NAME(band)(height, c, c_rows + i, a, a_rows + i, a_cols + j, n, b + j * stride, stride, width, start)
		// A band of 2 rows cannot keep the multipliers busy: 8 rows go as 4 and 4.
		for (; rows - i >= 6 && rows - i != 8; i += 6) BAND(6);
		for (; rows - i >= 4; i += 4) BAND(4);
		for (; rows - i >= 3; i += 3) BAND(3);
		for (; i < rows; i++) BAND(1);
#undef BAND
	}
}

KERNEL void NAME(norm)(float *y, float *scales, const float *x, const float *gain, const float *shift,
                       long rows, long width, float floor, bool rectify) {
	float share = 1.0f / width;
	// Scales come first for a run of rows, so that their square roots overlap.
	for (long top = 0; top < rows; top += 32) {
		long bottom = top + 32 < rows ? top + 32 : rows;
		for (long r = top; r < bottom; r++) {
			vec squares = {0};
			for (long k = r * width; k < (r + 1) * width; k += LANES) squares += AT(x + k) * AT(x + k);
			scales[r] = 1 / _mm_sqrt_ss(_mm_set_ss(NAME(total)(squares) * share + floor))[0];
		}
		for (long r = top; r < bottom; r++) {
			float scale = scales[r];
			for (long k = 0; k < width; k += LANES) {
				vec out = AT(x + r * width + k) * scale * AT(gain + k) + AT(shift + k);
				AT(y + r * width + k) = rectify ? WHERE(out > 0, out) : out;
			}
		}
	}
}

KERNEL void NAME(norm_back)(float *dx, float *d_gain, float *d_shift, const float *dy, const float *scales,
                            const float *x, const float *gain, const float *shift, long rows, long width, bool rectify) {
	float share = 1.0f / width;
	for (long r = 0; r < rows; r++, x += width, dx += width, dy += width) {
		float scale = scales[r];
		vec products = {0};
		for (long k = 0; k < width; k += LANES) {
			vec unit = AT(x + k) * scale, d = AT(dy + k);
			if (rectify) d = WHERE(unit * AT(gain + k) + AT(shift + k) > 0, d);
			AT(d_gain + k) += d * unit;
			AT(d_shift + k) += d;
			d *= AT(gain + k);
			AT(dx + k) = d;
			products += d * unit;
		}
		float along = NAME(total)(products) * scale * share;
		for (long k = 0; k < width; k += LANES) AT(dx + k) = (AT(dx + k) - AT(x + k) * along) * scale;
	}
}

KERNEL void NAME(blend)(float *y, float keep, const float *x, float take, long n) {
	for (long i = 0; i < n; i += LANES) AT(y + i) = keep * AT(y + i) + take * AT(x + i);
}

KERNEL void NAME(sum)(float *z, const float *x, const float *y, long n) {
	for (long i = 0; i < n; i += LANES) AT(z + i) = AT(x + i) + AT(y + i);
}

KERNEL float NAME(dot)(const float *x, const float *y, long n) {
	vec products = {0};
	for (long i = 0; i < n; i += LANES) products += AT(x + i) * AT(y + i);
	return NAME(total)(products);
}

KERNEL void NAME(column_sums)(float *sums, const float *x, long rows, long width) {
	for (long r = 0; r < rows; r++, x += width)
		for (long k = 0; k < width; k += LANES) AT(sums + k) += AT(x + k);
}

// These two take 32 columns at a time, which stay in registers.
KERNEL void NAME(sum_rows)(float *sum, const float *rows, long width, const term *terms, long n) {
	for (long k = 0; k < width; k += 32) {
		vec sums[32 / LANES] = {0};
		for (long i = 0; i < n; i++) {
			const float *row = rows + terms[i].index * width + k;
			UNROLLED for (int v = 0; v < 32 / LANES; v++) sums[v] += (float)terms[i].count * AT(row + v * LANES);
		}
		UNROLLED for (int v = 0; v < 32 / LANES; v++) AT(sum + k + v * LANES) = sums[v];
	}
}

KERNEL void NAME(sum_rows_back)(float *d_rows, const float *d_sum, long width, const term *terms, long n) {
	for (long k = 0; k < width; k += 32) {
		vec slopes[32 / LANES];
		UNROLLED for (int v = 0; v < 32 / LANES; v++) slopes[v] = AT(d_sum + k + v * LANES);
		for (long i = 0; i < n; i++) {
			float *row = d_rows + terms[i].index * width + k, count = terms[i].count;
			UNROLLED for (int v = 0; v < 32 / LANES; v++) AT(row + v * LANES) += count * slopes[v];
		}
	}
}

KERNEL void NAME(gate)(float *y, const float *x, const float *by, long n) {
	for (long i = 0; i < n; i += LANES) AT(y + i) = WHERE(AT(by + i) > 0, AT(x + i));
}

// exp splits x into n ln 2 + r, and puts n into the exponent of a series in r.
INLINE vec NAME(exp)(vec x, float limit) {
	vec high = (vec){0} + limit;
	bits above = x > high, below = x < -high;
	x = WHERE(above, high) - WHERE(below, high) + WHERE(~(above | below), x);
	vec shifted = x * 1.44269504f + 12582912.0f; // 1.5 × 2^23 rounds n into the low bits
	vec n = shifted - 12582912.0f;
	vec r = x - n * 0.693359375f + n * 2.12194440e-4f;
	vec series = 1 + r * (1 + r * (1.0f / 2 + r * (1.0f / 6 + r * (1.0f / 24 + r * (1.0f / 120 + r * (1.0f / 720))))));
	return (vec)((bits)series + ((bits)shifted << 23));
}

KERNEL void NAME(exponentials)(float *x, float limit, long n) {
	for (long i = 0; i < n; i += LANES) AT(x + i) = NAME(exp)(AT(x + i), limit);
}

KERNEL void NAME(adam)(float *weights, float *mean, float *square, const float *grad,
                       float beta1, float beta2, float rate, float keep, float floor, long n) {
	for (long i = 0; i < n; i += LANES) {
		vec g = AT(grad + i);
		vec m = beta1 * AT(mean + i) + (1 - beta1) * g;
		vec s = beta2 * AT(square + i) + (1 - beta2) * g * g;
		AT(mean + i) = m;
		AT(square + i) = s;
		AT(weights + i) = keep * AT(weights + i) - rate * m / (SQRT(s) + floor);
	}
}

#undef vec
#undef bits
#undef LANES
#undef NAME
#undef TARGET
#undef SQRT
