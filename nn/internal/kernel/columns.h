// The kernels of columns.go. Only kernels.h includes this file.

KERNEL void NAME(column_moments)(float *sums, float *products, const float *x, const float *y, ptrdiff_t rows,
                                 ptrdiff_t width) {
	for (ptrdiff_t k = 0; k < width; k += LANES) {
		vec sum = {0};
		vec product = {0};
		for (ptrdiff_t at = k; at < rows * width; at += width) {
			sum += AT(x + at);
			product += AT(x + at) * AT(y + at);
		}
		AT(sums + k) = sum;
		AT(products + k) = product;
	}
}

KERNEL void NAME(combine_columns)(float *z, const float *x, const float *x_factors, const float *y,
                                  const float *y_factors, const float *shifts, ptrdiff_t rows, ptrdiff_t width) {
	for (ptrdiff_t r = 0; r < rows; r++, z += width, x += width, y += width) {
		EACH_VECTOR(k, width) {
			vec partial = AT(x + k) * AT(x_factors + k) + AT(shifts + k);
			AT(z + k) = AT(y + k) * AT(y_factors + k) + partial;
		}
	}
}
