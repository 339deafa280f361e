package duel

import (
	"fmt"
	"math"
	"strings"
)

// A Finding is what a review has to say of a bad move, or at the root of the whole game.
type Finding struct {
	Verdict            Verdict
	Better, Refutation string // the ID of each line's first move
	Text               string
}

// verdicts says how each verdict is marked and worded, and the least part of the point that it stands for.
var verdicts = map[Verdict]struct {
	mark      Mark
	one, many string
	loss      float64
}{
	Inaccuracy: {mark: DubiousMark, one: "An inaccuracy", many: "inaccuracies", loss: inaccuracyLoss},
	Mistake:    {mark: MistakeMark, one: "A mistake", many: "mistakes", loss: mistakeLoss},
	Blunder:    {mark: BlunderMark, one: "A blunder", many: "blunders", loss: blunderLoss},
}

// Reviewed reports whether the main line has a review.
func (t *Tree) Reviewed() bool { return t.root.Finding.Text != "" }

// AddReview hangs the remarks on all the moves of the main line on the tree: an evaluation on each, and on a
// bad one a mark, a finding and side lines. It replaces an earlier review's verdicts, and no one else's notes.
func (t *Tree) AddReview(remarks []Remark) {
	if len(remarks) == 0 {
		return
	}
	line := t.MainLine()
	t.root.setScore(remarks[0].Before)
	for _, remark := range remarks {
		t.addRemark(line[remark.Ply+1], remark)
	}

	game := t.Game()
	var sentences []string
	if name := game.Rules().OpeningName(game); name != "" {
		sentences = append(sentences, name+".")
	}
	for _, side := range []Side{First, Second} {
		var own []Remark
		for _, remark := range remarks {
			if line[remark.Ply].Position().Turn() == side {
				own = append(own, remark)
			}
		}
		if own != nil {
			const form = "%s: accuracy %.0f%%, %s."
			sentences = append(sentences, fmt.Sprintf(form, game.Rules().Sides[side], accuracy(own, side), tally(own)))
		}
	}
	t.root.Finding = Finding{Text: strings.Join(sentences, " ")}
}

func (t *Tree) addRemark(n *Node, remark Remark) {
	n.setScore(remark.After)
	if n.Judgement() == verdicts[n.Finding.Verdict].mark {
		n.Judge(0)
	}
	n.Finding = Finding{}
	if remark.Verdict == "" {
		return
	}
	if n.Judgement() == 0 {
		n.Judge(verdicts[remark.Verdict].mark)
	}

	better := telling(remark.Better, tacticPlies)
	t.addLine(n.parent, better)
	n.Finding = Finding{Verdict: remark.Verdict, Better: better[0].ID}
	text := joinWords(verdicts[remark.Verdict].one+".", remark.Reason)

	refutation := telling(remark.Refutation, tacticPlies-1)
	if len(refutation) > 0 {
		n.Finding.Refutation = refutation[0].ID
		text += " The answer is " + Line(n.Position(), refutation) + "."
		if n.Child(refutation[0]) == nil { // or else the game shows it
			t.addLine(n, refutation)
		}
	}
	n.Finding.Text = text + " Better was " + Line(n.parent.Position(), better) + "."
}

func (t *Tree) addLine(from *Node, line []Move) {
	for _, move := range line {
		from = t.Branch(from, move)
	}
}

// accuracy is the mean worth of a side's moves, in percent. A move that is the engine's choice is worth 100,
// and each tenth of the point that one gives away halves that.
func accuracy(remarks []Remark, side Side) float64 {
	const halvingLoss = 0.1
	sum := 0.0
	for _, remark := range remarks {
		loss := 0.0
		if remark.Better != nil {
			loss = remark.Before.ForFirst(side).Share() - remark.After.ForFirst(side).Share()
		}
		loss = max(loss, verdicts[remark.Verdict].loss)
		sum += math.Exp2(-loss / halvingLoss)
	}
	return 100 * sum / float64(len(remarks))
}

// tally counts bad moves: "1 blunder, 2 inaccuracies".
func tally(remarks []Remark) string {
	counts := map[Verdict]int{}
	for _, remark := range remarks {
		counts[remark.Verdict]++
	}
	var parts []string
	for _, verdict := range []Verdict{Blunder, Mistake, Inaccuracy} {
		if counts[verdict] == 1 {
			parts = append(parts, "1 "+string(verdict))
		} else if counts[verdict] > 1 {
			parts = append(parts, fmt.Sprint(counts[verdict], " ", verdicts[verdict].many))
		}
	}
	if parts == nil {
		return "no mistakes"
	}
	return strings.Join(parts, ", ")
}
