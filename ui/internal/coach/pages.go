package coach

import (
	"fmt"
	"slices"
	"strings"

	"puzzle-arena/internal/say"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/kit"
)

// A page is what one press of the button shows.
type page struct {
	part part
	tone kit.Tone

	title   string // the technique
	counter string // "Step 1 of 3", if there are several
	story   string // where to look, and why
	move    string // the conclusion
	lesson  string
	light   Light

	button string
	after  *solver.Fill  // the entries, if this page changes them
	proved *solver.Proof // to be kept once this page has been seen
	links  []page        // of a chain of arrows, for a player who asks to go along it
}

// A part is the kind of a page.
type part int

const (
	remark part = iota
	where
	why
	following // a step from a supposition, or a link of a chain
	piece     // of a move that is given away a little at a time
	conclusion
	leap // several moves at once
)

// A teller turns the steps of a hint into pages.
type teller struct {
	entries    solver.Fill // as the pages so far leave them
	candidates bool        // once they have been needed, they stay on show
}

// pagesOf lists the pages of a hint that was asked for by a request.
func pagesOf(hint solver.Hint, request solver.Request) []page {
	steps := hint.Steps()
	t := teller{entries: request.Entries}
	t.candidates = len(request.Proved.Dropped) > 0 || slices.ContainsFunc(steps, needsCandidates)
	var pages []page
	for i, step := range steps {
		told := t.tell(step)
		switch {
		case i == 0:
		case i < len(steps)-1 && step.Level == solver.Easy:
			told = told[len(told)-1:] // a plain step on the way takes one press
		default:
			told = told[1:] // the player is under way, and where to look comes with why
		}
		if len(steps) > 1 {
			for j := range told {
				told[j].counter = fmt.Sprintf("Step %d of %d", i+1, len(steps))
			}
		}
		told[len(told)-1].proved = &step.Proved
		pages = append(pages, told...)
	}

	pages[len(pages)-1].button = "Next hint"
	if len(hint.Pieces) == 0 {
		pages[len(pages)-2].button = "Show the move"
	}
	return pages
}

// tell lists the pages of one step: where, why, and the conclusion.
func (t *teller) tell(step solver.Hint) []page {
	base := page{tone: kit.Coaching, title: say.Capital(step.Rule), lesson: step.Lesson}
	if step.Mistake {
		base.tone = kit.Gentle
	}
	if step.Mistakes > 1 {
		base.title = fmt.Sprintf("The plainest of %d wrong entries", step.Mistakes)
	}

	look := base
	look.part = where
	look.story = step.Where
	look.light = t.light(step, solver.Diagram{Known: step.Diagram.Known})
	look.light.Look = step.Look
	look.button = "Why?"

	reason := base
	reason.part = why
	reason.story = step.Where + " " + step.Reason
	reason.light = t.light(step, step.Diagram)
	reason.light.Diagram.Effect = solver.Layer{}
	reason.button = "And so?"
	reason.links = linkPages(reason, step.Diagram.Arrows)

	pages := []page{look, reason}
	if len(step.Chain) > 0 {
		pages = append(pages[:1], t.chainPages(reason, step)...)
	}
	if len(step.Pieces) > 0 {
		pages[len(pages)-1].button = "First letter"
		for _, letter := range step.Pieces[:len(step.Pieces)-1] {
			next := t.conclude(reason, letter)
			next.part = piece
			next.button = "Next letter"
			pages = append(pages, next)
		}
	}
	return append(pages, t.conclude(reason, step))
}

func (t *teller) light(step solver.Hint, diagram solver.Diagram) Light {
	if !t.candidates {
		diagram.Known.Candidates = nil
	}
	return Light{Diagram: diagram, Numbered: step.Numbered || slices.ContainsFunc(step.Chain, isNumbered)}
}

func isNumbered(step solver.Hint) bool { return step.Numbered }

