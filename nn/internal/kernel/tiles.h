// The kernels of tiles.go. Only kernels.h includes this file.

#define POINT_SIDE 5 // PointSide in Go
#define POINTS (POINT_SIDE * POINT_SIDE)

// Each takes the rows of a square and then its columns. The side is a constant once they are inlined.
INLINE void NAME(tile_to_points)(int side, float *points, const float *pixels, const int *places, const float *matrix,
                                 ptrdiff_t width) {
	vec halfway[POINT_SIDE][POINT_SIDE];
	UNROLLED for (int y = 0; y < side; y++) {
		vec row[POINT_SIDE];
		UNROLLED for (int x = 0; x < side; x++) {
			int place = places[y * side + x];
			row[x] = place < 0 ? (vec){0} : AT(pixels + place * width);
		}
		UNROLLED for (int j = 0; j < POINT_SIDE; j++) {
			vec sum = {0};
			UNROLLED for (int x = 0; x < side; x++) {
				sum += matrix[j * side + x] * row[x];
			}
			halfway[y][j] = sum;
		}
	}

	for (int i = 0; i < POINT_SIDE; i++) {
		UNROLLED for (int j = 0; j < POINT_SIDE; j++) {
			vec sum = {0};
			UNROLLED for (int y = 0; y < side; y++) {
				sum += matrix[i * side + y] * halfway[y][j];
			}
			AT(points + (i * POINT_SIDE + j) * width) = sum;
		}
	}
}

INLINE void NAME(tile_from_points)(int side, float *pixels, const float *points, const int *places,
                                   const float *matrix, ptrdiff_t width) {
	vec halfway[POINT_SIDE][POINT_SIDE];
	UNROLLED for (int i = 0; i < POINT_SIDE; i++) {
		UNROLLED for (int x = 0; x < side; x++) {
			vec sum = {0};
			UNROLLED for (int j = 0; j < POINT_SIDE; j++) {
				sum += matrix[j * side + x] * AT(points + (i * POINT_SIDE + j) * width);
			}
			halfway[i][x] = sum;
		}
	}

	for (int y = 0; y < side; y++) {
		UNROLLED for (int x = 0; x < side; x++) {
			int place = places[y * side + x];
			if (place < 0) continue;
			vec sum = AT(pixels + place * width);
			UNROLLED for (int i = 0; i < POINT_SIDE; i++) {
				sum += matrix[i * side + y] * halfway[i][x];
			}
			AT(pixels + place * width) = sum;
		}
	}
}

KERNEL void NAME(to_points)(float *points, const float *pixels, const int *places, ptrdiff_t tiles, int side,
                            const float *matrix, ptrdiff_t width) {
	for (ptrdiff_t t = 0; t < tiles; t++, points += POINTS * width, places += side * side) {
		for (ptrdiff_t k = 0; k < width; k += LANES) {
			if (side == 3) {
				NAME(tile_to_points)(3, points + k, pixels + k, places, matrix, width);
			} else {
				NAME(tile_to_points)(5, points + k, pixels + k, places, matrix, width);
			}
		}
	}
}

KERNEL void NAME(from_points)(float *pixels, const float *points, const int *places, ptrdiff_t tiles, int side,
                              const float *matrix, ptrdiff_t width) {
	for (ptrdiff_t t = 0; t < tiles; t++, points += POINTS * width, places += side * side) {
		for (ptrdiff_t k = 0; k < width; k += LANES) {
			if (side == 3) {
				NAME(tile_from_points)(3, pixels + k, points + k, places, matrix, width);
			} else {
				NAME(tile_from_points)(5, pixels + k, points + k, places, matrix, width);
			}
		}
	}
}
