package eval

import b "puzzle-arena/solver/chess/internal/board"

const (
	fullPhase = 24 // of the pieces at the start
	fullScale = 16
	maxScore  = 20_000
)

// Material counts the pieces alone, for the side to move.
func Material(p *b.Position) (score int) {
	for kind := b.Pawn; kind < b.King; kind++ {
		score += b.Worth[kind] * (p.Pieces(p.Turn, kind).Count() - p.Pieces(p.Turn^1, kind).Count())
	}
	return score
}

// Evaluate returns a position's score for the side to move.
func (w *Weights) Evaluate(p *b.Position) int {
	j := judge{weights: w}
	return j.evaluate(p)
}

// A Trace takes an evaluation apart for learning: the score is Fixed, plus each term's
// count times the sum of its middlegame weight times Middle and its ending weight times Ending.
type Trace struct {
	Counts         [Terms]int16
	Middle, Ending float32
	Fixed          int
}

// Trace evaluates a position and records how.
func (w *Weights) Trace(p *b.Position) *Trace {
	j := judge{weights: w, trace: new(Trace)}
	j.evaluate(p)
	return j.trace
}

// An army is one side's pieces and what they attack.
type army struct {
	pieces  [b.King + 1]b.Set // [None] holds all of them
	attacks [b.King + 1]b.Set // likewise
	twice   b.Set             // attacked by two pieces or more
	king    b.Square
}

// mirror turns the board over, so that every term is written once, for a side that plays up the board.
func (a *army) mirror() {
	for kind := range a.pieces {
		a.pieces[kind], a.attacks[kind] = a.pieces[kind].Mirror(), a.attacks[kind].Mirror()
	}
	a.twice, a.king = a.twice.Mirror(), a.king^56
}

func (a *army) attack(kind b.Kind, squares b.Set) {
	a.twice |= a.attacks[b.None] & squares
	a.attacks[b.None] |= squares
	a.attacks[kind] |= squares
}

// A judge sums the terms of one position.
type judge struct {
	weights *Weights
	trace   *Trace
	sum     pair
	sign    int // 1 while it counts for the side to move, -1 for the other
}

func (j *judge) add(term, count int) {
	j.sum += j.weights[term] * pair(count*j.sign)
	if j.trace != nil {
		j.trace.Counts[term] += int16(count * j.sign)
	}
}

func (j *judge) evaluate(p *b.Position) int {
	var white, black army
	white.muster(p, b.White)
	black.muster(p, b.Black)
	whiteSign := 1 - 2*int(p.Turn)
	turnOver := func() {
		white.mirror()
		black.mirror()
		j.sign = -j.sign
	}
	// The second pass needs both sides' attacks, which the first one gathers.
	j.sign = whiteSign
	j.pieces(&white, &black)
	turnOver()
	j.pieces(&black, &white)
	j.relations(&black, &white)
	turnOver()
	j.relations(&white, &black)
	j.sign = 1
	j.add(tempo, 1)

	middle, ending := j.sum.split()
	phase := min((p.Kinds[b.Knight]|p.Kinds[b.Bishop]).Count()+2*p.Kinds[b.Rook].Count()+4*p.Kinds[b.Queen].Count(), fullPhase)
	score := (middle*phase + ending*(fullPhase-phase)) / fullPhase
	leader, sign := p.Turn, 1
	if score < 0 {
		leader, sign = leader^1, -1
	}
	scale, fixed := winnable(p, leader), sign*cornering(p, leader)
	if j.trace != nil {
		unit := float32(scale) / (fullScale * fullPhase)
		j.trace.Middle, j.trace.Ending, j.trace.Fixed = unit*float32(phase), unit*float32(fullPhase-phase), fixed
	}
	return min(max(score*scale/fullScale+fixed, -maxScore), maxScore)
}

func (a *army) muster(p *b.Position, side b.Side) {
	a.pieces[b.None], a.king = p.Sides[side], p.King(side)
	for kind := b.Pawn; kind <= b.King; kind++ {
		a.pieces[kind] = p.Pieces(side, kind)
	}
	ahead := a.pieces[b.Pawn].Forward(side)
	a.attack(b.Pawn, ahead&^b.FileA>>1)
	a.attack(b.Pawn, ahead&^b.FileH<<1)
	a.attack(b.King, b.KingAttacks(a.king))
}

// relations counts the terms that depend on what both sides attack.
func (j *judge) relations(us, them *army) {
	j.pawns(us, them)
	j.passedPawns(us, them)
	j.kingAttack(us, them)
	j.threats(us, them)
	if them.pieces[b.Queen]|them.pieces[b.Rook] != 0 {
		j.kingCover(us, them)
	}
}

func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func distance(from, to b.Square) int {
	files, ranks := int(from%8)-int(to%8), int(from/8)-int(to/8)
	return max(files, -files, ranks, -ranks)
}

// above and below return the squares on the files of s that lie beyond it.
func above(s b.Set) b.Set {
	s |= s << 8
	s |= s << 16
	return (s | s<<32) << 8
}

func below(s b.Set) b.Set {
	s |= s >> 8
	s |= s >> 16
	return (s | s>>32) >> 8
}
