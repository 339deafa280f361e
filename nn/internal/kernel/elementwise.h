// The kernels of elementwise.go. Only kernels.h includes this file.

INLINE float NAME(add_lanes)(vec x) {
	typedef float quad __attribute__((vector_size(16)));
	union {
		vec whole;
		quad parts[LANES / 4];
	} split = {x};

	quad sums = split.parts[0];
	UNROLLED for (int i = 1; i < LANES / 4; i++) {
		sums += split.parts[i];
	}
	sums += (quad){sums[2], sums[3], sums[2], sums[3]};
	return sums[0] + sums[1];
}

KERNEL void NAME(blend)(float *y, float keep, const float *x, float take, ptrdiff_t n) {
	EACH_VECTOR(k, n) {
		AT(y + k) = keep * AT(y + k) + take * AT(x + k);
	}
}

KERNEL void NAME(sum)(float *z, const float *x, const float *y, ptrdiff_t n) {
	EACH_VECTOR(k, n) {
		AT(z + k) = AT(x + k) + AT(y + k);
	}
}

KERNEL float NAME(dot)(const float *x, const float *y, ptrdiff_t n) {
	vec products = {0};
	EACH_VECTOR(k, n) {
		products += AT(x + k) * AT(y + k);
	}
	return NAME(add_lanes)(products);
}

KERNEL void NAME(column_sums)(float *sums, const float *x, ptrdiff_t rows, ptrdiff_t width) {
	for (ptrdiff_t r = 0; r < rows; r++) {
		NAME(sum)(sums, sums, x + r * width, width);
	}
}

KERNEL void NAME(mask)(float *y, const float *x, const float *by, ptrdiff_t n) {
	EACH_VECTOR(k, n) {
		AT(y + k) = WHERE(AT(by + k) > 0, AT(x + k));
	}
}

INLINE vec NAME(clamp)(vec x, float limit) {
	vec high = (vec){0} + limit;
	bits above = x > high;
	bits below = x < -high;
	return WHERE(above, high) - WHERE(below, high) + WHERE(~(above | below), x);
}

// exp splits x into n ln 2 + r, and adds n to the exponent of the Taylor series of exp(r).
INLINE vec NAME(exp)(vec x) {
	const float log2_e = 1.44269504f;
	const float rounder = 12582912.0f; // adding 1.5 × 2^23 leaves the nearest integer in the low bits
	const float ln2_high = 0.693359375f; // so few bits that n times it is exact
	const float ln2_excess = 2.12194440e-4f; // ln2_high - ln 2
	const int mantissa_bits = 23;

	vec shifted = x * log2_e + rounder;
	vec n = shifted - rounder;
	vec r = x - n * ln2_high + n * ln2_excess;

	vec series = 1.0f / 120 + r * (1.0f / 720);
	series = 1.0f / 24 + r * series;
	series = 1.0f / 6 + r * series;
	series = 1.0f / 2 + r * series;
	series = 1 + r * series;
	series = 1 + r * series;
	return (vec)((bits)series + ((bits)shifted << mantissa_bits));
}

KERNEL void NAME(exponentials)(float *x, float limit, ptrdiff_t n) {
	for (ptrdiff_t i = 0; i < n; i += LANES) {
		AT(x + i) = NAME(exp)(NAME(clamp)(AT(x + i), limit));
	}
}

KERNEL void NAME(adam)(float *weights, float *mean, float *square, const float *grad,
                       float beta1, float beta2, float rate, float keep, float epsilon, ptrdiff_t n) {
	for (ptrdiff_t i = 0; i < n; i += LANES) {
		vec g = AT(grad + i);
		vec m = beta1 * AT(mean + i) + (1 - beta1) * g;
		vec s = beta2 * AT(square + i) + (1 - beta2) * g * g;
		AT(mean + i) = m;
		AT(square + i) = s;
		AT(weights + i) = keep * AT(weights + i) - rate * m / ((vec)SQRT(s) + epsilon);
	}
}
