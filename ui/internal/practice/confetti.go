package practice

import (
	"math"
	"math/rand/v2"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/ui/internal/kit"
)

// confetti is thrown over the puzzle view when a puzzle is finished.
type confetti struct {
	content   *fyne.Container
	animation *fyne.Animation
	pieces    []piece
}

type piece struct {
	*canvas.Rectangle
	color    paint.Color
	velocity paint.Point // in the puzzle view's sides, over the whole flight
	spin     float64
}

// The look of a burst. Places and distances are shares of the view's sides, and the flight lasts from time 0 to 1.
const (
	pieceCount  = 90
	flightTime  = 1800 * time.Millisecond
	pieceWidth  = 9 // in the window's units
	pieceHeight = 12

	originX  = 0.4 // left of the middle, where the board is
	originY  = 0.62
	spread   = 0.55 // the deviation of a piece's direction from straight up, in radians
	reach    = 0.38 // how far a piece of speed 1 flies
	drag     = 5
	gravity  = 0.55
	fadeRate = 4 // so a piece fades in the last quarter of its flight
)

func newConfetti() *confetti {
	c := &confetti{content: container.NewWithoutLayout()}
	c.animation = &fyne.Animation{Duration: flightTime, Curve: fyne.AnimationLinear, Tick: c.fly}
	return c
}

func (c *confetti) burst() {
	c.stop()
	if !fyne.CurrentApp().Settings().ShowAnimations() {
		return
	}
	for i := range pieceCount {
		direction := -math.Pi/2 + spread*rand.NormFloat64()
		p := piece{
			Rectangle: &canvas.Rectangle{CornerRadius: 2},
			color:     marks.Hue(i),
			velocity:  paint.Polar(0.6+1.3*rand.Float64(), direction),
			spin:      8 + 16*rand.Float64(),
		}
		c.pieces = append(c.pieces, p)
		c.content.Add(p.Rectangle)
	}
	c.animation.Start()
}

// fly places the pieces at a time from 0 to 1.
func (c *confetti) fly(time float32) {
	t := float64(time)
	room := c.content.Size()
	if t >= 1 {
		c.clear()
	}
	thrown := (1 - math.Exp(-drag*t)) * reach
	for _, p := range c.pieces {
		x := originX + p.velocity.X*thrown
		y := originY + p.velocity.Y*thrown + gravity*t*t
		height := 1 + pieceHeight*float32(math.Abs(math.Cos(p.spin*t)))
		p.FillColor = p.color.Alpha(fadeRate * (1 - t))
		kit.Place(p.Rectangle, float32(x)*room.Width, float32(y)*room.Height, pieceWidth, height)
	}
}

func (c *confetti) stop() {
	c.animation.Stop()
	c.clear()
}

func (c *confetti) clear() {
	c.pieces = nil
	c.content.RemoveAll()
	c.content.Refresh()
}
