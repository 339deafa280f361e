//go:build cgo

package skipgram

/*
#cgo CFLAGS: -O3
#cgo noescape skipgram_step
#cgo nocallback skipgram_step
#include <immintrin.h>
#include <stdint.h>

#define AVX2 __attribute__((target("avx2,fma")))
#define LOAD _mm256_loadu_ps
enum { TARGETS = 6, MOST_WORDS = 12 };

AVX2 static inline __m256 sigmoid(__m256 x) {
	__m256 power = 1.0f + _mm256_min_ps(_mm256_max_ps(x, _mm256_set1_ps(-16)), _mm256_set1_ps(16)) * (1.0f / 256);
	for (int i = 0; i < 8; i++) power *= power;
	return power / (1.0f + power);
}

// dots has the product of a word with each target in one lane.
AVX2 static inline __m256 dots(const float *in, float *const *out, int width) {
	__m256 sum[TARGETS] = {0};
	for (int i = 0; i < width; i += 8)
		for (int n = 0; n < TARGETS; n++) sum[n] = _mm256_fmadd_ps(LOAD(in + i), LOAD(out[n] + i), sum[n]);
	__m256 low = _mm256_hadd_ps(_mm256_hadd_ps(sum[0], sum[1]), _mm256_hadd_ps(sum[2], sum[3]));
	__m256 high = _mm256_hadd_ps(_mm256_hadd_ps(sum[4], sum[5]), _mm256_setzero_ps());
	return _mm256_permute2f128_ps(low, high, 0x20) + _mm256_permute2f128_ps(low, high, 0x31);
}

// The width is a multiple of 8.
AVX2 static void skipgram_step(float *ins, float *outs, int width,
		const int32_t *words, int count, const int32_t *targets, float rate) {
	float *in[MOST_WORDS], *out[TARGETS], deltas[MOST_WORDS][8];
	for (int n = 0; n < TARGETS; n++) out[n] = outs + (size_t)targets[n] * width;
	for (int w = 0; w < count; w++) {
		in[w] = ins + (size_t)words[w] * width;
		_mm256_storeu_ps(deltas[w], rate * ((__m256){1} - sigmoid(dots(in[w], out, width))));
	}
	for (int i = 0; i < width; i += 8) {
		__m256 before[TARGETS], change[TARGETS] = {0};
		for (int n = 0; n < TARGETS; n++) before[n] = LOAD(out[n] + i);
		for (int w = 0; w < count; w++) {
			__m256 word = LOAD(in[w] + i), moved = word;
			for (int n = 0; n < TARGETS; n++) {
				__m256 delta = _mm256_set1_ps(deltas[w][n]);
				change[n] = _mm256_fmadd_ps(delta, word, change[n]);
				moved = _mm256_fmadd_ps(delta, before[n], moved);
			}
			_mm256_storeu_ps(in[w] + i, moved);
		}
		for (int n = 0; n < TARGETS; n++) _mm256_storeu_ps(out[n] + i, LOAD(out[n] + i) + change[n]);
	}
}
*/
import "C"

import "golang.org/x/sys/cpu"

func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		step = stepAVX2
	}
}

func stepAVX2(m *Model, words []int32, to *targets, rate float32) {
	if m.Width%8 != 0 || len(words) == 0 || len(words) > C.MOST_WORDS || len(to) != C.TARGETS {
		stepPlain(m, words, to, rate)
		return
	}
	C.skipgram_step((*C.float)(&m.In[0]), (*C.float)(&m.Out[0]), C.int(m.Width),
		(*C.int32_t)(&words[0]), C.int(len(words)), (*C.int32_t)(&to[0]), C.float(rate))
}
