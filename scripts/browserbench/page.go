package main

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"strings"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/labelled"
	"puzzle-arena/solver"
)

// The training renderer must never use these fonts.
var (
	sansFonts  = []string{"Noto Sans", "Carlito", "PT Sans", "Oxygen-Sans"}
	serifFonts = []string{"Noto Serif", "PT Serif"}
)

const emojiFont = "Noto Color Emoji"

// A page is one picture to be taken. Its exported fields are for web/page.html.
type page struct {
	Kind          solver.Kind
	Title         string
	Layout        string // crop, panel, desktop or phone
	Dark          bool
	Style         string // classes that choose among a game's looks
	Font          string
	Width, Height int // of the window, in CSS pixels
	BoardWidth    int
	Side          int // in cells
	Clock         string
	Parts         []part
	Tiles         []tileRow // under the board
	Moves         []string  // beside it
	Card          *cardPage // in place of a board

	rng             *rand.Rand
	puzzle          solver.Puzzle // if it was generated
	played, mistake bool
	scale           float64 // the device's scale times the browser's zoom
	margins         [4]int  // left round a crop or a panel
	cutSide         string  // where the picture ends within the board, if anywhere
	cutCells        float64
	format          string
	label           labelled.Label
}

// newPage builds a game's picture of a given number. Layout, darkness and progress
// cycle with periods 5, 3 and 4, so that 60 pictures hold every combination.
func newPage(ctx context.Context, g game, o order, index int) (*page, error) {
	stream := uint64(crc32.ChecksumIEEE([]byte(g.kind)))<<32 | uint64(index)
	rng := rand.New(rand.NewPCG(o.seed, stream))
	p := &page{
		Kind:    g.kind,
		Font:    pick(rng, sansFonts...),
		Layout:  []string{"crop", "desktop", "panel", "phone", "crop"}[index%5],
		Dark:    index%3 == 1,
		rng:     rng,
		played:  index%4 >= 2,
		mistake: rng.IntN(4) == 0,
		Clock:   fmt.Sprintf("%d:%02d", rng.IntN(4), rng.IntN(60)),
	}
	befalls := unharmed
	if o.accidents && g.card == nil {
		befalls = pick(rng, accidents...)
	}
	switch {
	case g.noPuzzle:
		befalls = noBoard
	case befalls == twoBoards:
		p.Layout = "desktop"
	case befalls == inverted && g.twoSided:
		befalls = greyed
	}
	p.chooseScreen(g)
	p.label.File = fmt.Sprintf("%s/%03d.%s", g.kind, index+1, p.format)

	var err error
	switch {
	case g.card != nil:
		err = p.layCard(g, o)
	case g.sizes == nil:
		g.lay(p, solver.Fill{})
	default:
		err = p.layGenerated(ctx, g)
	}
	if err != nil {
		return nil, err
	}
	if (p.Layout == "desktop" || p.Layout == "panel") && p.chance(0.2) {
		side := float64(p.Side - 1)
		p.add(part{Class: "pointer", Icon: "pointer", X: rng.Float64() * side, Y: rng.Float64() * side})
		p.tag("pointer")
	}
	p.suffer(befalls)

	p.tag(p.Layout, either(p.Dark, "dark", "light"), strings.ReplaceAll(p.Font, " ", "-"))
	p.tag(strings.Fields(p.Style)...)
	return p, nil
}

// layGenerated generates a puzzle, labels the page with it and lays it out.
func (p *page) layGenerated(ctx context.Context, g game) error {
	rules, err := games.FindGrid(g.kind)
	if err != nil {
		return err
	}
	p.Title = rules.Name
	p.Side = pick(p.rng, g.sizes...)
	puzzleRNG := rand.New(rand.NewPCG(p.rng.Uint64(), 0))
	puzzle, answer, err := rules.Generate(ctx, puzzleRNG, solver.Order{Size: p.Side})
	if err != nil {
		return err
	}

	data, err := puzzle.MarshalJSON()
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, &p.label.Puzzle); err != nil {
		return err
	}

	p.puzzle = puzzle
	entries := g.lay(p, answer)
	if !entries.IsEmpty() {
		p.label.Entries = puzzle.Entries(entries)
		p.tag("half-played")
	}
	return nil
}

