package duel

import "math"

// A Tally counts games for a match's first player.
type Tally struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

func (t Tally) with(round Round) Tally {
	winner, won := round.Game.Outcome().Winner()
	switch {
	case !won:
		t.Draws++
	case winner == round.Side:
		t.Wins++
	default:
		t.Losses++
	}
	return t
}

// Games returns the number of games counted.
func (t Tally) Games() int { return t.Wins + t.Draws + t.Losses }

// Share returns the part of the points won, from 0 to 1.
func (t Tally) Share() float64 {
	points := float64(t.Wins) + float64(t.Draws)/2
	return points / float64(max(t.Games(), 1))
}

// Elo returns the difference in rating that the tally suggests, and the margin of
// its 95% interval. It reports false if one player took every point.
func (t Tally) Elo() (difference, margin float64, known bool) {
	const (
		eloScale = 400  // the lead that makes the odds ten to one
		z95      = 1.96 // the standard deviations that hold 95% of a normal distribution
	)
	share := t.Share()
	if share == 0 || share == 1 {
		return 0, 0, false
	}
	difference = eloScale * math.Log10(share/(1-share))

	games := float64(t.Games())
	variance := (float64(t.Wins)+float64(t.Draws)/4)/games - share*share
	eloPerShare := eloScale / math.Ln10 / (share * (1 - share))
	margin = z95 * math.Sqrt(variance/games) * eloPerShare
	return difference, margin, true
}
