package inputtest

import (
	"encoding/binary"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"unicode/utf16"

	"puzzle-arena/internal/games"
)

// A Sudoku and a Mini Sudoku that the generator made, and the first one's solution.
const (
	Sudoku   = "3.1.5...2..9..4.......67.19.327.5...1.6...4.8...6.123.62.57.......4..6..7...2.3.4"
	solution = "361859742879214563245367819432785196156932478987641235624573981513498627798126354"
	mini     = ".61.....3..2....6141....1..3.....14."
)

func rows(cells string, side int) []string {
	var lines []string
	for row := range slices.Chunk([]byte(cells), side) {
		lines = append(lines, string(row))
	}
	return lines
}

// laidOut writes the Sudoku with a text for each cell, and separators for cells, boxes, rows and bands.
func laidOut(cell func(i int) string, gap, boxGap, rowGap, bandGap string) string {
	var text strings.Builder
	for i := range Sudoku {
		switch {
		case i == 0:
		case i%27 == 0:
			text.WriteString(bandGap)
		case i%9 == 0:
			text.WriteString(rowGap)
		case i%3 == 0:
			text.WriteString(boxGap)
		default:
			text.WriteString(gap)
		}
		text.WriteString(cell(i))
	}
	return text.String()
}

func blankAs(blank string) func(int) string {
	return func(i int) string { return strings.ReplaceAll(Sudoku[i:i+1], ".", blank) }
}

func table(blank, gap, rowGap string) string {
	return laidOut(blankAs(blank), gap, gap, rowGap, rowGap)
}

var (
	sudokuGrid = `"grid":["` + strings.Join(rows(Sudoku, 9), `","`) + `"]`
	sudokuJSON = `{"kind":"sudoku",` + sudokuGrid + `}`
	solved     = Outcome{Status: games.Solved, Puzzle: sudokuJSON}
)

func sudokus() []Case {
	zeros := table("0", "", "")
	nineLines := table(".", "", "\n")
	open := strings.Index(Sudoku, ".")
	progress := Sudoku[:open] + solution[open:open+1] + Sudoku[open+1:]
	entered := solved
	entered.Entries = `["` + strings.Repeat(".", open) + solution[open:open+1]
	cases := []Case{
		reads("Mini Sudoku", mini, Outcome{Status: games.Solved, Puzzle: `"minisudoku","grid":["` + mini[:6]}),
		reads("collection", "a17f "+Sudoku+" 2.3 # day 12\n"+Sudoku[1:]+"\n"+zeros+"\n",
			solved, refusal("80 cells, 81 needed"), solved),
		reads("boxed", "*-----------*\n|"+
			laidOut(blankAs("."), "", "|", "|\n|", "|\n|---+---+---|\n|")+"|\n*-----------*", solved),
		reads("forum frame", ".-------.-------.-------.\n| "+
			laidOut(blankAs("."), " ", " | ", " |\n| ", " |\n:-------+-------+-------:\n| ")+
			" |\n'-------'-------'-------'", solved),
		reads("box drawing", laidOut(blankAs("."), " ", " │ ", "\n", "\n──────┼───────┼──────\n"), solved),
		reads(".sdk headers", "#B12-05-2024\n#AAnn 7\n"+nineLines, solved),
		reads(".sdk state", "[Puzzle]\n"+nineLines+"\n[State]\n"+strings.Join(rows(progress, 9), "\n"), entered),
		reads("CSV", table("", ",", "\n"), solved),
		reads("semicolons", table("", ";", "\n"), solved),
		reads("sheet cells", table("", "\t", "\n")+"\n", solved),
		reads("nested lists", "[["+table("0", ",", "],[")+"]]", solved),
		reads("data set", "puzzle,solution\n"+zeros+","+solution, solved),
		reads("Sudoku link", "https://example.org/sudoku.htm?bd="+zeros, solved),
		reads("pencil marks", laidOut(blankAs("128"), " ", " | ", "\n", "\n"), solved.saying("pencil")),
		reads(".sdx", strings.Replace(table("128", " ", "\n"), "128", "u"+solution[open:open+1], 1), entered),
		reads("givens, progress and marks", nineLines+"\n\n"+strings.Join(rows(progress, 9), "\n")+"\n\n"+
			laidOut(blankAs("128"), " ", " | ", "\n", "\n"), solved),
		reads("HoDoKu", ":0000:x:"+Sudoku[:open]+"+"+progress[open:]+":::", entered),
		refuses("80 cells", Sudoku[1:], "80 cells, 81 needed"),
		refuses("clash", "44"+strings.Repeat(".", 79), "two 4s in row 1"),
		refuses("16×16", strings.Repeat("1.A.....G..3...5\n", 16), "size not supported"),
		refuses("729 characters", strings.Repeat("123456789", 81), "size not supported"),
	}
	for _, blank := range strings.Fields("0 . _ * x -") {
		cases = append(cases,
			reads("a line with "+blank, table(blank, "", ""), solved),
			reads("nine lines with "+blank, table(blank, "", "\n"), solved))
	}
	return cases
}

