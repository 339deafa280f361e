package duel

// A Result is who won, as PGN and PDN write it. The zero value is a game that goes on.
type Result string

// The results.
const (
	FirstWon  Result = "1-0"
	SecondWon Result = "0-1"
	Drawn     Result = "1/2-1/2"
)

// A Reason says why a game ended. It follows "White wins" or "Draw".
type Reason string

// The reasons that any game may end for. Its rules add their own.
const (
	Repetition  Reason = "by threefold repetition"
	Resignation Reason = "by resignation"
	Agreement   Reason = "by agreement"
	Timeout     Reason = "on time"
	TimeoutDraw Reason = "on time against insufficient material"
	IllegalMove Reason = "by an illegal move"
	Recorded    Reason = "as recorded" // a file gave the result, and no cause
)

// An Outcome is how a game ended. The zero value is a game that goes on.
type Outcome struct {
	Result Result `json:"result,omitempty"`
	Reason Reason `json:"reason,omitempty"`
}

// Win returns the outcome in which a side wins.
func Win(side Side, reason Reason) Outcome {
	if side == Second {
		return Outcome{Result: SecondWon, Reason: reason}
	}
	return Outcome{Result: FirstWon, Reason: reason}
}

// Over reports whether the game has ended.
func (o Outcome) Over() bool { return o.Result != "" }

// Winner returns the side that won, if one did.
func (o Outcome) Winner() (Side, bool) {
	if o.Result == SecondWon {
		return Second, true
	}
	return First, o.Result == FirstWon
}

// Describe puts an outcome in words: "White wins by checkmate". It is empty for a game that goes on.
func (r *Rules) Describe(o Outcome) string {
	if side, won := o.Winner(); won {
		return r.Sides[side] + " wins " + string(o.Reason)
	}
	if o.Over() {
		return "Draw " + string(o.Reason)
	}
	return ""
}
