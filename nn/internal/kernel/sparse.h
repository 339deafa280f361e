// The kernels of sparse.go. Only kernels.h includes this file.

// Both take two panels of columns at a time, which stay in registers.
#define SPARSE_WIDTH (2 * PANEL)
#define SPARSE_VECTORS (SPARSE_WIDTH / LANES)

KERNEL void NAME(sum_rows)(float *sum, const float *rows, ptrdiff_t width, const term *terms, ptrdiff_t n) {
	for (ptrdiff_t k = 0; k < width; k += SPARSE_WIDTH) {
		vec sums[SPARSE_VECTORS] = {0};
		for (ptrdiff_t i = 0; i < n; i++) {
			const float *row = rows + terms[i].index * width + k;
			float count = terms[i].count;
			UNROLLED for (int v = 0; v < SPARSE_VECTORS; v++) {
				sums[v] += count * AT(row + v * LANES);
			}
		}
		UNROLLED for (int v = 0; v < SPARSE_VECTORS; v++) {
			AT(sum + k + v * LANES) = sums[v];
		}
	}
}

KERNEL void NAME(sum_rows_backward)(float *d_rows, const float *d_sum, ptrdiff_t width, const term *terms,
                                    ptrdiff_t n) {
	for (ptrdiff_t k = 0; k < width; k += SPARSE_WIDTH) {
		vec gradient[SPARSE_VECTORS];
		UNROLLED for (int v = 0; v < SPARSE_VECTORS; v++) {
			gradient[v] = AT(d_sum + k + v * LANES);
		}
		for (ptrdiff_t i = 0; i < n; i++) {
			float *row = d_rows + terms[i].index * width + k;
			float count = terms[i].count;
			UNROLLED for (int v = 0; v < SPARSE_VECTORS; v++) {
				AT(row + v * LANES) += count * gradient[v];
			}
		}
	}
}