func jsons() []Case {
	return []Case{
		reads("JSON", sudokuJSON, solved),
		reads("flat JSON", `{"kind": "sudoku", "grid": [`+table("0", ", ", ",\n")+`]}`, solved),
		reads("JSON array", "[\n "+sudokuJSON+",\n 7,\n "+sudokuJSON+"\n]", solved, refusal("not a puzzle"), solved),
		reads("JSON record", `{"id": "}\"{", "kind": "daily", "puzzle": `+sudokuJSON+`, "answer": null}`, solved),
		reads("JSON record with text", `{"puzzle": "`+Sudoku+`", "rating": 2}`, solved),
		reads("JSON Lines", strings.Join([]string{
			sudokuJSON, sudokuJSON[:28], "oops", sudokuJSON[:37], "", `{"kind":"go"}`, `{"kind" 1}`, sudokuJSON,
		}, "\n"),
			solved, refusal("cut off"), refusal("oops"), refusal("cut off"),
			refusal("not a game"), refusal("broken"), solved),
		reads("JSON with comments", "// saved {today}\n"+sudokuJSON+"\n# day 2\n"+sudokuJSON, solved, solved),
		reads("cut-off array", "["+sudokuJSON+",", solved, refusal("cut off")),
		refuses("records in records",
			strings.Repeat(`{"puzzle":`, 9000)+sudokuJSON+strings.Repeat("}", 9000), `"kind"`),
		refuses("empty array", "[]", "no puzzle"),
		refuses("no kind", `{`+sudokuGrid+`}`, `"kind"`),
		reads("curly quotes inside JSON", `{"kind":"pinpoint","clues":["“Ear”"]}`, Outcome{Puzzle: "Ear"}),
	}
}

const pawnEnding = "4k3/8/8/8/8/8/4P3/4K3"

func position(fen string) Outcome { return Outcome{Puzzle: `"fen":"` + fen} }

