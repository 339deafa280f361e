package main

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"html/template"
	"math/rand/v2"
	"strings"

	"puzzle-arena/internal/games"
	"puzzle-arena/solver"
)

// The training renderer must never use these fonts.
var (
	sansFonts  = []string{"Noto Sans", "Carlito", "PT Sans", "Oxygen-Sans"}
	serifFonts = []string{"Noto Serif", "PT Serif"}
)

// A subject is a game and the way to lay out its boards.
type subject struct {
	kind  solver.Kind
	sizes []int // none for chess, which has no generator
	// lay fills in the board, given the answer, and returns what it shows of the player's progress.
	lay func(p *page, answer solver.Fill) solver.Fill
}

var subjects = []subject{
	{"queens", []int{7, 8, 8, 9, 9, 10, 11}, layQueens},
	{"tango", []int{6}, layTango},
	{"zip", []int{6, 7, 8}, layZip},
	{"patches", []int{6, 6, 7, 8}, layPatches},
	{"wend", []int{5, 6, 7}, layWend},
	{"minisudoku", []int{6}, layMiniSudoku},
	{"sudoku", []int{9}, laySudoku},
	{"chess", nil, layChess},
}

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
	Tiles         []tileRow // Wend's
	Moves         []string  // chess's

	rng             *rand.Rand
	played, mistake bool
	scale           float64 // the device's scale times the browser's zoom
	margins         [4]int  // left round a crop or a panel
	format          string
	label           label
}

// A part is an element of a board. Its place is in cells, and its look is in the style sheets.
type part struct {
	Class               string
	X, Y, Width, Height float64
	Colour              template.CSS
	Text                string
	Icon                string // a symbol of web/site.html
	Piece               string // a chess piece: "merida/wk"
}

// page builds a game's picture of a given number. Layout, darkness and progress
// cycle with periods 5, 3 and 4, so that 60 pictures hold every combination.
func (s subject) page(ctx context.Context, seed uint64, index int) (*page, error) {
	rng := rand.New(rand.NewPCG(seed, uint64(crc32.ChecksumIEEE([]byte(s.kind)))<<32|uint64(index)))
	p := &page{
		Kind: s.kind, rng: rng, Font: pick(rng, sansFonts...),
		Layout: []string{"crop", "desktop", "panel", "phone", "crop"}[index%5],
		Dark:   index%3 == 1, played: index%4 >= 2, mistake: rng.IntN(4) == 0,
		Clock: fmt.Sprintf("%d:%02d", rng.IntN(4), rng.IntN(60)),
	}
	p.chooseScreen()
	p.label.File = fmt.Sprintf("%s/%03d.%s", s.kind, index+1, p.format)
	if s.sizes == nil {
		s.lay(p, solver.Fill{})
	} else if err := s.layGenerated(ctx, p); err != nil {
		return nil, err
	}
	if (p.Layout == "desktop" || p.Layout == "panel") && p.chance(0.2) {
		side := float64(p.Side - 1)
		p.add(part{Class: "pointer", Icon: "pointer", X: rng.Float64() * side, Y: rng.Float64() * side})
		p.tag("pointer")
	}
	p.tag(p.Layout, either(p.Dark, "dark", "light"), strings.ReplaceAll(p.Font, " ", "-"))
	p.tag(strings.Fields(p.Style)...)
	return p, nil
}

func (s subject) layGenerated(ctx context.Context, p *page) error {
	game, err := games.Find(s.kind)
	if err != nil {
		return err
	}
	p.Title, p.Side = game.Name, pick(p.rng, s.sizes...)
	generated, answer, err := game.Generate(ctx, rand.New(rand.NewPCG(p.rng.Uint64(), 0)), solver.Order{Size: p.Side})
	if err != nil {
		return err
	}
	data, err := generated.MarshalJSON()
	if err == nil {
		err = json.Unmarshal(data, &p.label.Puzzle)
	}
	if err != nil {
		return err
	}
	if entries := s.lay(p, answer); !entries.IsEmpty() {
		p.label.Entries = generated.Entries(entries)
		p.tag("half-played")
	}
	return nil
}

func (p *page) chooseScreen() {
	type screen struct {
		width, height int
		scale         float64
	}
	s, zoom := screen{1100, 900, pick(p.rng, 1, 1, 1.25, 1.5, 2)}, pick(p.rng, 0.75, 0.9, 1, 1, 1.1, 1.25)
	p.BoardWidth, p.format = pick(p.rng, 372, 392, 408, 440), "png"
	if p.Kind == "chess" || p.Kind == "sudoku" {
		p.BoardWidth = 360 + 8*p.rng.IntN(24)
	}
	switch p.Layout {
	case "desktop":
		s = pick(p.rng, screen{1366, 680, 1}, screen{1920, 970, 1}, screen{1536, 730, 1.25}, screen{1280, 720, 1.5}, screen{1280, 720, 2})
	case "phone":
		s, zoom = pick(p.rng, screen{360, 780, 2}, screen{375, 667, 2}, screen{414, 896, 2}, screen{412, 915, 2.625}, screen{390, 844, 3}), 1
		p.BoardWidth, p.format = s.width-either(p.Kind == "chess", 0, 40), pick(p.rng, "png", "jpeg")
	}
	p.Width, p.Height, p.scale = int(float64(s.width)/zoom), int(float64(s.height)/zoom), s.scale*zoom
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

// rule adds the lines between rows and between columns, at every so many cells.
func (p *page) rule(class string, rows, cols int) {
	for at := 1; at < p.Side; at++ {
		if at%rows == 0 {
			p.add(part{Class: "level " + class, Y: float64(at), Width: float64(p.Side)})
		}
		if at%cols == 0 {
			p.add(part{Class: "upright " + class, X: float64(at), Height: float64(p.Side)})
		}
	}
}

func (p *page) frame() { p.add(over(solver.Box{Height: p.Side, Width: p.Side}, "frame")) }

func over(b solver.Box, class string) part {
	return part{Class: class, X: float64(b.Left), Y: float64(b.Top), Width: float64(b.Width), Height: float64(b.Height)}
}

func in(c solver.Cell, class string) part {
	return over(solver.Box{Top: c.Row, Left: c.Col, Height: 1, Width: 1}, class)
}

// along returns a line on an edge.
func along(e solver.Edge, class string) part {
	if e.A.Row == e.B.Row {
		return over(solver.Box{Top: e.B.Row, Left: e.B.Col, Height: 1}, "upright "+class)
	}
	return over(solver.Box{Top: e.B.Row, Left: e.B.Col, Width: 1}, "level "+class)
}

// astride returns a part as large as a cell, centred on an edge.
func astride(e solver.Edge, class string) part {
	return part{Class: class, X: float64(e.A.Col+e.B.Col) / 2, Y: float64(e.A.Row+e.B.Row) / 2, Width: 1, Height: 1}
}

// step returns a ribbon that joins two neighbours.
func step(from, to solver.Cell) part {
	e := solver.Between(from, to)
	return over(solver.Box{Top: e.A.Row, Left: e.A.Col, Height: e.B.Row - e.A.Row + 1, Width: e.B.Col - e.A.Col + 1}, "ribbon")
}

func (p part) coloured(colour template.CSS) part { p.Colour = colour; return p }
func (p part) saying(text string) part           { p.Text = text; return p }
func (p part) showing(icon string) part          { p.Icon = icon; return p }

func pick[T any](rng *rand.Rand, options ...T) T { return options[rng.IntN(len(options))] }

func either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
