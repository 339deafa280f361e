// Singles, pointing and claiming.

// place_singles places a row's naked and hidden singles. It sets some bit of dead where the row cannot be filled.
KERNEL void place_singles(vector *row, vector *dead) {
	vector naked[9], placed = {0}, sum = {0};
	UNROLLED for (int col = 0; col < 9; col++) {
		naked[col] = row[col] & (without_lowest(row[col]) == 0);
		placed |= naked[col];
		sum += naked[col];
	}
	*dead |= sum ^ placed; // they differ if a digit is placed twice

	vector once = {0}, twice = {0};
	UNROLLED for (int col = 0; col < 9; col++) {
		row[col] = (row[col] & ~placed) | naked[col];
		twice |= once & row[col];
		once |= row[col];
	}
	*dead |= once ^ ALL_DIGITS;

	// Of two digits that both need a cell, the lower takes it. The next round misses the other.
	UNROLLED for (int col = 0; col < 9; col++) {
		vector hidden = row[col] & ~twice;
		row[col] = (hidden & -hidden) | (row[col] & (hidden == 0));
	}
}

// lock_triads takes the three lines of a band or a stack. A triad is the three cells that a line shares with a box.
// A digit can use one only if the other two lines can then take it in the other two boxes.
KERNEL void lock_triads(vector *first, int to_next_line, int along_line) {
	vector triads[3][3];
	UNROLLED for (int line = 0; line < 3; line++) {
		UNROLLED for (int box = 0; box < 3; box++) {
			vector *cell = first + line * to_next_line + 3 * box * along_line;
			triads[line][box] = cell[0] | cell[along_line] | cell[2 * along_line];
		}
	}
	UNROLLED for (int line = 0; line < 3; line++) {
		vector *second = triads[(line + 1) % 3];
		vector *third = triads[(line + 2) % 3];
		UNROLLED for (int box = 0; box < 3; box++) {
			int left = (box + 1) % 3;
			int right = (box + 2) % 3;
			vector usable = (second[left] & third[right]) | (second[right] & third[left]);
			vector *cell = first + line * to_next_line + 3 * box * along_line;
			cell[0] &= usable;
			cell[along_line] &= usable;
			cell[2 * along_line] &= usable;
		}
	}
}

// An outcome has a bit for each lane that can have no solution, and for each other in which nothing changed.
typedef struct {
	unsigned dead, stable;
} outcome;

// propagate applies each rule once. Digits only ever go, so a board whose cells add up as before has not changed.
KERNEL outcome propagate(boards *b) {
	typedef uint16_t total __attribute__((vector_size(2 * LANES))); // which a sum of all cells fits
	total lost = {0};
	vector dead = {0};
	for (int band = 0; band < 3; band++) {
		for (int row = 3 * band; row < 3 * band + 3; row++) {
			UNROLLED for (int col = 0; col < 9; col++) {
				lost += (total)b->cells[9 * row + col];
			}
			place_singles(b->cells + 9 * row, &dead);
		}
		lock_triads(b->cells + 27 * band, 9, 1);
	}
	for (int stack = 0; stack < 3; stack++) {
		lock_triads(b->cells + 3 * stack, 1, 9);
	}
	UNROLLED for (int cell = 0; cell < CELLS; cell++) {
		lost -= (total)b->cells[cell];
		dead |= b->cells[cell] == 0;
	}
	return (outcome){.dead = lanes_where(dead != 0), .stable = lanes_where(((vector)lost | dead) == 0)};
}