func chess() []Case {
	whole := pawnEnding + " w - - 0 1"
	ending := position(whole)
	afterNf3 := position("rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq")
	afterD5 := position("rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w")
	return []Case{
		reads("FEN", whole, ending),
		reads("quoted FEN", `"`+whole+`"`, ending),
		reads("labelled FEN", "FEN: "+whole, ending),
		reads("UCI position", "position fen "+whole+" moves e2e4 e8d7", position("8/3k4/8/8/4P3/8/8/4K3 w")),
		reads("fields missing", pawnEnding, ending.saying("White")),
		reads("move number 0", pawnEnding+" w - - 0 0", ending),
		reads("EPD", pawnEnding+` w - - bm e4; id "a; b";`, ending),
		reads("stale castling", pawnEnding+" w K e6 0 1", ending.saying("castl")),
		reads("stale en passant", pawnEnding+" w K e6 0 1", ending.saying("en passant")),
		refuses("short rank", "4k3/8/8/8/8/7/4P3/4K3 w", "rank 3"),
		refuses("two kings", "4k3/8/8/8/8/8/4P3/K3K3 w", "king"),
		refuses("pawn on rank 8", "P3k3/8/8/8/8/8/8/4K3 w", "pawn"),
		refuses("waiting side in check", "4k3/8/8/8/8/8/4R3/4K3 w", "Black is in check, but White is to move"),
		reads("analysis link", "lichess.org/analysis/standard/"+strings.ReplaceAll(whole, " ", "_"), ending),
		reads("editor link", "https://lichess.org/editor/"+strings.ReplaceAll(whole, " ", "%20"), ending),
		reads("FEN in a query",
			"https://example.org/analysis?fen="+strings.ReplaceAll(pawnEnding, "/", "%2F")+"+w", ending),
		refuses("puzzle link", "lichess.org/training/Ab3dE", "the link holds no position; copy the FEN or PGN"),
		reads("puzzle CSV row", "Ab3dE,"+pawnEnding+" b - - 0 1,e8d7 e2e4,1500,75,90,100,endgame,,",
			position("8/3k4/8/8/8/8/4P3/4K3 w")),
		reads("bare PGN", "1.e4 e5 2.Nf3", afterNf3),
		reads("several games", "[Event \"a\"]\n\n1. e4 e5 2. Nf3 1-0\n\n[Event \"b\"]\n\n1. d4 d5 *\n",
			afterNf3, afterD5),
		reads("comments and variations", "{hi} 1. d4 $1 (1. e4 (1. c4)) 1... d5!? ± ; or e6", afterD5),
		reads("wrapped clock", "1. d4 {\n[%clk 0:03:00] } d5", afterD5),
		reads("loose moves", "1. e4 1…e5 2. ♘f3", afterNf3),
		reads("long moves", "1. e2e4 e7e5 2. g1f3", afterNf3),
		reads("set-up start", "[FEN \"8/k3P3/8/8/8/8/8/4K2R b K - 0 12\"]\n12... Kb7 13. 0-0 Ka7 14. e8Q",
			position("4Q3/k7/8/8/8/8/8/5RK1 b - - 0 14")),
		reads("mate", "1. f3 e5 2. g4 Qh4#", Outcome{Status: games.Over}),
		refuses("illegal move", "1. e4 e5 2. Ke3", "2. Ke3"),
		refuses("ambiguous move", "1. d4 d5 2. Nf3 Nf6 3. Nd2", "Nd2"),
		refuses("null move", "1. e4 e5 2. -- Nc6", "--"),
		refuses("foreign move", "1. e4 e5 2. Sf3", "Sf3"),
		refuses("chess variant", "[Variant \"Chess960\"]\n1. e4", "Chess960"),
		refuses("open comment", "1. e4 {oh e5", "{"),
		refuses("variations too deep", "1. e4 "+strings.Repeat("(1. d4 ", 5000), "deep"),
	}
}

func checkers() []Case {
	return []Case{
		reads("tagged PDN FEN", `[FEN "B:B1-3,K9:W30,K14."]`, position("B:WK14,30:B1,2,3,K9")),
		reads("bare PDN FEN", "B:W30,K14:BK9,3,1,2", position("B:WK14,30:B1,2,3,K9")),
		reads("a side without pieces", "B:W21:B", Outcome{Status: games.Over}),
		refuses("square twice", "B:W9:B9", "9"),
		refuses("man on his crowning row", "W:W2:B12", "crown"),
		refuses("10×10", "W:W31-50:B1-20", "10×10 draughts"),
		reads("PDN game", "1. 11-15 {a} 22-18 2.\n15x22 25x18 *",
			position("B:W18,21,23,24,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12")),
		reads("capture by its ends", "[FEN \"B:W6,14,32:B2\"]\n1. 2x18", position("W:W32:B18")),
		refuses("ambiguous capture", "[FEN \"B:W6,7,14,15:B2\"]\n1. 2x18", "2x11x18"),
		reads("problem", "[FEN \"W:WK18:B5.\"]\n0-1", position("W:WK18:B5")),
		reads("game type 21", "[GameType \"21\"]\n[FEN \"W:WK18:B5.\"]\n1-1", position("W:WK18:B5")),
		refuses("game type 20", "[GameType \"20\"]\n1. 32-28", "English draughts only"),
		refuses("lettered squares", "1. c3-d4 f6-e5", "English draughts only"),
		refuses("capture not taken", "1. 11-15 22-18 2. 9-13", "a capture was compulsory"),
	}
}

