// The kernels of gelu.go. Only kernels.h includes this file.

// normal returns the standard normal distribution function at x, and writes its density.
// It is formula 26.2.17 of Abramowitz and Stegun, which is good to 1e-7.
INLINE vec NAME(normal)(vec x, vec *density) {
	const float limit = 6; // the tail beyond it is under 1e-9; further out, products would be denormal
	const float peak = 0.39894228f;

	bits negative = x < 0;
	vec distance = (vec)((bits)x & 0x7fffffff);
	bits far = distance > limit;
	distance = WHERE(far, (vec){0} + limit) + WHERE(~far, distance);
	*density = peak * NAME(exp)(-0.5f * distance * distance);

	vec t = 1 / (1 + 0.2316419f * distance);
	vec series = -1.821255978f + t * 1.330274429f;
	series = 1.781477937f + t * series;
	series = -0.356563782f + t * series;
	series = 0.319381530f + t * series;
	series *= t;
	return WHERE(negative, *density * series) + WHERE(~negative, 1 - *density * series);
}

KERNEL void NAME(gelu)(float *y, const float *x, ptrdiff_t n) {
	for (ptrdiff_t i = 0; i < n; i += LANES) {
		vec density;
		AT(y + i) = AT(x + i) * NAME(normal)(AT(x + i), &density);
	}
}

KERNEL void NAME(gelu_backward)(float *dx, const float *dy, const float *x, ptrdiff_t n) {
	for (ptrdiff_t i = 0; i < n; i += LANES) {
		vec density;
		vec below = NAME(normal)(AT(x + i), &density);
		AT(dx + i) = AT(dy + i) * (below + AT(x + i) * density);
	}
}
