package solve

import (
	"context"
	"image"
	"image/draw"
	"slices"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/coach"
	"puzzle-arena/ui/internal/job"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/vision"
	"puzzle-arena/widgets"
)

func (v *resultView) prepareCoaching() {
	v.hints = coach.NewPanel(v.host.Jobs)
	v.walk = coach.NewWalk(v.host.Jobs)
	v.board.RoomForNumbers = true
	v.hints.Scene = v.board.Scene
	v.walk.Scene = v.board.Scene
	v.hints.OnMove = func(entries solver.Fill) {
		v.session.entries = entries
		v.session.seen = true
	}
	v.hints.OnLight = func(light coach.Light) {
		v.light = light
		v.refresh()
	}
	v.walk.OnStep = func(step *coach.Step) {
		v.step = step
		v.light = coach.Light{}
		if step != nil {
			v.light = step.Light
		}
		v.refresh()
	}
}

// lightUp adds what the coach has to show to a scene.
func (v *resultView) lightUp(scene *widgets.Scene) {
	switch {
	case v.coaching():
		v.light.Onto(scene)
	case !v.session.revealed:
		v.hints.Kept(scene.Board).Onto(scene)
	}
}

// hintPainter returns what draws a scene's hint on the user's picture, off the UI thread.
func (v *resultView) hintPainter(scene widgets.Scene) func(*image.RGBA, vision.Reading) image.Image {
	wanted := v.coaching() || !v.session.revealed
	hint := marks.Hint{Fill: scene.Fill, Look: scene.Look, Diagram: scene.Diagram, Numbered: scene.Numbered}
	hint.Icons = scene.Icons
	if v.coaching() {
		hint.Lit = v.light.Lit
	}
	return func(picture *image.RGBA, reading vision.Reading) image.Image {
		if !wanted {
			return picture
		}
		hinted := image.NewRGBA(picture.Rect) // the picture may be the crop's own
		draw.Draw(hinted, hinted.Rect, picture, picture.Rect.Min, draw.Src)
		canvas := paint.Projected(hinted, func(p paint.Point) paint.Point {
			at := reading.Frame.ToPicture(p.X, p.Y)
			return paint.Pt(at.X, at.Y)
		})
		marks.OverlayHint(canvas, reading.Board, reading.Entries, scene.Colors, hint)
		return hinted
	}
}

func (v *resultView) coaching() bool { return v.hints.Content().Visible() || v.step != nil }

func (v *resultView) stopCoaching() {
	v.hints.Close()
	v.walk.Close()
}

func (v *resultView) toggleAnswer() { v.reveal(!v.session.revealed) }

func (v *resultView) reveal(revealed bool) {
	v.session.revealed = revealed
	v.session.seen = v.session.seen || revealed
	v.stopCoaching()
	v.refresh()
}

// beforeHinting clears the boards: beside the answer a hint would mean nothing.
func (v *resultView) beforeHinting() {
	v.session.revealed = false
	v.walk.Close()
	v.inspector.close()
	v.refresh()
}

// hintFrom replaces the hint on show by that for the player's newest entries. What earlier hints proved
// is kept for as long as the puzzle is the same, through a new session too.
func (v *resultView) hintFrom(entries solver.Fill) {
	v.session.entries = entries
	puzzle, explains := v.session.coach()
	if !explains {
		v.hint()
		return
	}
	v.beforeHinting()
	v.hints.HintAnew(puzzle, entries)
}

func (v *resultView) hint() {
	if puzzle, explains := v.session.coach(); explains {
		v.beforeHinting()
		v.hints.Hint(puzzle, v.session.entries)
		return
	}
	if line, ok := games.LineOf(v.session.result.Answer); ok && len(line.Arrow) > 0 {
		v.beforeHinting()
		v.hints.Point("This piece has the best move that the engine found.", line.Arrow[0])
	}
}

func (v *resultView) check() {
	if puzzle, explains := v.session.coach(); explains {
		v.beforeHinting()
		v.hints.Check(puzzle, v.session.entries)
	}
}

func (v *resultView) stepThrough() {
	if puzzle, explains := v.session.coach(); explains {
		v.hints.Close()
		v.inspector.close()
		v.host.Window.Canvas().Unfocus() // so that the arrow keys step
		v.session.seen = true
		v.walk.Start(puzzle, v.session.entries)
	}
}

// playScreen is the screen on which the user can play the board themselves.
func (v *resultView) playScreen() screen.Name {
	if v.session.isGrid() {
		return screen.Practice
	}
	return screen.Play
}

func (v *resultView) playIt() {
	result := v.session.result
	if result.Status.HasAnswer() {
		v.host.Send(v.playScreen(), screen.Parcel{Result: &result, AnswerSeen: v.session.seen})
	}
}

func (v *resultView) analyse() {
	result := v.session.result
	v.host.Send(screen.Play, screen.Parcel{Result: &result, Analyse: true})
}

// another asks Practice for a new puzzle of this one's game, size and level.
func (v *resultView) another() {
	board := v.session.result.Board()
	game, err := games.FindGrid(board.Kind())
	if err != nil {
		return
	}
	puzzle, explains := v.session.coach()
	job.Start(v.grading, "Grading the puzzle", func(ctx context.Context) (solver.Level, error) {
		if !explains {
			return "", nil
		}
		return levelOf(ctx, puzzle), nil
	}, func(level solver.Level, err error) {
		if err != nil {
			return
		}
		rows, cols := board.Size()
		order := solver.Order{Size: nearest(game.Sizes, max(rows, cols)), Level: level}
		v.host.Send(screen.Practice, screen.Parcel{Game: game.Kind, Order: order})
	})
}

// levelOf grades a puzzle by the hardest step that hints take through it.
func levelOf(ctx context.Context, puzzle solver.Coach) solver.Level {
	hints, _ := solver.Walk(ctx, puzzle, solver.Fill{}) // the steps so far are a fair guide
	level := solver.Easy
	for _, hint := range hints {
		for _, step := range hint.Steps() {
			if step.Level.Harder(level) {
				level = step.Level
			}
		}
	}
	return level
}

func nearest(sizes []int, wanted int) int {
	distance := func(size int) int { return max(size-wanted, wanted-size) }
	return slices.MinFunc(sizes, func(a, b int) int { return distance(a) - distance(b) })
}