func pinpoints() []Case {
	clues := func(list ...string) Outcome { return Outcome{Puzzle: `"clues":["` + strings.Join(list, `","`) + `"]`} }
	return []Case{
		reads("numbered clues", "1. Kettle\n2. Ear", clues("Kettle", "Ear")),
		reads("labelled clue", "Clue 3: STEEL", clues("STEEL")),
		reads("clues with commas", "kettle, ear", clues("kettle", "ear")),
		reads("clues with semicolons", "kettle; ear", clues("kettle", "ear")),
		reads("a comma inside a clue", "• Paris, Texas\n• Rome", clues("Paris, Texas", "Rome")),
		reads("long clues", "Ice cream\nCafé\nOil (55 gallons) 🛢", clues("Ice cream", "Café", "Oil (55 gallons) 🛢")),
		reads("Windows-1252", "Caf\xE9\nTea", clues("Café", "Tea")),
		reads("clues with spaces alone", "kettle ear steel", clues("kettle", "ear", "steel")),
		reads("a repeated clue", "ear, Ear", clues("ear")),
		refuses("six clues", "ant\nbee\ncat\ndog\neel\nfox", "one to five clues"),
		refuses("score card", "Pinpoint #12 | 3 guesses", "this holds no clues"),
		refuses("prose", "I will be a little late for the meeting, so start without me.", "no clues"),
	}
}

func strays() []Case {
	cases := []Case{
		refuses("web address", "https://example.org/images/puzzle.png?size=2", "copy the picture, not its address"),
		refuses("share text", "Zip #77 | 0:19 🏁\nlnkd.in/zip.", "this holds no puzzle: it is LinkedIn's share text"),
		refuses("binary", "\x7FELF\x02\x01\x01\x00\x00\x00", "neither a picture nor text"),
		refuses("missing copied file", "file:///no/such/my%20shot.png", "my shot.png cannot be opened"),
		refuses("copied Windows path", `"C:\Shots\ü.png"`, `C:\Shots\ü.png cannot be opened`),
	}
	if runtime.GOOS != "windows" {
		cases = append(cases, refuses("copied device", os.DevNull, "not a file"))
	}
	return cases
}

// variants writes some inputs again as other systems and programs save them.
func variants() []Case {
	originals := []Case{
		reads("Sudoku", table(".", " ", "\n")+"\n", solved),
		reads("JSON", strings.NewReplacer(",", ",\n  ", ":", ": ").Replace(sudokuJSON)+"\n", solved),
		reads("FEN", pawnEnding+" b - - 3 9\n", position(pawnEnding+" b - - 3 9")),
		reads("PGN", "[White \"Zoë\"]\n[Result \"*\"]\n\n1. d4 {good}\nd5 *\n",
			position("rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w")),
		reads("PDN", "[FEN \"B:W6,14,32:B2\"]\n\n1. 2x9x18 *\n", position("W:W32:B18")),
	}
	wide := func(order binary.AppendByteOrder, text string) string {
		var data []byte
		for _, unit := range utf16.Encode([]rune(text)) {
			data = order.AppendUint16(data, unit)
		}
		return string(data)
	}
	var cases []Case
	for _, c := range originals {
		crlf := strings.ReplaceAll(c.Data, "\n", "\r\n")
		for _, saved := range [][2]string{
			{"BOM", "\uFEFF" + c.Data},
			{"CRLF", crlf},
			{"CR", strings.ReplaceAll(c.Data, "\n", "\r")},
			{"UTF-16", wide(binary.LittleEndian, "\uFEFF"+crlf)},
			{"big-endian UTF-16", wide(binary.BigEndian, "\uFEFF"+c.Data)},
			{"UTF-16 without a BOM", wide(binary.LittleEndian, c.Data)},
			{"no-break spaces", strings.ReplaceAll(c.Data, " ", "\u00A0")},
			{"curly quotes", strings.ReplaceAll(strings.ReplaceAll(c.Data, ` "`, " “"), `"`, "”")},
			{"a code fence", "```text\n" + c.Data + "```\n"},
			{"blank lines and spaces", "\n\n" + strings.ReplaceAll(c.Data, "\n", "  \n") + "\n\n"},
			{"no last line end", strings.TrimSpace(c.Data)},
		} {
			cases = append(cases, reads(fmt.Sprintf("%s with %s", c.Name, saved[0]), saved[1], c.Want...))
		}
	}
	return cases
}
