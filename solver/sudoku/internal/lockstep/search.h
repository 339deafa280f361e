// The search, which keeps as many lanes busy as it has branches.

#include "lanes.h"
#include "propagate.h"
#include "guess.h"

// Only a board with very few givens keeps more branches waiting.
enum { MOST_WAITING = 256, ALL_LANES = (1 << LANES) - 1 };

typedef struct {
	boards boards;
	unsigned busy; // the lanes that hold a branch
	int waiting;
	int16_t stack[MOST_WAITING][CELLS]; // the branches for which no lane was free
} search;

KERNEL int lowest(unsigned bits) { return __builtin_ctz(bits); }

KERNEL int take_free_lane(search *s) {
	int lane = lowest(~s->busy);
	s->busy |= 1 << lane;
	return lane;
}

// branch gives a cell its lowest digit, and starts another branch without it.
KERNEL void branch(search *s, int lane, int cell) {
	int16_t(*lanes)[LANES] = s->boards.lanes;
	int16_t digits = lanes[cell][lane];
	lanes[cell][lane] = digits & (digits - 1);
	if (s->busy == ALL_LANES) {
		int16_t *copy = s->stack[s->waiting++];
		UNROLLED for (int i = 0; i < CELLS; i++) {
			copy[i] = lanes[i][lane];
		}
	} else {
		int other = take_free_lane(s);
		UNROLLED for (int i = 0; i < CELLS; i++) {
			lanes[i][other] = lanes[i][lane];
		}
	}
	lanes[cell][lane] = digits & -digits;
}

KERNEL void resume_waiting(search *s) {
	while (s->waiting > 0 && s->busy != ALL_LANES) {
		const int16_t *board = s->stack[--s->waiting];
		int lane = take_free_lane(s);
		UNROLLED for (int i = 0; i < CELLS; i++) {
			s->boards.lanes[i][lane] = board[i];
		}
	}
}

// A result is not finished if there were several solutions, or too many guesses.
typedef struct {
	bool finished, solved;
	int guesses;
	uint8_t solution[CELLS];
} result;

// advance guesses in a stable lane, or takes its solution. It returns false if the search must give up.
KERNEL bool advance(search *s, result *r, int lane, int busiest_cell) {
	if (busiest_cell >= 0) {
		if (s->waiting == MOST_WAITING) {
			return false;
		}
		r->guesses++;
		branch(s, lane, busiest_cell);
		return true;
	}
	if (r->solved) {
		return false;
	}
	r->solved = true;
	for (int cell = 0; cell < CELLS; cell++) {
		r->solution[cell] = 1 + lowest(s->boards.lanes[cell][lane]);
	}
	s->busy &= ~(1 << lane);
	return true;
}

static WITH_VECTORS result solve(const uint8_t *givens, int most_guesses) {
	search s;
	s.busy = 1;
	s.waiting = 0;
	for (int cell = 0; cell < CELLS; cell++) {
		int16_t digits = givens[cell] ? 1 << (givens[cell] - 1) : ALL_DIGITS;
		s.boards.cells[cell] = (vector){0} + digits;
	}

	result r = {0};
	while (s.busy) {
		outcome round = propagate(&s.boards);
		unsigned stable = round.stable & s.busy;
		s.busy &= ~round.dead;
		vector busiest = stable ? busiest_cells(&s.boards) : (vector){0};
		for (; stable; stable &= stable - 1) {
			int lane = lowest(stable);
			if (!advance(&s, &r, lane, busiest[lane]) || r.guesses > most_guesses) {
				return r;
			}
		}
		resume_waiting(&s);
	}
	r.finished = true;
	return r;
}
