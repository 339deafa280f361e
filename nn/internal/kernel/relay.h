// The kernels of relay.go. A message is one AVX2 vector, which processors with AVX-512 run too.
// "All but one" is a sum from the left plus a sum from the right: subtracting a
// loud member from the total would leave only rounding errors.

typedef vec_avx2 message;

#define RELAY static inline __attribute__((target("avx2,fma")))

// logarithm splits x into 2^n m, with m near 1, and takes a series in (m - 1) / (m + 1).
RELAY message logarithm(message x) {
	bits_avx2 n = ((bits_avx2)x - 0x3f3504f3) >> 23;
	message m = (message)((bits_avx2)x - (n << 23)), z = (m - 1) / (m + 1), zz = z * z;
	return __builtin_convertvector(n, message) * 0.69314718f + z * (2 + zz * (2.0f / 3 + zz * (2.0f / 5)));
}

#define OF(floats, at) (*(message *)((floats) + (at)))

RELAY void relay(float *heard, const float *said, const int *group, long length, float *scratch) {
	message *before = (message *)scratch;
	for (const int *end = group + length; group < end; group += 2 + group[0] + group[1]) {
		const int count = group[0], listening = group[1], *members = group + 2, *listeners = members + count;
		message total = (message){0} + 1, after = {0};
		for (int i = 0; i < count; i++) {
			before[i] = total;
			total += OF(said, members[i]);
		}
		if (listening) {
			message news = logarithm(total);
			for (int i = 0; i < listening; i++) OF(heard, listeners[i]) += news;
			continue;
		}
		for (int i = count - 1; i >= 0; i--) {
			OF(heard, members[i]) += logarithm(before[i] + after);
			after += OF(said, members[i]);
		}
	}
}

RELAY void relay_back(float *d_said, const float *d_heard, const float *said, const int *group, long length, float *scratch) {
	for (const int *end = group + length; group < end; group += 2 + group[0] + group[1]) {
		const int count = group[0], listening = group[1], *members = group + 2, *listeners = members + count;
		message *own = (message *)scratch, *later = own + count;
		message total = (message){0} + 1, after = {0}, pull = {0};
		for (int i = 0; i < count; i++) {
			own[i] = total;
			total += OF(said, members[i]);
		}
		if (listening) {
			for (int i = 0; i < listening; i++) pull += OF(d_heard, listeners[i]);
			pull /= total;
			for (int i = 0; i < count; i++) OF(d_said, members[i]) += pull * OF(said, members[i]);
			continue;
		}
		for (int i = count - 1; i >= 0; i--) {
			own[i] = OF(d_heard, members[i]) / (own[i] + after);
			later[i] = pull;
			pull += own[i];
			after += OF(said, members[i]);
		}
		message earlier = {0};
		for (int i = 0; i < count; i++) {
			OF(d_said, members[i]) += (earlier + later[i]) * OF(said, members[i]);
			earlier += own[i];
		}
	}
}
