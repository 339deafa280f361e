package policy

import b "puzzle-arena/solver/chess/internal/board"

// Scales that bring the two counts among the features to about the size of a flag.
const (
	materialScale    = 600 // two minor pieces
	pieceCountScale  = 12
	pieceCountCentre = 1.5 // eighteen pieces
)

// A moveEncoder writes one move's features, in order, over zeros. The order is that of the trained weights.
type moveEncoder struct {
	*view
	out []float32

	from, to b.Square
	kind     b.Kind // of the piece once it has moved
	// The board after the move. Our pieces are those besides the one that moves.
	ours, theirs, occupied b.Bitboard
	newAttacks             b.Bitboard // of the piece from its new square
}

// writeMove describes the lines that a move opens and what its piece bears on from its
// new square. A convolution sees one square far, and would need many layers to find these.
func (v *view) writeMove(out []float32, m b.Move) {
	from, to := m.From(), m.To()
	e := moveEncoder{
		view:     v,
		out:      out,
		from:     from,
		to:       to,
		kind:     max(v.Squares[from], m.Promotion()),
		ours:     v.Sides[v.us] &^ b.Only(from),
		theirs:   v.Sides[v.them] &^ b.Only(to),
		occupied: v.Occupied()&^b.Only(from) | b.Only(to),
	}
	e.newAttacks = b.Attacks(v.us, e.kind, to, e.occupied)

	e.writePieces(m)
	defenders := e.writeExchange()
	discovered := e.writeTactics()
	e.writeOverloads(defenders)
	e.writeKingRing(discovered)
	e.writePosition()
}

func (e *moveEncoder) number(x float32) {
	e.out[0] = x
	e.out = e.out[1:]
}

func (e *moveEncoder) flag(condition bool) {
	if condition {
		e.out[0] = 1
	}
	e.out = e.out[1:]
}

// kinds flags each kind, from the pawn up to last, that stands on some of the squares.
func (e *moveEncoder) kinds(squares b.Bitboard, last b.Kind) {
	for set := squares & e.Occupied(); set != 0; set = set.Rest() {
		kind := e.Squares[set.First()]
		if kind <= last {
			e.out[kind-1] = 1
		}
	}
	e.out = e.out[last:]
}

// writePieces says what moves, what it takes and what it becomes.
func (e *moveEncoder) writePieces(m b.Move) {
	e.kinds(b.Only(e.from), b.King)
	e.kinds(b.Only(e.to), b.Queen)
	for kind := b.Knight; kind <= b.Queen; kind++ {
		e.flag(m.Promotion() == kind)
	}
	e.flag(e.Victim(m) != b.None)
}

// writeExchange says who meets on the square reached, and returns the enemy's pieces that could take there.
func (e *moveEncoder) writeExchange() (defenders b.Bitboard) {
	attackers := e.Attackers(e.to, e.occupied)
	defenders = attackers & e.theirs
	supporters := attackers & e.ours
	xrays := e.Attackers(e.to, e.occupied&^attackers) &^ attackers

	e.kinds(defenders, b.King)
	e.kinds(supporters, b.King)
	e.flag(defenders.Rest() != 0)
	e.flag(supporters.Rest() != 0)
	e.flag(defenders&^e.kingBlockers[e.them] == 0) // none, or all pinned
	e.flag(xrays&e.theirs != 0)
	e.flag(xrays&e.ours != 0)
	return defenders
}

// writeTactics finds forks, pins, skewers and discovered attacks, and returns the squares of the last.
func (e *moveEncoder) writeTactics() (discovered b.Bitboard) {
	targets := e.newAttacks & e.theirs
	behindTargets := b.Attacks(e.us, e.kind, e.to, e.occupied&^targets) &^ e.newAttacks
	sliders := e.ours & (e.Kinds[b.Bishop] | e.Kinds[b.Rook] | e.Kinds[b.Queen])
	for set := e.Attackers(e.from, e.occupied) & sliders; set != 0; set = set.Rest() {
		sq := set.First()
		discovered |= b.Attacks(e.us, e.Squares[sq], sq, e.occupied) &^ e.attacksFrom[sq]
	}

	e.kinds(targets, b.King)
	e.kinds(targets&^e.attacks[e.them][b.None], b.Queen) // undefended
	e.kinds(behindTargets&e.theirs, b.King)
	e.kinds(discovered&e.theirs, b.King)
	e.flag((targets &^ e.Kinds[b.Pawn]).Rest() != 0) // a fork
	return discovered
}

