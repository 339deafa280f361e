package marks

import (
	"slices"
	"strconv"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
)

const (
	noteHeight = 0.2
	notePitch  = 0.29
	// noteRadius is that of the disc behind a candidate of a pattern. Those of neighbours just touch.
	noteRadius = 0.15
)

// notePlace returns where a digit's pencil mark stands.
func (s *Sheet) notePlace(cell solver.Cell, digit int) paint.Point {
	const across = 3
	down := (s.rows + across - 1) / across
	i := digit - 1
	offset := paint.Pt(float64(i%across-1), float64(i/across)-float64(down-1)/2)
	return Center(cell).Add(offset.Mul(notePitch))
}

func (s *Sheet) note(mark solver.Mark, weight paint.Weight, color paint.Color) {
	s.Fill(paint.Text(strconv.Itoa(mark.Value), s.notePlace(mark.Cell, mark.Value), noteHeight, weight), color)
}

// candidates draws a step's pencil marks: the plain ones, a chain's arrows, the pattern, and those struck out.
func (s *Sheet) candidates(d solver.Diagram, fill solver.Fill) {
	filled := make(map[solver.Cell]bool)
	for _, mark := range slices.Concat(d.Supposed.Marks, d.Effect.Marks) {
		filled[mark.Cell] = true
	}
	open := func(marks []solver.Mark) []solver.Mark {
		hidden := func(m solver.Mark) bool { return filled[m.Cell] || fill.Marks[m.Cell] != 0 }
		return slices.DeleteFunc(slices.Clone(marks), hidden)
	}

	for _, mark := range open(d.Known.Candidates) {
		s.note(mark, paint.Regular, s.paper.Mix(s.ink, 0.7))
	}
	pattern := s.pen(cause, fill)
	for _, arrow := range d.Arrows {
		pattern.arrow(arrow)
	}
	for _, mark := range open(d.Cause.Candidates) {
		pattern.candidate(mark)
	}
	for _, mark := range open(d.Supposed.Candidates) {
		s.pen(supposed, fill).candidate(mark)
	}
	for _, mark := range open(d.Supposed.Struck) {
		s.pen(supposed, fill).strike(mark)
	}
	for _, mark := range open(d.Effect.Struck) {
		s.pen(effect, fill).strike(mark)
	}
}

// candidate puts a digit of a pattern on a disc, or in the second style on a square.
func (p pen) candidate(mark solver.Mark) {
	at := p.notePlace(mark.Cell, mark.Value)
	if mark.Second {
		p.Fill(paint.Around(at, notePitch, notePitch).Rounded(0.02), p.second)
	} else {
		p.Fill(paint.Circle(at, noteRadius+0.01), p.color)
	}
	p.note(mark, paint.Bold, p.paper)
}

// strike rings a candidate and draws a line through it, thin enough to leave it legible.
func (p pen) strike(mark solver.Mark) {
	at := p.notePlace(mark.Cell, mark.Value)
	ring := paint.Circle(at, noteRadius+0.01)
	p.Fill(ring, p.paper.Mix(p.denial, 0.16))
	p.Stroke(ring, 0.025, p.denial)
	p.note(mark, paint.Bold, p.ink)
	p.Stroke(paint.Cross(at, noteRadius)[1:], 0.024, p.denial)
}

// arrow draws a link of a chain: solid if it is strong, dashed if weak.
// It bows, so as not to run through the candidates in line with its ends.
func (p pen) arrow(arrow solver.Arrow) {
	const (
		width       = 0.035
		longestHead = 0.17
		headShare   = 0.36 // of a short arrow, whose full head would hide which way it points
	)
	p.group(arrow.From)
	p.group(arrow.To)
	from, to := p.nearestEnds(arrow)
	line := bow(from, to)
	if len(line) < 2 {
		return
	}
	dash := 0.08
	if arrow.Strong {
		dash = 0
	}
	p.Dash(paint.Shape{line}, width, dash, p.ink.Alpha(0.85))

	tip := line[len(line)-1]
	headLength := min(longestHead, headShare*to.Sub(from).Len())
	back := line[len(line)-2].Sub(tip).Unit().Mul(headLength)
	side := back.Left().Mul(0.42)
	p.Fill(paint.Polygon(tip, tip.Add(back).Add(side), tip.Add(back).Sub(side)), p.ink)
}

// nearestEnds returns the places of the two candidates, one at each end of an arrow, that lie closest together.
func (p pen) nearestEnds(arrow solver.Arrow) (from, to paint.Point) {
	found := false
	for _, a := range arrow.From {
		for _, b := range arrow.To {
			start := p.notePlace(a.Cell, a.Value)
			end := p.notePlace(b.Cell, b.Value)
			if !found || end.Sub(start).Len() < to.Sub(from).Len() {
				from, to = start, end
				found = true
			}
		}
	}
	return from, to
}

// group joins the candidates that a chain takes as one.
func (p pen) group(marks []solver.Mark) {
	if len(marks) < 2 {
		return
	}
	var line paint.Line
	for _, mark := range marks {
		line = append(line, p.notePlace(mark.Cell, mark.Value))
	}
	p.Stroke(paint.Shape{line}, 2.6*noteRadius, p.color.Alpha(0.16))
}

// bow returns a curve between two candidates, which stops short of their discs.
func bow(from, to paint.Point) paint.Line {
	const (
		stepsPerCell = 24
		pull         = 0.5 // how far to the side the curve is drawn; it gets half as far
	)
	along := to.Sub(from)
	if along.Len() == 0 {
		return nil
	}
	control := from.Towards(to, 0.5).Add(along.Left().Unit().Mul(pull))
	steps := int(stepsPerCell * (1 + along.Len()))
	var line paint.Line
	for i := range steps {
		t := float64(i) / float64(steps)
		at := from.Towards(control, t).Towards(control.Towards(to, t), t)
		if min(at.Sub(from).Len(), at.Sub(to).Len()) > noteRadius {
			line = append(line, at)
		}
	}
	return line
}
