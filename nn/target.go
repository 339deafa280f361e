package nn

import (
	"fmt"
	"math"
	"slices"

	"puzzle-arena/nn/internal/layer"
)

// A Target is what one head should say of a batch.
type Target struct {
	// Labels has a class for each output position of each example. For a Choice
	// head it has one number an example: position×Classes + class. -1 is ignored.
	Labels []int
	// Allowed lists, for each example of a Choice head, the outputs that compete. The label is one of them.
	Allowed [][]int
	// Values has a number for each output of a Value or Chance head. NaN is ignored.
	Values []float32
	// Sequences has the classes that each example of a Sequence head spells, without blanks.
	Sequences [][]int
}

// count checks a target against the shape of its head's output, and returns how many predictions it scores.
func (t Target) count(kind HeadKind, out layer.Shape) (int, error) {
	switch kind {
	case Value, Chance:
		return t.countValues(out)
	case Sequence:
		return t.countSequences(out)
	default:
		return t.countLabels(kind, out)
	}
}

func (t Target) countSequences(out layer.Shape) (int, error) {
	if len(t.Sequences) != out.N || out.H != 1 {
		return 0, fmt.Errorf("it needs one row of output and %d sequences, not %d and %d",
			out.N, out.H, len(t.Sequences))
	}
	unknown := func(class int) bool { return class <= layer.Blank || class >= out.C }
	for i, sequence := range t.Sequences {
		if slices.ContainsFunc(sequence, unknown) {
			return 0, fmt.Errorf("sequence %d has a class that is not from 1 to %d", i, out.C-1)
		}
	}
	return out.N, nil
}

func (t Target) countValues(out layer.Shape) (int, error) {
	if len(t.Values) != out.Size() {
		return 0, fmt.Errorf("it needs %d values, not %d", out.Size(), len(t.Values))
	}
	count := 0
	for _, v := range t.Values {
		if !math.IsNaN(float64(v)) {
			count++
		}
	}
	return count, nil
}

func (t Target) countLabels(kind HeadKind, out layer.Shape) (int, error) {
	labels := out.Positions()
	classes := out.C
	if kind == Choice {
		labels = out.N
		classes = out.H * out.W * out.C
		if len(t.Allowed) != labels {
			return 0, fmt.Errorf("it needs %d lists of allowed outputs, not %d", labels, len(t.Allowed))
		}
	}
	if len(t.Labels) != labels {
		return 0, fmt.Errorf("its output is %d×%d×%d, so it needs %d labels, not %d",
			out.N, out.H, out.W, labels, len(t.Labels))
	}

	unknown := func(class int) bool { return class < 0 || class >= classes }
	count := 0
	for i, label := range t.Labels {
		if label < 0 {
			continue
		}
		valid := !unknown(label)
		if kind == Choice {
			valid = slices.Contains(t.Allowed[i], label) && !slices.ContainsFunc(t.Allowed[i], unknown)
		}
		if !valid {
			return 0, fmt.Errorf("label %d is %d, which is not among its allowed outputs below %d", i, label, classes)
		}
		count++
	}
	return count, nil
}

// criterion scores the examples from..to of a batch of n.
func (t Target) criterion(head Head, from, to, n int) layer.Criterion {
	labels := t.Labels[from*len(t.Labels)/n : to*len(t.Labels)/n]
	switch head.Kind {
	case Class:
		return layer.Labels{Classes: head.Classes, Labels: labels}
	case Choice:
		return layer.Choices{Classes: head.Classes, Labels: labels, Allowed: t.Allowed[from:to]}
	case Sequence:
		return layer.Sequences{Classes: head.Classes, Sequences: t.Sequences[from:to]}
	default:
		values := t.Values[from*len(t.Values)/n : to*len(t.Values)/n]
		return layer.Values{Classes: head.Classes, Values: values, Logistic: head.Kind == Chance}
	}
}
