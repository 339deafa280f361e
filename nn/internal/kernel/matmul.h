// The kernel of matmul.go. Only kernels.h includes this file.

#define TILE_WIDTH (TILE_VECTORS * LANES)

// Every band reads the same rows of b, so a pass takes only as many as stay in the cache.
#define MAX_PASS_DEPTH 192

// tile works out a block of a product in registers. Its height and vectors are constants once it is inlined.
INLINE void NAME(tile)(int height, int vectors, float *c, const int *c_rows, const float *a, const int *a_rows,
                       const int *a_cols, ptrdiff_t depth, const float *b, ptrdiff_t stride, const float *bias) {
	vec sums[TILE_ROWS][TILE_VECTORS];
	const float *rows[TILE_ROWS];
	UNROLLED for (int i = 0; i < height; i++) {
		rows[i] = a + a_rows[i];
		UNROLLED for (int v = 0; v < vectors; v++) {
			sums[i][v] = (vec){0};
		}
	}

	for (const int *end = a_cols + depth; a_cols < end; a_cols++, b += stride) {
		ptrdiff_t col = *a_cols;
		vec right[TILE_VECTORS];
		UNROLLED for (int v = 0; v < vectors; v++) {
			right[v] = AT(b + v * LANES);
		}
		UNROLLED for (int i = 0; i < height; i++) {
			float left = rows[i][col];
			UNROLLED for (int v = 0; v < vectors; v++) {
				sums[i][v] += left * right[v];
			}
		}
	}

	UNROLLED for (int i = 0; i < height; i++) {
		float *out = c + c_rows[i];
		const float *base = bias ? bias : out;
		UNROLLED for (int v = 0; v < vectors; v++) {
			AT(out + v * LANES) = AT(base + v * LANES) + sums[i][v];
		}
	}
}

// band works out a few whole rows of a product.
INLINE void NAME(band)(int height, float *c, const int *c_rows, const float *a, const int *a_rows, const int *a_cols,
                       ptrdiff_t depth, const float *b, ptrdiff_t stride, ptrdiff_t width, const float *bias) {
#define TILE(vectors) \
	NAME(tile)(height, vectors, c + k, c_rows, a, a_rows, a_cols, depth, b + k, stride, bias ? bias + k : NULL)

	ptrdiff_t k = 0;
	for (; k + TILE_WIDTH <= width; k += TILE_WIDTH) {
		TILE(TILE_VECTORS);
	}
#if TILE_WIDTH > 2 * PANEL
	if (k + 2 * PANEL <= width) {
		TILE(2 * PANEL / LANES);
		k += 2 * PANEL;
	}
#endif
	if (TILE_WIDTH > PANEL && k < width) {
		TILE(PANEL / LANES);
	}
#undef TILE
}

KERNEL void NAME(matmul)(float *c, const int *c_rows, const float *a, const int *a_rows, ptrdiff_t rows,
                         const int *a_cols, ptrdiff_t depth, const float *b, ptrdiff_t stride, ptrdiff_t width,
                         const float *bias) {
#define BAND(height) \
	NAME(band)(height, c, c_rows + i, a, a_rows + i, a_cols + j, n, b + j * stride, stride, width, bias)

	ptrdiff_t passes = (depth + MAX_PASS_DEPTH - 1) / MAX_PASS_DEPTH;
	ptrdiff_t pass_depth = (depth + passes - 1) / passes;
	for (ptrdiff_t j = 0; j < depth; j += pass_depth) {
		ptrdiff_t n = depth - j < pass_depth ? depth - j : pass_depth;
		ptrdiff_t i = 0;

		// A band of 2 rows cannot keep the multipliers busy, so a full band must not leave just 2.
		for (; rows - i >= TILE_ROWS && rows - i != TILE_ROWS + 2; i += TILE_ROWS) BAND(TILE_ROWS);
		for (; rows - i >= 4; i += 4) BAND(4);
		for (; rows - i >= 3; i += 3) BAND(3);
		for (; i < rows; i++) BAND(1);

		bias = NULL; // later passes add to c
	}
#undef BAND
}
