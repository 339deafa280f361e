// The kernels of norm.go. Only kernels.h includes this file.

// Scales are worked out for a run of rows at once, so that their square roots share vectors.
#define NORM_RUN 32

// norm_scales writes 1 / RMS of each row to run, which has room for whole vectors.
INLINE void NAME(norm_scales)(float *run, const float *x, ptrdiff_t rows, ptrdiff_t width, float epsilon) {
	for (ptrdiff_t r = 0; r < rows; r++, x += width) {
		vec squares = {0};
		EACH_VECTOR(k, width) {
			squares += AT(x + k) * AT(x + k);
		}
		run[r] = NAME(add_lanes)(squares);
	}

	float inverse_width = 1.0f / width;
	for (ptrdiff_t r = 0; r < rows; r += LANES) {
		AT(run + r) = 1 / (vec)SQRT(AT(run + r) * inverse_width + epsilon);
	}
}

INLINE void NAME(norm_row)(float *y, float scale, const float *x, const float *gain, const float *shift,
                           ptrdiff_t width, bool relu) {
	EACH_VECTOR(k, width) {
		vec out = AT(x + k) * scale * AT(gain + k) + AT(shift + k);
		AT(y + k) = relu ? WHERE(out > 0, out) : out;
	}
}

INLINE void NAME(norm_rows)(float *y, float *scales, const float *x, const float *gain, const float *shift,
                            ptrdiff_t rows, ptrdiff_t width, float epsilon, bool relu) {
	for (ptrdiff_t top = 0; top < rows; top += NORM_RUN) {
		ptrdiff_t bottom = top + NORM_RUN < rows ? top + NORM_RUN : rows;
		float run[NORM_RUN] = {0};
		NAME(norm_scales)(run, x + top * width, bottom - top, width, epsilon);
		for (ptrdiff_t r = top; r < bottom; r++) {
			scales[r] = run[r - top];
			NAME(norm_row)(y + r * width, scales[r], x + r * width, gain, shift, width, relu);
		}
	}
}

KERNEL void NAME(norm)(float *y, float *scales, const float *x, const float *gain, const float *shift,
                       ptrdiff_t rows, ptrdiff_t width, float epsilon, bool relu) {
	// A constant in each call takes the test out of the inner loop.
	if (relu) {
		NAME(norm_rows)(y, scales, x, gain, shift, rows, width, epsilon, true);
	} else {
		NAME(norm_rows)(y, scales, x, gain, shift, rows, width, epsilon, false);
	}
}

KERNEL void NAME(norm_backward)(float *dx, float *d_gain, float *d_shift, const float *dy, const float *scales,
                                const float *x, const float *gain, const float *shift, ptrdiff_t rows,
                                ptrdiff_t width, bool relu) {
	float inverse_width = 1.0f / width;
	for (ptrdiff_t r = 0; r < rows; r++, x += width, dx += width, dy += width) {
		float scale = scales[r];
		vec products = {0};
		EACH_VECTOR(k, width) {
			vec normed = AT(x + k) * scale;
			vec d = AT(dy + k);
			if (relu) {
				d = WHERE(normed * AT(gain + k) + AT(shift + k) > 0, d);
			}
			AT(d_gain + k) += d * normed;
			AT(d_shift + k) += d;
			d *= AT(gain + k);
			AT(dx + k) = d;
			products += d * normed;
		}

		// The norm undoes any change along x, so that part of the gradient is taken out.
		float projection = NAME(add_lanes)(products) * scale * inverse_width;
		EACH_VECTOR(k, width) {
			AT(dx + k) = (AT(dx + k) - AT(x + k) * projection) * scale;
		}
	}
}
