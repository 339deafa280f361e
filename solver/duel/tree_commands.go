package duel

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"puzzle-arena/solver"
)

// The commands that are understood. All but the last are those of Lichess and ChessBase.
const (
	clockCommand   = "clk"
	scoreCommand   = "eval"
	arrowsCommand  = "cal"
	circlesCommand = "csl"
	reviewCommand  = "review"
)

var clockPattern = regexp.MustCompile(`^(\d{1,4}):(\d\d?):(\d\d?(?:\.\d+)?)$`)

// Clock returns the time that the mover had left after the move, if that is known.
func (n *Notes) Clock() (time.Duration, bool) {
	text := n.command(clockCommand)
	if !clockPattern.MatchString(text) {
		return 0, false
	}
	left, err := time.ParseDuration(clockPattern.ReplaceAllString(text, "${1}h${2}m${3}s"))
	return left, err == nil
}

// SetClock keeps the mover's time, to a tenth of a second.
func (n *Notes) SetClock(left time.Duration) {
	const tenth = time.Second / 10
	text := fmt.Sprintf("%d:%02d:%02d", left/time.Hour, left%time.Hour/time.Minute, left%time.Minute/time.Second)
	if tenths := left % time.Second / tenth; tenths > 0 {
		text += fmt.Sprintf(".%d", tenths)
	}
	n.setCommand(clockCommand, text)
}

// Score returns the position's evaluation for the first side, if it has one.
func (n *Node) Score() (Score, bool) {
	if winner, won := n.Position().Outcome().Winner(); won {
		return Won.ForFirst(winner), true
	}
	text, _, _ := strings.Cut(n.command(scoreCommand), ",") // a depth may follow
	if count, forced := strings.CutPrefix(text, "#"); forced {
		moves, err := strconv.ParseInt(count, 10, 8)
		if moves < 0 {
			return -Won - Score(2*moves), err == nil
		}
		return Won - Score(2*moves), err == nil && moves > 0
	}
	pieces, err := strconv.ParseFloat(text, 64)
	hundredths := math.Round(100 * pieces)
	if err != nil || !(math.Abs(hundredths) <= float64(TableWin)) {
		return 0, false
	}
	return Score(hundredths), true
}

// setScore writes nothing for a game just won, since "#0" would not say for whom.
func (n *Node) setScore(forFirst Score) {
	text := strings.TrimPrefix(forFirst.String(), "+")
	if _, counted := forFirst.WinIn(); forFirst.IsDecisive() && !counted {
		text = fmt.Sprintf("%.2f", float64(forFirst)/100) // other programs expect a number
	}
	if text == "#0" {
		text = ""
	}
	n.setCommand(scoreCommand, text)
}

// A Shape is an arrow drawn on a position, or a circle if it ends where it starts.
type Shape struct {
	From, To solver.Cell
	Colour   byte // 'G', 'R', 'B' or 'Y'
}

// shapePattern names squares by letter and digit, in every game.
var shapePattern = regexp.MustCompile(`([GRBY])([a-h][1-8])([a-h][1-8])?`)

// Shapes lists the circles and arrows.
func (n *Notes) Shapes() []Shape {
	cell := func(name string) solver.Cell { return solver.Cell{Row: int('8' - name[1]), Col: int(name[0] - 'a')} }
	var shapes []Shape
	written := n.command(circlesCommand) + "," + n.command(arrowsCommand)
	for _, parts := range shapePattern.FindAllStringSubmatch(written, -1) {
		shape := Shape{Colour: parts[1][0], From: cell(parts[2]), To: cell(parts[2])}
		if parts[3] != "" {
			shape.To = cell(parts[3])
		}
		shapes = append(shapes, shape)
	}
	return shapes
}

// ToggleShape draws a shape in place of any on the same squares, or rubs it out if it is there already.
func (n *Notes) ToggleShape(shape Shape) {
	shapes := n.Shapes()
	drawn := slices.Contains(shapes, shape)
	shapes = slices.DeleteFunc(shapes, func(s Shape) bool { return s.From == shape.From && s.To == shape.To })
	if !drawn {
		shapes = append(shapes, shape)
	}
	n.SetShapes(shapes)
}

// SetShapes replaces the circles and arrows.
func (n *Notes) SetShapes(shapes []Shape) {
	name := func(cell solver.Cell) string { return fmt.Sprintf("%c%d", 'a'+cell.Col, Size-cell.Row) }
	var circles, arrows []string
	for _, shape := range shapes {
		start := string(rune(shape.Colour)) + name(shape.From)
		if shape.From == shape.To {
			circles = append(circles, start)
		} else {
			arrows = append(arrows, start+name(shape.To))
		}
	}
	n.setCommand(circlesCommand, strings.Join(circles, ","))
	n.setCommand(arrowsCommand, strings.Join(arrows, ","))
}