// writeOverloads says what is left unguarded by the piece taken, by those that could take back, and by the mover.
func (e *moveEncoder) writeOverloads(defenders b.Bitboard) {
	ourAttacks, theirAttacks := &e.attacks[e.us], &e.attacks[e.them]
	var byDefenders b.Bitboard
	for set := defenders; set != 0; set = set.Rest() {
		byDefenders |= e.attacksFrom[set.First()]
	}
	guardedOnce := ourAttacks[b.None] & theirAttacks[b.None] &^ e.attackedTwice[e.them] &^ b.Only(e.to)
	byDefenders &= guardedOnce
	byVictim := e.attacksFrom[e.to] & guardedOnce
	checksFrom := &e.checks[e.them].From
	heavyChecks := ourAttacks[b.Queen]&checksFrom[b.Queen] | ourAttacks[b.Rook]&checksFrom[b.Rook]
	abandoned := e.attacksFrom[e.from] &^ e.newAttacks &^ e.attackedTwice[e.us]

	e.kinds(byVictim&e.theirs, b.Queen)
	e.kinds(byDefenders&e.theirs, b.Queen)
	e.flag(byVictim&heavyChecks != 0)
	e.flag(byDefenders&heavyChecks != 0)
	e.flag(abandoned&e.ours&theirAttacks[b.None] != 0)
}

// writeKingRing says which squares round the enemy king are open to it, and which the move bears on.
func (e *moveEncoder) writeKingRing(discovered b.Bitboard) {
	const ringSize = 8
	king := e.King(e.them)
	ring := b.KingAttacks(king)
	stillAttacked := e.attacks[e.us][b.None] &^ (e.attacksFrom[e.from] &^ e.attackedTwice[e.us])
	flights := ring &^ (e.theirs | stillAttacked)
	covered := b.Attacks(e.us, e.kind, e.to, e.occupied&^b.Only(king)) | discovered
	for set := ring; set != 0; set = set.Rest() {
		sq := set.First()
		place := placeInRing(sq^e.flip, king^e.flip)
		e.out[place] = float32(flights >> sq & 1)
		e.out[ringSize+place] = float32(covered >> sq & 1)
	}
	e.out = e.out[2*ringSize:]

	interpositions := e.Pieces(e.them, b.Pawn).Forward(e.them)
	for kind := b.Knight; kind <= b.Queen; kind++ {
		interpositions |= e.attacks[e.them][kind]
	}
	e.flag(b.Between(e.to, king)&interpositions != 0)
	e.flag(ring.Has(e.to))
	e.flag(e.newAttacks&ring&e.attacks[e.us][b.None] != 0)
}

// placeInRing numbers the eight squares round a centre, rank by rank.
func placeInRing(sq, centre b.Square) uint8 {
	const centrePlace = 4
	place := 3*(1+sq/8-centre/8) + 1 + sq%8 - centre%8
	if place > centrePlace {
		place--
	}
	return place
}

// writePosition describes the position as a whole.
func (e *moveEncoder) writePosition() {
	attacked := e.attacks[e.them][b.None]
	hanging := e.NonPawns(e.us) & attacked &^ e.attacks[e.us][b.None]
	e.flag(e.Checkers != 0)
	e.flag(attacked.Has(e.from))
	e.flag(e.NonPawns(e.them) == 0)
	e.flag(hanging&^b.Only(e.from) != 0)
	e.number(float32(e.material) / materialScale)
	e.number(float32(e.Occupied().Count())/pieceCountScale - pieceCountCentre)
}
