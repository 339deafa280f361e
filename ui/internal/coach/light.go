package coach

import (
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/widgets"
)

// Light is what a board should show of a hint. The zero value puts the lights out.
type Light struct {
	Look     []solver.Cell // where to look
	Lit      []solver.Cell // outlined, for a hint that has no diagram
	Diagram  solver.Diagram
	Numbered bool // rows and columns
}

// Onto adds the light to a scene.
func (l Light) Onto(scene *widgets.Scene) {
	scene.Look = l.Look
	scene.Lit = l.Lit
	scene.Diagram = l.Diagram
	scene.Numbered = l.Numbered
}

// lasting returns the part of what is known that holds whatever the player enters next.
func lasting(known solver.Layer) solver.Layer {
	return solver.Layer{Links: known.Links, Closed: known.Closed, Claims: known.Claims}
}

// needsCandidates reports whether a step cannot be followed without the pencil marks.
func needsCandidates(step solver.Hint) bool {
	d := step.Diagram
	return len(d.Cause.Candidates)+len(d.Effect.Struck) > 0 || slices.ContainsFunc(step.Chain, needsCandidates)
}

// joined returns what has been supposed, with the effect of one more step.
// What that step rules out is left to the next one's Known.
func joined(supposed, effect solver.Layer) solver.Layer {
	supposed.Marks = slices.Concat(supposed.Marks, effect.Marks)
	supposed.Crosses = slices.Concat(supposed.Crosses, effect.Crosses)
	supposed.Links = slices.Concat(supposed.Links, effect.Links)
	supposed.Closed = slices.Concat(supposed.Closed, effect.Closed)
	supposed.Paths = slices.Concat(supposed.Paths, effect.Paths)
	supposed.Boxes = slices.Concat(supposed.Boxes, effect.Boxes)
	return supposed
}
