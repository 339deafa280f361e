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

// confetti is thrown over the table when a puzzle is finished.
type confetti struct {
	content   *fyne.Container
	animation *fyne.Animation
	pieces    []piece
}

type piece struct {
	*canvas.Rectangle
	color    paint.Color
	velocity paint.Point // in the table's sides, over the whole flight
	spin     float64
}

func newConfetti() *confetti {
	c := &confetti{content: container.NewWithoutLayout()}
	c.animation = &fyne.Animation{Duration: 1800 * time.Millisecond, Curve: fyne.AnimationLinear, Tick: c.fly}
	return c
}

func (c *confetti) burst() {
	const count = 90
	if c.stop(); !fyne.CurrentApp().Settings().ShowAnimations() {
		return
	}
	for i := range count {
		upwards := -math.Pi/2 + 0.55*rand.NormFloat64()
		p := piece{&canvas.Rectangle{CornerRadius: 2}, marks.Hue(i), paint.Polar(0.6+1.3*rand.Float64(), upwards), 8 + 16*rand.Float64()}
		c.pieces = append(c.pieces, p)
		c.content.Add(p.Rectangle)
	}
	c.animation.Start()
}

// fly places the pieces at a time from 0 to 1.
func (c *confetti) fly(time float32) {
	const drag, fall, width, height = 5, 0.55, 9, 12
	t, room := float64(time), c.content.Size()
	if t >= 1 {
		c.clear()
	}
	thrown := (1 - math.Exp(-drag*t)) * 0.38
	for _, p := range c.pieces {
		x, y := 0.4+p.velocity.X*thrown, 0.62+p.velocity.Y*thrown+fall*t*t
		p.FillColor = p.color.Alpha(4 * (1 - t))
		kit.Place(p.Rectangle, float32(x)*room.Width, float32(y)*room.Height, width, 1+height*float32(math.Abs(math.Cos(p.spin*t))))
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
