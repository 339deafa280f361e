package marks

import (
	"math"
	"slices"
	"strconv"

	"puzzle-arena/internal/marks/gesture"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/internal/sumbreak"
	"puzzle-arena/solver"
)

var sumbreakLook = look{
	ground:   func(*Sheet) {},
	figures:  drawSumbreakFigures,
	swatch:   drawTileSwatch,
	overlay:  overlaySumbreak,
	move:     func(s *Sheet, path []solver.Cell, color paint.Color) { s.moveArrow(path, "", color) },
	trailAid: drawHeldTile,
	spot:     func(cell solver.Cell, _ int) paint.Shape { return tileOutline(cell) },
	gestures: sumbreakGestures,
}

// tileColors are those of the numbers, by their doublings. They go round the hues, as the game's do.
var tileColors = paint.Hexes(
	0xA7B1FF, 0x7CCBFF, 0x55DFF5, 0x63E8C3, 0xA8EF9C, 0xDAE471, 0xF5D45F, 0xFFB561, 0xFF9A80, 0xFF9DC0, 0xEFB8E8)

var (
	specialTileColor = paint.Hex(0xCF94FF)
	moveArrowColor   = paint.Hex(0x23284A)
)

// drawSumbreakFigures draws a whole answer as numbered arrows on the
// starting tiles, and a game in progress as the tiles that it has left.
func drawSumbreakFigures(s *Sheet, fill solver.Fill) {
	puzzle := s.board.(sumbreak.Puzzle)
	if puzzle.Verify(fill) == nil {
		s.tilesAfter(solver.Fill{})
		s.numberedMoves(fill)
	} else {
		s.tilesAfter(fill)
	}
}

func overlaySumbreak(p *photo, fill solver.Fill) {
	puzzle := p.board.(sumbreak.Puzzle)
	whole := puzzle.Verify(fill) == nil
	if !whole || !p.entries.IsEmpty() { // the picture shows other tiles than those to be seen
		p.palette = paletteOn(p.pageColor())
		p.Fill(p.bounds().Rounded(0), p.paper)
		drawSumbreakFigures(p.Sheet, fill)
		return
	}
	p.numberedMoves(fill)
}

// pageColor returns the colour between the tiles, where four cells meet.
func (p *photo) pageColor() paint.Color {
	var colors []paint.Color
	for _, cell := range solver.Cells(max(p.rows-1, 1), max(p.cols-1, 1)) {
		colors = append(colors, p.colorAt(square(cell).Max))
	}
	return paint.Median(colors)
}

func (s *Sheet) tilesAfter(moves solver.Fill) {
	tiles, _ := s.board.(sumbreak.Puzzle).After(moves)
	for _, cell := range s.cells() {
		s.tile(cell, tiles[cell], 0.27)
	}
}

func drawTileSwatch(s *Sheet, slot solver.Slot, value int) {
	if value != 0 {
		s.tile(slot.Cell, sumbreak.TileOf(value), 0.42)
	}
}

// tile draws a tile whose digits have some height, if they fit at that.
func (s *Sheet) tile(cell solver.Cell, tile sumbreak.Tile, height float64) {
	outline := tileOutline(cell)
	switch {
	case tile.Sign == sumbreak.Empty:
		s.Fill(outline, s.ink.Alpha(0.07))
		return
	case tile.IsSpecial():
		s.Fill(outline, specialTileColor)
		diamond := paint.Around(paint.Point{}, 0.58, 0.58).Rounded(0.08).Turned(math.Pi / 4)
		s.Fill(diamond.Placed(Center(cell), 1), pastel(specialTileColor))
	default:
		s.Fill(outline, tileColors[int(math.Log2(float64(tile.N)))%len(tileColors)])
	}

	text := tileText(tile)
	room := 1.9 * height // on a board, that keeps it clear of the arrows
	s.Fill(text.Placed(Center(cell), min(height, room/text.Bounds().Width())), darkInk)
}

// tileText returns what is written on a tile, round the origin, in digits that are 1 high.
func tileText(tile sumbreak.Tile) paint.Shape {
	digits := paint.Text(strconv.FormatInt(tile.N, 10), paint.Point{}, 1, paint.Bold)
	if !tile.IsSpecial() {
		return digits
	}
	sign := paint.Cross(paint.Point{}, 0.24)
	if tile.Sign == sumbreak.Plus {
		sign = sign.Turned(math.Pi / 4)
	}
	both := slices.Concat(sign.Stroke(0.16).Moved(digits.Bounds().Min.X-0.5, 0), digits)
	return both.Moved(-both.Bounds().Center().X, 0)
}

// numberedMoves draws each move on the edge that it crosses. No two cross the same, since one leaves a cell empty.
func (s *Sheet) numberedMoves(fill solver.Fill) {
	for i, path := range fill.Paths {
		s.moveArrow(path, strconv.Itoa(i+1), moveArrowColor)
	}
}

// moveArrowShape points right. It is short enough to leave the digits of both tiles in sight.
var moveArrowShape = paint.Path("M-19 -11.5H3V-19L23 0L3 19V11.5H-19Z").Placed(paint.Point{}, 0.01)

func (s *Sheet) moveArrow(path []solver.Cell, label string, color paint.Color) {
	from, to := Center(path[0]), Center(gesture.Last(path))
	at := from.Towards(to, 0.5)
	arrow := moveArrowShape.Turned(to.Sub(from).Angle()).Placed(at, 1)
	s.Stroke(arrow, 0.04, paint.White)
	s.Fill(arrow, color)
	if label != "" {
		s.Fill(paint.Text(label, at.Towards(from, 0.04), 0.135, paint.Bold), paint.White)
	}
}

// drawHeldTile rings the tile that has been picked up, and marks the cell that it is held over.
func drawHeldTile(s *Sheet, trail []solver.Cell) {
	s.Head(trail[0])
	if over := gesture.Last(trail); over != trail[0] {
		s.Cursor(solver.At(over))
	}
}

func tileOutline(cell solver.Cell) paint.Shape { return square(cell).Inset(0.05).Rounded(0.11) }
