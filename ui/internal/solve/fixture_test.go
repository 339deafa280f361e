package solve

import (
	"image"
	"image/draw"
	"math/rand/v2"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"puzzle-arena/db"
	"puzzle-arena/internal/games"
	"puzzle-arena/internal/marks"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/screen"
	"puzzle-arena/ui/internal/screen/screentest"
	"puzzle-arena/vision"
)

type fixture struct {
	*screentest.Desk
	t      *testing.T
	screen *solveScreen
}

func newFixture(t *testing.T) fixture {
	f := fixture{Desk: screentest.New(t), t: t}
	f.screen = newScreen(f.Host)
	f.Show(f.screen)
	return f
}

func generated(t *testing.T, kind solver.Kind) (solver.Puzzle, solver.Fill) {
	game, err := games.FindGrid(kind)
	if err != nil {
		t.Fatal(err)
	}
	order := solver.Order{Size: game.Sizes[0], Level: solver.Easy}
	puzzle, answer, err := game.Generate(t.Context(), rand.New(rand.NewPCG(3, 4)), order)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle, answer
}

// screenshot returns a board's picture on a larger page.
func screenshot(board solver.Board) *pipeline.Picture {
	const side = 240
	corner := image.Pt(150, 40)
	page := image.NewRGBA(image.Rect(0, 0, 480, 320))
	draw.Draw(page, page.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(page, page.Rect.Add(corner), marks.Thumbnail(board, solver.Fill{}, side, false), image.Point{}, draw.Over)
	rows, cols := board.Size()
	origin, pitch := marks.Fit(image.Pt(side, side), rows, cols)
	corner = corner.Add(image.Pt(int(origin.X), int(origin.Y)))
	box := image.Rect(0, 0, int(pitch*float64(cols)), int(pitch*float64(rows))).Add(corner)
	return &pipeline.Picture{Image: page, Frame: vision.FrameIn(box, rows, cols)}
}

// pictured returns a board as it was read from a picture.
func pictured(board solver.Board, picture *pipeline.Picture) pipeline.Result {
	read := pipeline.OfBoard(board)
	read.Picture = picture
	return read
}

// misread returns a picture of a board as read with one slot wrong, whose right value is the runner-up.
func misread(board solver.Board, slot solver.Slot, wrong int) pipeline.Result {
	picture := screenshot(board)
	picture.Odds = solver.Odds{slot: {{Value: wrong, Chance: 0.6}, {Value: board.Value(slot), Chance: 0.4}}}
	picture.Uncertain = []solver.Slot{slot}
	return pictured(board.With(slot, wrong), picture)
}

// spoiled misreads the first slot of a part that can give the board a wanted status.
func spoiled(t *testing.T, board solver.Board, part solver.Part, wanted games.Status) (pipeline.Result, solver.Slot) {
	for _, slot := range board.Slots() {
		for wrong := range board.Values(slot) {
			read := pictured(board.With(slot, wrong), &pipeline.Picture{})
			if slot.Part != part || wrong == board.Value(slot) {
				continue
			}
			if pipeline.Solve(t.Context(), games.Options{}, read).Status == wanted {
				return misread(board, slot, wrong), slot
			}
		}
	}
	t.Fatalf("no misread %s makes this %s %s", part, board.Kind(), wanted)
	return pipeline.Result{}, solver.Slot{}
}

func (f fixture) paste(read pipeline.Result) {
	if read.Board() != nil {
		read = pipeline.Solve(f.t.Context(), games.Options{}, read)
	}
	f.screen.Receive(screen.Parcel{Result: &read})
	f.Settle()
}

func (f fixture) do(action func()) {
	action()
	f.Settle()
}

func (f fixture) tapPicture(slot solver.Slot) {
	view, centre := f.screen.view.picture, marks.Place(slot).Center()
	test.TapAt(view, view.positionOf(f.screen.session.result.Picture.Frame.ToPicture(centre.X, centre.Y)))
	f.Settle()
}

func (f fixture) tapBoard(slot solver.Slot) {
	board, centre := f.screen.view.board, marks.Place(slot).Center()
	test.TapAt(board, board.PositionOf(centre.X, centre.Y))
	f.Settle()
}

// tapRunnerUp taps the first tile of the board's picker, if one is open.
func (f fixture) tapRunnerUp() {
	if rasters := screentest.All[*canvas.Raster](f.Desk); len(rasters) > 1 {
		test.TapAt(f.screen.view.board, rasters[1].Position().Add(fyne.NewPos(25, 25)))
		f.Settle()
	}
}

func (f fixture) onlyEntry() db.Entry {
	f.t.Helper()
	entries := f.Entries()
	if len(entries) != 1 {
		f.t.Fatalf("the history has %d entries", len(entries))
	}
	entry, err := f.Store().Get(f.t.Context(), entries[0].ID)
	if err != nil {
		f.t.Fatal(err)
	}
	return entry
}

func (f fixture) expectFill(wanted solver.Fill) {
	f.t.Helper()
	if got := f.screen.view.board.Scene().Fill; len(got.Differences(wanted)) > 0 {
		f.t.Fatalf("the board shows %v, not %v", got, wanted)
	}
}

// pictureIsBare reports whether the picture on show is the user's own, without a mark.
func (f fixture) pictureIsBare() bool {
	view := f.screen.view
	return screentest.Alike(view.picture.image.Image, view.crop.plain(view.picture.scale))
}
