package policy

import b "puzzle-arena/solver/chess/internal/board"

// A row writes one move's features, in order, over zeros.
type row struct {
	*view
	out []float32
}

func (r *row) number(x float32) { r.out[0], r.out = x, r.out[1:] }

func (r *row) flags(conditions ...bool) {
	for i, condition := range conditions {
		if condition {
			r.out[i] = 1
		}
	}
	r.out = r.out[len(conditions):]
}

// kinds flags each kind, from the pawn up to last, that stands on some of the squares.
func (r *row) kinds(squares b.Bitboard, last b.Kind) {
	for squares &= r.Occupied(); squares != 0; squares = squares.Rest() {
		if kind := r.Squares[squares.First()]; kind <= last {
			r.out[kind-1] = 1
		}
	}
	r.out = r.out[last:]
}

// writeMove describes the lines that a move opens and what its piece bears on from its
// new square. A convolution sees one square far, and would need many layers to find these.
func (v *view) writeMove(out []float32, m b.Move) {
	r := row{v, out}
	from, to := m.From(), m.To()
	kind := max(v.Squares[from], m.Promotion())
	ours, theirs := v.Sides[v.us]&^b.Only(from), v.Sides[v.them]&^b.Only(to)
	occupied := v.Occupied()&^b.Only(from) | b.Only(to)
	king := v.King(v.them)

	r.kinds(b.Only(from), b.King)
	r.kinds(b.Only(to), b.Queen)
	r.flags(m.Promotion() == b.Knight, m.Promotion() == b.Bishop, m.Promotion() == b.Rook, m.Promotion() == b.Queen, v.Victim(m) != b.None)

	// Who meets on the square.
	attackers := v.Attackers(to, occupied)
	guards, backers := attackers&theirs, attackers&ours
	hidden := v.Attackers(to, occupied&^attackers) &^ attackers
	r.kinds(guards, b.King)
	r.kinds(backers, b.King)
	r.flags(guards.Rest() != 0, backers.Rest() != 0, guards&^v.shields[v.them] == 0, hidden&theirs != 0, hidden&ours != 0)

	// Forks, pins, skewers and discoveries.
	reach := b.Attacks(v.us, kind, to, occupied)
	loose := theirs &^ v.attacks[v.them][b.None]
	r.kinds(reach&theirs, b.King)
	r.kinds(reach&loose, b.Queen)
	r.kinds(b.Attacks(v.us, kind, to, occupied&^(reach&theirs))&^reach&theirs, b.King)
	var uncovered b.Bitboard
	for set := v.Attackers(from, occupied) & ours & (v.Kinds[b.Bishop] | v.Kinds[b.Rook] | v.Kinds[b.Queen]); set != 0; set = set.Rest() {
		uncovered |= b.Attacks(v.us, v.Squares[set.First()], set.First(), occupied) &^ v.reach[set.First()]
	}
	r.kinds(uncovered&theirs, b.King)
	r.flags((reach & theirs &^ v.Kinds[b.Pawn]).Rest() != 0)

	// The duties of the piece taken and of those that could take back, and the mover's own.
	var duties b.Bitboard
	for set := guards; set != 0; set = set.Rest() {
		duties |= v.reach[set.First()]
	}
	strained := v.attacks[v.us][b.None] & v.attacks[v.them][b.None] &^ v.twice[v.them] &^ b.Only(to)
	checking := v.attacks[v.us][b.Queen]&v.checks[v.them].From[b.Queen] | v.attacks[v.us][b.Rook]&v.checks[v.them].From[b.Rook]
	r.kinds(v.reach[to]&strained&theirs, b.Queen)
	r.kinds(duties&strained&theirs, b.Queen)
	r.flags(v.reach[to]&strained&checking != 0, duties&strained&checking != 0)
	r.flags(v.reach[from]&^reach&ours&v.attacks[v.them][b.None]&^v.twice[v.us] != 0)

	// The squares round the enemy king: which are open to it, and which the piece bears on.
	open := b.KingAttacks(king) &^ (theirs | v.attacks[v.us][b.None]&^(v.reach[from]&^v.twice[v.us]))
	covered := b.Attacks(v.us, kind, to, occupied&^b.Only(king)) | uncovered
	for around := b.KingAttacks(king); around != 0; around = around.Rest() {
		sq, centre := around.First()^v.flip, king^v.flip
		place := 3*(1+sq/8-centre/8) + 1 + sq%8 - centre%8
		place -= place / 5 // the king's own square has none
		r.out[place], r.out[8+place] = float32(open>>around.First()&1), float32(covered>>around.First()&1)
	}
	r.out = r.out[16:]
	blockers := v.attacks[v.them][b.Knight] | v.attacks[v.them][b.Bishop] | v.attacks[v.them][b.Rook] | v.attacks[v.them][b.Queen] |
		v.Pieces(v.them, b.Pawn).Forward(v.them)
	r.flags(b.Between(to, king)&blockers != 0, b.KingAttacks(king).Has(to), reach&b.KingAttacks(king)&v.attacks[v.us][b.None] != 0)

	// The position as a whole.
	r.flags(v.Checkers != 0, v.attacks[v.them][b.None].Has(from), v.NonPawns(v.them) == 0)
	r.flags(v.NonPawns(v.us)&^b.Only(from)&v.attacks[v.them][b.None]&^v.attacks[v.us][b.None] != 0)
	r.number(float32(v.lead) / 600)
	r.number(float32(v.Occupied().Count())/12 - 1.5)
}