// conclude adds a step's conclusion to the page of its reason.
func (t *teller) conclude(reason page, step solver.Hint) page {
	diagram := step.Diagram
	diagram.Supposed = solver.Layer{Links: diagram.Supposed.Links} // the effect stands where the rest did
	if len(step.Chain) > 0 {
		diagram.Cause = solver.Layer{} // the dead end went with the supposition
	}
	p := reason
	p.part = conclusion
	p.move = step.Move
	p.light = t.light(step, diagram)
	p.button = "Next step"
	p.links = nil
	if len(t.entries.Differences(step.After)) > 0 {
		t.entries = step.After
		p.after = &step.After
	}
	return p
}

// chainPages follows a supposition to its dead end. All that hangs on it stays drawn as supposed.
func (t *teller) chainPages(reason page, step solver.Hint) []page {
	reason.light.Diagram.Cause = solver.Layer{}
	reason.button = "Show me"
	pages := []page{reason}

	supposed := step.Diagram.Supposed
	for i, link := range step.Chain {
		p := reason
		p.part = following
		p.story = fmt.Sprintf("Supposing so, %d of %d. %s %s", i+1, len(step.Chain), link.Where, link.Reason)
		p.move = link.Move
		p.lesson = ""
		p.button = "And then?"
		diagram := link.Diagram
		diagram.Supposed = supposed
		p.light = t.light(step, diagram)
		pages = append(pages, p)
		supposed = joined(supposed, link.Diagram.Effect)
	}

	end := reason
	end.part = following
	end.button = "And so?"
	known := step.Chain[len(step.Chain)-1].Diagram.Known
	known.Crosses = step.Diagram.DeadEnd.Crosses
	known.Candidates = step.Diagram.DeadEnd.Candidates
	end.light = t.light(step, solver.Diagram{Known: known, Supposed: supposed, Cause: step.Diagram.Cause})
	return append(pages, end)
}

// linkPages goes along a chain's arrows, drawing one more on each page.
func linkPages(reason page, arrows []solver.Arrow) []page {
	var pages []page
	for i, arrow := range arrows {
		p := reason
		p.part = following
		p.story = fmt.Sprintf("Link %d of %d. %s", i+1, len(arrows), arrow.Reason)
		p.lesson = "A dashed arrow is a weak link: its two ends cannot both be true."
		if arrow.Strong {
			p.lesson = "A solid arrow is a strong link: its two ends cannot both be false."
		}
		p.light.Diagram.Arrows = arrows[:i+1]
		p.light.Numbered = true
		if i < len(arrows)-1 {
			p.button = "Next link"
		}
		pages = append(pages, p)
	}
	return pages
}

// checkPages says how many entries are wrong, and goes on to the plainest if asked.
func checkPages(hint solver.Hint, request solver.Request) []page {
	verdict := page{tone: kit.Good, title: "Check", story: "Everything entered so far is right.", button: "Hint"}
	if request.Entries.IsEmpty() {
		verdict.tone = kit.Info
		verdict.story = "Nothing is entered yet, so there is nothing to check."
	}
	if !hint.Mistake {
		return []page{verdict}
	}

	verdict.tone = kit.Gentle
	verdict.button = "Where?"
	verdict.story = "One of your entries is wrong."
	if hint.Mistakes > 1 {
		verdict.story = fmt.Sprintf("%d of your entries are wrong.", hint.Mistakes)
	}
	return append([]page{verdict}, pagesOf(hint, request)...)
}

// leapPages shows at once all the moves of a hint that leads a path on to a number.
func leapPages(hint solver.Hint, request solver.Request) []page {
	if hint.Mistake {
		return pagesOf(hint, request)
	}
	var effect solver.Layer
	var rules []string
	for _, step := range hint.Steps() {
		effect.Paths = append(effect.Paths, step.Diagram.Effect.Paths...)
		if !slices.Contains(rules, step.Rule) {
			rules = append(rules, step.Rule)
		}
	}
	steps := say.Count(len(hint.Steps()), "step")
	return []page{{
		part:   leap,
		tone:   kit.Coaching,
		title:  "On to the next number",
		story:  fmt.Sprintf("That takes %s: %s.", steps, strings.Join(rules, ", ")),
		move:   "Draw the path as marked.",
		light:  Light{Diagram: solver.Diagram{Known: hint.Proved.Known, Effect: effect}},
		button: "Next hint",
		after:  &hint.After,
		proved: &hint.Proved,
	}}
}
