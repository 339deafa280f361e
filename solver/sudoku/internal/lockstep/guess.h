// The choice of a cell to guess in.

// A cell's merits are packed into one number, so that the greatest is the best. From the top: 3 for two digits left,
// 2 for three and 1 for more; the open cells that it sees; and its own number.
enum { RANK_SHIFT = 12, PEERS_SHIFT = 7, CELL_MASK = (1 << PEERS_SHIFT) - 1 };

// busiest_cells finds in each lane the cell that, of those with the fewest digits, sees the most open cells.
// It gives -1 for a full board.
KERNEL vector busiest_cells(const boards *b) {
	vector ranks[9][9];
	vector across[9][3], down[3][9]; // the open cells of each triad
	for (int band = 0; band < 3; band++) {
		UNROLLED for (int box = 0; box < 3; box++) {
			vector open[3][3];
			UNROLLED for (int i = 0; i < 9; i++) {
				int row = 3 * band + i / 3;
				int col = 3 * box + i % 3;
				vector after_one = without_lowest(b->cells[9 * row + col]);
				vector after_two = without_lowest(after_one);
				vector is_open = after_one > 0;
				ranks[row][col] = (is_open & 3) + (after_two > 0) + (without_lowest(after_two) > 0);
				open[i / 3][i % 3] = is_open;
			}
			UNROLLED for (int i = 0; i < 3; i++) {
				across[3 * band + i][box] = -(open[i][0] + open[i][1] + open[i][2]);
				down[band][3 * box + i] = -(open[0][i] + open[1][i] + open[2][i]);
			}
		}
	}

	vector best = {0};
	UNROLLED for (int band = 0; band < 3; band++) {
		UNROLLED for (int box = 0; box < 3; box++) {
			vector in_box = across[3 * band][box] + across[3 * band + 1][box] + across[3 * band + 2][box];
			UNROLLED for (int i = 0; i < 9; i++) {
				int row = 3 * band + i / 3;
				int col = 3 * box + i % 3;
				vector in_row = across[row][(box + 1) % 3] + across[row][(box + 2) % 3];
				vector in_column = down[(band + 1) % 3][col] + down[(band + 2) % 3][col];
				vector peers = in_box + in_row + in_column;
				best = greater(best, ranks[row][col] << RANK_SHIFT | peers << PEERS_SHIFT | (int16_t)(9 * row + col));
			}
		}
	}
	return (best & CELL_MASK) | (best >> RANK_SHIFT == 0);
}
