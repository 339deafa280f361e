package games

import (
	"errors"
	"fmt"
	"os"
	"slices"
)

// A Method is a way to find an answer.
type Method string

// The methods, as docs/command-line.md defines them.
const (
	Exact   Method = "exact"
	Search  Method = "search"
	Network Method = "network"
	Rules   Method = "rules"
)

var methods = []Method{Exact, Search, Network, Rules}

// A Design is one of the two networks that play the grid games.
type Design string

// The designs, as docs/models.md describes them.
const (
	Loop Design = "loop"
	Conv Design = "conv"
)

// Check returns an error unless the design is one of those, or left open.
func (d Design) Check() error {
	if d != "" && d != Loop && d != Conv {
		return fmt.Errorf("%.40q is not a network; they are loop and conv", d)
	}
	return nil
}

// Options say how to solve. The zero value is what the window does on a paste.
type Options struct {
	Method Method // "" is the game's own: Exact for a grid, Search for a position
	Budget int    // the most states for one problem; 0 is the method's default

	Design    Design // of a grid game's network; "" is that of the Weights, or else Loop
	Untrained bool   // a network of random weights, the control
	Seed      uint64 // of those weights
	Weights   string // a file with a network to use in place of the embedded one

	// Guided solves a grid by any method but Exact; the pipeline supplies it. It is an argument
	// because solver/arena is tested on this package's list, and so cannot lie under it.
	Guided GridSolver
}

// Check returns an error if no problem could be solved with these options.
func (o Options) Check() error {
	if err := o.Design.Check(); err != nil {
		return err
	}
	switch {
	case o.Method != "" && !slices.Contains(methods, o.Method):
		return fmt.Errorf("%.40q is not a method; they are exact, search, network and rules", o.Method)
	case o.Budget < 0:
		return errors.New("a budget cannot be negative")
	case o.Untrained && o.Weights != "":
		return errors.New("a network is either untrained or has weights, not both")
	case (o.Method == Exact || o.Method == Rules) && o.choosesNetwork():
		return fmt.Errorf("the %s method uses no network; choose the search or network method", o.Method)
	case o.Weights == "":
		return nil
	}
	if _, err := os.Stat(o.Weights); err != nil {
		return fmt.Errorf("the weights cannot be read: %w", err)
	}
	return nil
}

func (o Options) choosesNetwork() bool { return o.Untrained || o.Weights != "" || o.Design == Conv }
