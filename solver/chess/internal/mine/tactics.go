package mine

import (
	"puzzle-arena/solver/chess/internal/board"
	"puzzle-arena/solver/chess/internal/eval"
)

func (t *turn) us() board.Side   { return t.before.Turn }
func (t *turn) them() board.Side { return t.before.Turn ^ 1 }

// worth ranks the piece on a square, the king above all.
func worth(p *board.Position, sq board.Square) int {
	if p.Squares[sq] == board.King {
		return 2 * board.PieceValue[board.Queen]
	}
	return board.PieceValue[p.Squares[sq]]
}

// attackers returns a side's pieces that bear on a square.
func attackers(p *board.Position, side board.Side, sq board.Square) board.Bitboard {
	return p.Attackers(sq, p.Occupied()) & p.Sides[side]
}

// targets returns the pieces that the one just moved attacks to some purpose: they are dearer, or unguarded.
func (t *turn) targets() (targets board.Bitboard) {
	p, from := &t.moved, t.move.To()
	attacked := board.Attacks(t.us(), p.Squares[from], from, p.Occupied()) & p.Sides[t.them()] &^ p.Kinds[board.Pawn]
	for ; attacked != 0; attacked = attacked.Rest() {
		sq := attacked.First()
		if worth(p, sq) > worth(p, from) || attackers(p, t.them(), sq) == 0 {
			targets |= board.Only(sq)
		}
	}
	return targets
}

// winsPiece reports whether the next move takes more than a pawn.
func (t *turn) winsPiece() bool { return t.replied.Victim(t.next) > board.Pawn }

// paysOff reports whether the next move wins a piece, promotes or mates.
func (t *turn) paysOff() bool {
	return t.winsPiece() || t.next.Promotion() != board.None || isMate(&t.ended)
}

func (t *turn) isTaken() bool { return t.reply.To() == t.move.To() }

// sacrifices reports whether the solver falls two pawns short of an earlier lead: beyond the next move,
// or by giving the piece just moved for a gain on another square.
func (t *turn) sacrifices(lead int) bool {
	short := lead - 2*board.PieceValue[board.Pawn]
	given := t.isTaken() && t.next.To() != t.reply.To() && eval.Material(&t.replied) <= short
	return given || -eval.Material(&t.ended) <= short
}

func (t *turn) forks() bool {
	targets := t.targets()
	return targets.Count() > 1 && t.next.From() == t.move.To() && targets.Has(t.next.To())
}

func (t *turn) skewers() bool {
	steppedAside := board.Between(t.next.From(), t.next.To()).Has(t.reply.From())
	return t.winsPiece() && steppedAside && t.next.From() == t.move.To() &&
		worth(&t.moved, t.reply.From()) > worth(&t.replied, t.next.To())
}

func (t *turn) discoversCheck() bool {
	return t.moved.Checkers&^board.Only(t.move.To())&t.before.Occupied() != 0
}

func (t *turn) discoversAttack() bool {
	opened := board.Between(t.next.From(), t.next.To()).Has(t.move.From())
	return t.winsPiece() && opened && t.next.From() != t.move.To() && t.next.To() != t.reply.To()
}

// isPinned reports whether a piece of the opponent's shields a dearer one from a cheaper one of ours.
func (t *turn) isPinned(p *board.Position, sq board.Square) bool {
	bare := p.Occupied() &^ board.Only(sq)
	for behind := p.Sides[t.them()]; behind != 0; behind = behind.Rest() {
		shielded := behind.First()
		if worth(p, shielded) <= worth(p, sq) {
			continue
		}
		pinners := p.Attackers(shielded, bare) & p.Sides[t.us()] &^ attackers(p, t.us(), shielded)
		if pinners != 0 && worth(p, pinners.First()) < worth(p, shielded) {
			return true
		}
	}
	return false
}

// winsPinnedPiece reports whether the next move takes a piece that could not leave, or that left only along its pin.
func (t *turn) winsPinnedPiece() bool {
	victim := t.next.To()
	if victim == t.reply.To() {
		victim = t.reply.From()
	}
	return t.winsPiece() && t.moved.Checkers == 0 && t.isPinned(&t.moved, victim)
}

// defiesPinnedGuard reports whether the move is safe only since what guards its square is pinned to the king.
func (t *turn) defiesPinnedGuard() bool {
	guards := attackers(&t.moved, t.them(), t.move.To()) &^ t.moved.Kinds[board.King]
	if guards == 0 || guards&^t.moved.KingBlockers(t.them()) != 0 {
		return false
	}
	for _, reply := range t.moved.Moves(nil) {
		if reply.To() == t.move.To() {
			return false
		}
	}
	return true
}

// deflects reports whether the reply is forced to give up its guard of the next move's square.
func (t *turn) deflects() bool {
	goal := t.next.To()
	forced := t.isTaken() || t.moved.Checkers != 0
	guarded := attackers(&t.moved, t.them(), goal).Has(t.reply.From())
	guards := attackers(&t.ended, t.them(), goal).Has(t.reply.To())
	return forced && guarded && !guards && t.paysOff() && goal != t.reply.To() && !t.skewers() && !t.forks()
}

// attracts reports whether the king or queen is drawn to a square on which the next move attacks it.
func (t *turn) attracts() bool {
	lured := t.reply.To()
	return t.isTaken() && t.replied.Squares[lured] >= board.Queen && !t.winsPiece() &&
		attackers(&t.ended, t.us(), lured).Has(t.next.To())
}

func (t *turn) capturesDefender() bool {
	goal := t.next.To()
	guarded := attackers(&t.before, t.them(), goal).Has(t.move.To())
	return guarded && t.isTaken() && t.winsPiece() && goal != t.reply.To() && t.next.From() != t.move.To() &&
		attackers(&t.ended, t.them(), goal) == 0
}

// traps reports whether the next move takes a piece that was attacked, was free to move, and had no safe square.
func (t *turn) traps() bool {
	victim := t.next.To()
	if victim == t.reply.To() {
		victim = t.reply.From()
	}
	p := &t.moved
	if !t.winsPiece() || p.Checkers != 0 || attackers(p, t.us(), victim) == 0 || t.isPinned(p, victim) {
		return false
	}
	for _, escape := range p.Moves(nil) {
		if escape.From() == victim && p.SEEAtLeast(escape, 0) {
			return false
		}
	}
	return true
}

// isQuiet reports whether the move neither checks, takes, attacks a piece, nor flees from a check.
func (t *turn) isQuiet() bool {
	pawnMove := t.before.Squares[t.move.From()] == board.Pawn
	return t.before.Checkers|t.moved.Checkers == 0 && !t.before.Noisy(t.move) && t.targets() == 0 && !pawnMove
}

func (t *turn) takesHangingPiece() bool {
	return t.before.Victim(t.move) > board.Pawn && attackers(&t.moved, t.them(), t.move.To()) == 0
}

// matesOnBackRank reports whether the mate is along the king's first rank, with its own pieces in front of it.
func (t *turn) matesOnBackRank() bool {
	p := &t.moved
	rank := [2]board.Bitboard{board.Rank1, board.Rank8}[t.them()]
	king := p.King(t.them())
	ahead := board.KingAttacks(king) &^ rank
	return isMate(p) && rank.Has(king) && p.Checkers&rank != 0 && ahead&^p.Sides[t.them()] == 0
}

func (t *turn) smothers() bool {
	p := &t.moved
	return isMate(p) && board.KingAttacks(p.King(t.them()))&^p.Sides[t.them()] == 0
}
