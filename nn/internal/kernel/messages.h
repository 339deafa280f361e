// The kernels of messages.go. Only kernels.h includes this file.
//
// The floats of a message do not mix, so a message wider than a vector is taken a vector at a time.
// "All but one" is a sum from the left plus a sum from the right: subtracting a
// large member from the total would leave only rounding errors.

// log splits x into 2^n m, with m near 1, and takes a series in (m - 1) / (m + 1).
INLINE vec NAME(log)(vec x) {
	const int sqrt_half_bits = 0x3f3504f3; // puts m between √½ and √2
	const int mantissa_bits = 23;
	const float ln2 = 0.69314718f;

	bits n = ((bits)x - sqrt_half_bits) >> mantissa_bits;
	vec m = (vec)((bits)x - (n << mantissa_bits));
	vec z = (m - 1) / (m + 1);
	vec zz = z * z;
	return __builtin_convertvector(n, vec) * ln2 + z * (2 + zz * (2.0f / 3 + zz * (2.0f / 5)));
}

// prefix_sums returns 1 + all that the members send, and writes 1 + what those before each one send.
INLINE vec NAME(prefix_sums)(vec *before, const float *sent, const int *members, int count) {
	vec total = (vec){0} + 1;
	for (int i = 0; i < count; i++) {
		before[i] = total;
		total += AT(sent + members[i]);
	}
	return total;
}

INLINE void NAME(pass_in_group)(float *received, const float *sent, const int *members, int count,
                                int listener_count, vec *before) {
	vec total = NAME(prefix_sums)(before, sent, members, count);
	if (listener_count > 0) {
		const int *listeners = members + count;
		vec message = NAME(log)(total);
		for (int i = 0; i < listener_count; i++) {
			AT(received + listeners[i]) += message;
		}
		return;
	}

	vec after = {0};
	for (int i = count - 1; i >= 0; i--) {
		AT(received + members[i]) += NAME(log)(before[i] + after);
		after += AT(sent + members[i]);
	}
}

INLINE void NAME(pass_in_group_backward)(float *d_sent, const float *d_received, const float *sent,
                                         const int *members, int count, int listener_count, vec *before) {
	vec total = NAME(prefix_sums)(before, sent, members, count);
	if (listener_count > 0) {
		const int *listeners = members + count;
		vec d_total = {0};
		for (int i = 0; i < listener_count; i++) {
			d_total += AT(d_received + listeners[i]);
		}
		d_total /= total;
		for (int i = 0; i < count; i++) {
			AT(d_sent + members[i]) += d_total * AT(sent + members[i]);
		}
		return;
	}

	vec *d_own = before;           // the gradient of each member's sum of the others takes its prefix's place
	vec *d_later = before + count; // for each member, the sum of d_own over those after it
	vec after = {0};
	vec d_after = {0};
	for (int i = count - 1; i >= 0; i--) {
		d_own[i] = AT(d_received + members[i]) / (before[i] + after);
		d_later[i] = d_after;
		d_after += d_own[i];
		after += AT(sent + members[i]);
	}

	vec d_earlier = {0};
	for (int i = 0; i < count; i++) {
		AT(d_sent + members[i]) += (d_earlier + d_later[i]) * AT(sent + members[i]);
		d_earlier += d_own[i];
	}
}

KERNEL void NAME(pass_messages)(float *received, const float *sent, const int *groups, ptrdiff_t length,
                                float *scratch) {
	const int *end = groups + length;
	while (groups < end) {
		int count = groups[0];
		int listener_count = groups[1];
		const int *members = groups + 2;
		UNROLLED for (int k = 0; k < MESSAGE; k += LANES) {
			NAME(pass_in_group)(received + k, sent + k, members, count, listener_count, (vec *)scratch);
		}
		groups = members + count + listener_count;
	}
}

KERNEL void NAME(pass_messages_backward)(float *d_sent, const float *d_received, const float *sent,
                                         const int *groups, ptrdiff_t length, float *scratch) {
	const int *end = groups + length;
	while (groups < end) {
		int count = groups[0];
		int listener_count = groups[1];
		const int *members = groups + 2;
		UNROLLED for (int k = 0; k < MESSAGE; k += LANES) {
			NAME(pass_in_group_backward)(d_sent + k, d_received + k, sent + k, members, count, listener_count,
			                             (vec *)scratch);
		}
		groups = members + count + listener_count;
	}
}
