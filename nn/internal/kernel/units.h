// The kernels of units.go. Only kernels.h includes this file.

KERNEL void NAME(pool_rows)(float *pooled, const float *x, const int *units, ptrdiff_t rows, ptrdiff_t width) {
	for (ptrdiff_t r = 0; r < rows; r++) {
		float *sum = pooled + units[r] * width;
		NAME(sum)(sum, sum, x + r * width, width);
	}
}

KERNEL void NAME(spread_rows)(float *z, const float *x, const float *pooled, const int *units, ptrdiff_t rows,
                              ptrdiff_t width) {
	for (ptrdiff_t r = 0; r < rows; r++) {
		NAME(sum)(z + r * width, x + r * width, pooled + units[r] * width, width);
	}
}