// A screen is the size of a browser's window, in CSS pixels, and the device's pixels to each.
type screen struct {
	width, height int
	scale         float64
}

var (
	desktops = []screen{
		{width: 1366, height: 680, scale: 1},
		{width: 1920, height: 970, scale: 1},
		{width: 1536, height: 730, scale: 1.25},
		{width: 1280, height: 720, scale: 1.5},
		{width: 1280, height: 720, scale: 2},
	}
	phones = []screen{
		{width: 360, height: 780, scale: 2},
		{width: 375, height: 667, scale: 2},
		{width: 414, height: 896, scale: 2},
		{width: 412, height: 915, scale: 2.625},
		{width: 390, height: 844, scale: 3},
	}
)

func (p *page) chooseScreen(g game) {
	const phoneMargins = 40 // CSS pixels, left and right together

	s := screen{width: 1100, height: 900, scale: pick(p.rng, 1, 1, 1.25, 1.5, 2)}
	zoom := pick(p.rng, 0.75, 0.9, 1, 1, 1.1, 1.25)
	p.format = "png"
	p.BoardWidth = pick(p.rng, 372, 392, 408, 440)
	if g.anyWidth {
		p.BoardWidth = 360 + 8*p.rng.IntN(24)
	}

	switch p.Layout {
	case "desktop":
		s = pick(p.rng, desktops...)
	case "phone":
		s = pick(p.rng, phones...)
		zoom = 1
		p.BoardWidth = s.width - either(g.fillsPhone, 0, phoneMargins)
		p.format = pick(p.rng, "png", "jpeg")
	}
	p.Width = int(float64(s.width) / zoom)
	p.Height = int(float64(s.height) / zoom)
	p.scale = s.scale * zoom

	loosest := pick(p.rng, 0, 4, 12, 12)
	for i := range p.margins {
		p.margins[i] = p.rng.IntN(loosest + 1)
	}
	p.tag(fmt.Sprint("scale=", s.scale), fmt.Sprint("zoom=", zoom))
}

func (p *page) add(parts ...part)         { p.Parts = append(p.Parts, parts...) }
func (p *page) tag(tags ...string)        { p.label.Tags = append(p.label.Tags, tags...) }
func (p *page) chance(share float64) bool { return p.rng.Float64() < share }
func (p *page) cells() []solver.Cell      { return solver.Cells(p.Side, p.Side) }
func (p *page) edges() []solver.Edge      { return solver.Edges(p.Side, p.Side) }

// progress returns the numbers, of 0 to n-1, of the answer's parts that the player has entered.
func (p *page) progress(n int) []int {
	if !p.played {
		return nil
	}
	return p.rng.Perm(n)[:1+p.rng.IntN(max(1, n*4/5))]
}

// enterMarks returns some of an answer's marks, which run from 1 to values. One of them may be wrong.
func (p *page) enterMarks(answer solver.Fill, values int) solver.Fill {
	var open []solver.Cell
	for _, cell := range p.cells() {
		if answer.Marks[cell] != 0 {
			open = append(open, cell)
		}
	}
	marks := map[solver.Cell]int{}
	for n, i := range p.progress(len(open)) {
		marks[open[i]] = answer.Marks[open[i]]
		if n == 0 && p.mistake {
			marks[open[i]] = (marks[open[i]]+p.rng.IntN(values-1))%values + 1
			p.tag("wrong-entry")
		}
	}
	return solver.Fill{Marks: marks}
}

// addLines adds the lines between rows and between columns, at every so many cells.
func (p *page) addLines(class string, rows, cols int) {
	for at := 1; at < p.Side; at++ {
		if at%rows == 0 {
			p.add(part{Class: "level " + class, Y: float64(at), Width: float64(p.Side)})
		}
		if at%cols == 0 {
			p.add(part{Class: "upright " + class, X: float64(at), Height: float64(p.Side)})
		}
	}
}

func (p *page) addFrame() { p.add(over(solver.Box{Height: p.Side, Width: p.Side}, "frame")) }

func pick[T any](rng *rand.Rand, options ...T) T { return options[rng.IntN(len(options))] }

func either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
