package solver

// A Diagram is a step of a hint as a picture, in terms that know no game. Draw its parts in the order listed.
type Diagram struct {
	// Entries is what stands on the board before the step. In a Chain it includes what was supposed.
	Entries Fill `json:"-"`
	// Known is what had been proved before the step, beyond the entries. Draw it faintly. Sudoku always
	// lists every candidate; a single that has no Candidates in its Cause can be followed without them.
	Known Layer `json:"known,omitzero"`
	// Supposed is what the step tries out and finds wanting: "a step up from here would close a loop".
	Supposed Layer `json:"supposed,omitzero"`
	// Cause is the pattern that the Reason speaks of. Show it, with Supposed and Arrows, beside the Reason.
	Cause Layer `json:"cause,omitzero"`
	// DeadEnd has the crosses and candidates that a contradiction ends with. Draw them with its Cause, for Known's.
	DeadEnd Layer `json:"dead_end,omitzero"`
	// Arrows are the links of a chain, in the order in which they are followed.
	Arrows []Arrow `json:"arrows,omitempty"`
	// Effect is what the step proves. It gives the Move away, so show it with the Move.
	// For a wrong entry it holds Cells alone: those of the entry to take back.
	Effect Layer `json:"effect,omitzero"`
}

// A Layer is some things to draw in one style. Any part of a Diagram may use any field.
type Layer struct {
	Areas []Area `json:"areas,omitempty"` // rows, columns, boxes, regions and other groups, each to be outlined
	Cells []Cell `json:"cells,omitempty"` // single cells to bring out
	Edges []Edge `json:"edges,omitempty"` // edges to bring out, with the sign that stands on them

	Marks      []Mark `json:"marks,omitempty"`      // digits, symbols and queens, at full size
	Candidates []Mark `json:"candidates,omitempty"` // digits that a cell may still take, as pencil marks
	Struck     []Mark `json:"struck,omitempty"`     // candidates that are ruled out
	Crosses    []Cell `json:"crosses,omitempty"`    // cells that cannot take the queen, or the digit

	Links  []Edge `json:"links,omitempty"`  // the path runs between these two cells
	Closed []Edge `json:"closed,omitempty"` // the path does not

	Paths  [][]Cell `json:"paths,omitempty"`  // a word or its first letters, or a stretch of the path, in order
	Boxes  []Box    `json:"boxes,omitempty"`  // patches
	Claims []Claim  `json:"claims,omitempty"` // cells that are sure to belong to a clue's patch

	StruckPaths [][]Cell `json:"struck_paths,omitempty"` // words that are ruled out
	StruckBoxes []Box    `json:"struck_boxes,omitempty"` // patches that are ruled out
}

// An Area is some cells that a step takes as one.
type Area struct {
	Cells []Cell `json:"cells"`
	// Second asks for the second of two styles, as for the columns that a fish's rows lie in.
	Second bool `json:"second,omitempty"`
}

// A Mark is a value in a cell, numbered as in a Fill's Marks.
type Mark struct {
	Cell  Cell `json:"cell"`
	Value int  `json:"value"`
	// Second asks for the second of two styles: the other colour of a colouring,
	// a fish's fin, or a candidate that a chain makes true.
	Second bool `json:"second,omitempty"`
}

// A Claim gives some cells to the clue in another.
type Claim struct {
	Clue  Cell   `json:"clue"`
	Cells []Cell `json:"cells"`
}

// An Arrow is one link of a chain. An end with several candidates is a group: it is true if one of them is.
type Arrow struct {
	From []Mark `json:"from"`
	To   []Mark `json:"to"`
	// Strong means that if From is false, To is true: a solid arrow, by custom.
	// Otherwise the link is weak, and dashed: if From is true, To is false.
	Strong bool `json:"strong"`
	// Reason says the link in a sentence, for a player who goes along the chain.
	Reason string `json:"reason"`
}
