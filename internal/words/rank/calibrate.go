package rank

import "math"

// A Calibration turns a share of the odds into the chance of being right, by Platt's method.
type Calibration struct {
	Slope  float64 `json:"slope"`
	Offset float64 `json:"offset"`
}

// An Outcome is the share that a guess had on an unseen puzzle, and whether it was right.
type Outcome struct {
	Share float64
	Right bool
}

// maxConfidence is as much as a few hundred puzzles can vouch for.
const maxConfidence = 0.99

// Chance estimates how often a guess with that share is right. It never
// exceeds the share, so the chances of one puzzle's guesses add up to 1 at most.
func (c Calibration) Chance(share float64) float64 { return min(c.curve(share), share, maxConfidence) }

func (c Calibration) curve(share float64) float64 {
	return 1 / (1 + math.Exp(-c.Slope*logOdds(share)-c.Offset))
}

func logOdds(share float64) float64 {
	const impossible, certain = 1e-12, 0.9999 // keep the logarithm finite
	share = min(max(share, impossible), certain)
	return math.Log(share / (1 - share))
}

// Calibrate fits the curve by logistic regression.
func Calibrate(outcomes []Outcome) Calibration {
	const (
		steps = 400
		rate  = 0.5
	)
	c := Calibration{Slope: 1}
	for range steps {
		var slope, offset float64
		for _, outcome := range outcomes {
			err := c.curve(outcome.Share)
			if outcome.Right {
				err--
			}
			slope += err * logOdds(outcome.Share)
			offset += err
		}
		c.Slope -= rate * slope / float64(len(outcomes)+1)
		c.Offset -= rate * offset / float64(len(outcomes)+1)
	}
	return c
}
