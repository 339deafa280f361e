package input

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"puzzle-arena/internal/games"
)

// outcomeOf sums up each item of a text: its JSON and notes, or its line and error.
func outcomeOf(text string) string {
	var parts []string
	for item := range Read(strings.NewReader(text), "") {
		switch {
		case item.Err != nil:
			parts = append(parts, fmt.Sprintf("line %d: %v", item.Line, item.Err))
		default:
			data := item.Problem.JSON().Puzzle
			parts = append(parts, strings.TrimSpace(string(data)+" "+strings.Join(item.Notes, " ")))
		}
	}
	return strings.Join(parts, "\n")
}

func TestChessAndCheckersAreRead(t *testing.T) {
	const (
		kings   = "4k3/8/8/8/8/8/4P3/4K3"
		ending  = kings + " w - - 0 1"
		knight  = "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2"
		queens  = "rnbqkbnr/ppp1pppp/8/3p4/3P4/8/PPP1PPPP/RNBQKBNR w KQkq d6 0 2"
		trade   = "B:W18,21,23,24,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12"
		assumed = " The FEN names no side to move; White was assumed."
	)
	chess := func(fen string) string { return `{"kind":"chess","fen":"` + fen + `"}` }
	checkers := func(fen string) string { return `{"kind":"checkers","fen":"` + fen + `"}` }
	for text, want := range map[string]string{
		ending:                                   chess(ending),
		`"` + ending + `"`:                       chess(ending),
		"FEN: " + ending:                         chess(ending),
		`[FEN "` + ending + `"]`:                 chess(ending),
		chess(ending):                            chess(ending),
		"position fen " + ending + " moves e2e3": chess("4k3/8/8/8/8/4P3/8/4K3 b - - 0 1"),
		kings:                                    chess(ending) + assumed,
		kings + " w - - 0 0":                     chess(ending),
		kings + ` w - - bm e4; id "a; b";`:       chess(ending),
		kings + " w K e6 0 1": chess(ending) +
			" White's right to castle kingside was dropped: the king or the rook is not at home." +
			" The en passant square was dropped: no pawn has just passed e6.",
		"lichess.org/analysis/standard/" + kings + "_w_-_-_0_1":                                      chess(ending),
		"https://lichess.org/editor/" + kings + "_w_-_-_0_1?color=white":                             chess(ending),
		"https://www.chess.com/analysis?fen=" + strings.ReplaceAll(kings, "/", "%2F") + "+w%20-&a=b": chess(ending),

		"PuzzleId,FEN,Moves,Rating\nAb3dE," + kings + " b - - 0 1,e8d7 e2e4,1500": chess(
			"8/3k4/8/8/8/8/4P3/4K3 w - - 1 2"),
		"1.e4 e5 2.Nf3":                                   chess(knight),
		"1. e4 e5 2. Nf3* 1. d4 d5*":                      chess(knight) + "\n" + chess(queens),
		"[Event \"a\"] 1. e4 e5 2. Nf3 1. d4 d5":          chess(knight) + "\n" + chess(queens),
		kings + " w - - hmvc 99; fmvn 80;":                chess(kings + " w - - 99 80"),
		kings + ` w - - c0 "two moves; hmvc 3;"; fmvn 7;`: chess(kings + " w - - 0 7"),
		`[FEN "4k3/8/8/Pp6/8/8/8/4K3 w - b6 0 1"] axb6ep`: chess("4k3/8/1P6/8/8/8/8/4K3 b - - 0 1"),
		`/FEN "W:WK18:B5"/`:                               checkers("W:WK18:B5"),
		`/FEN "W:WK18:B5"/ 1. 18-14 % a remark`:           checkers("B:WK14:B5"),
		"% a\n1. 11-15 % b\n22-18* 2. 15x22 25x18*":       checkers(trade),
		"e4 e5 Nf3":                   chess(knight),
		"1 e2-e4 1…e5 2. ♘f3":         chess(knight),
		"1. e4 e5 2. g1f3 1-0":        chess(knight),
		"1. e4 e5 2. Ngf3!!":          chess(knight),
		"1. e4 e5 2. Nf3\n\n1. d4 d5": chess(knight) + "\n" + chess(queens),
		"[Event \"a\"]\n\n1. e4 e5 2. Nf3 *\n\n[Event \"b\"]\n\n1. d4 d5 1/2-1/2\n\n": chess(knight) +
			"\n" + chess(queens),
		"{hi} 1. d4 $1 (1. e4 (1. c4)) 1... d5!? ± ; or e6": chess(queens),
		"1. d4 {\n[%clk 0:01:00]} d5":                       chess(queens),

		`[FEN "4k3/8/8/8/8/8/8/4K2R w K - 0 1"] 0-0`: chess("4k3/8/8/8/8/8/8/5RK1 b - - 1 1"),
		`[FEN "8/4P3/k7/8/8/8/8/4K3 w - - 0 1"] e8Q`: chess("4Q3/8/k7/8/8/8/8/4K3 b - - 0 1"),
		`[FEN "` + kings + ` b - - 0 12"] 12... Kd7`: chess("8/3k4/8/8/8/8/4P3/4K3 w - - 1 13"),

		`[FEN "B:B1-3,K9:W30,K14."]`:                  checkers("B:WK14,30:B1,2,3,K9"),
		"W:W30,K14:B3,1":                              checkers("W:WK14,30:B1,3"),
		checkers("B:W21:B"):                           checkers("B:W21:B"),
		"B:W21:B":                                     checkers("B:W21:B"),
		"1. 11-15 22-18 2.\n15x22 25x18 *":            checkers(trade),
		"11-15 22 - 18 {x} 15-22! 25x18":              checkers(trade),
		"[Event \"a\"]\n11-15 22-18 15x22 25x18":      checkers(trade),
		`[FEN "B:W6,14:B2"] 2x18`:                     checkers("W:W:B18"),
		"[FEN \"W:WK18:B5.\"]\n0-1":                   checkers("W:WK18:B5"),
		"[GameType \"21\"]\n[FEN \"W:WK18:B5\"]\n1-1": checkers("W:WK18:B5"),
	} {
		for how, saved := range savedVariants(text) {
			if got := outcomeOf(saved); got != want {
				t.Errorf("%q, %s:\n got %s\nwant %s", text, how, got, want)
			}
		}
	}
}

func TestAPuzzleTableIsReadAsSpreadsheetsSaveIt(t *testing.T) {
	const table = "PuzzleId,FEN,Moves,Rating\nAb3dE,4k3/8/8/8/8/8/4P3/4K3 b - - 0 1,e8d7 e2e4,1500\n"
	const want = `{"kind":"chess","fen":"8/3k4/8/8/8/8/4P3/4K3 w - - 1 2"}`
	for _, saved := range []string{
		strings.ReplaceAll(table, ",", ";"),
		strings.ReplaceAll(table, ",", "\t"),
		strings.ReplaceAll(table, ",", ", "),
		strings.Replace(table, "PuzzleId,FEN", "puzzleid,fen", 1),
		strings.Replace(table, "Ab3dE", "Zoë's first", 1),
		"sep=,\n" + table,
		",,,\n" + table + ",,,\n,,,\n",
		"Endings,,,\n,,,\n" + table,
		"d4 openings (hard),,,\nSaved in May,,,\n" + table,
		"2025 puzzles\n\n" + table,
		"Rating,Moves,Puzzle Id,FEN\n1500,e8d7 e2e4,Ab3dE,4k3/8/8/8/8/8/4P3/4K3 b - - 0 1\n",
		"Rating\tFEN\tMoves\n\t4k3/8/8/8/8/8/4P3/4K3 b - - 0 1\te8d7 e2e4\n",
		`"FEN";"Themes";"Moves"` + "\n" + `"4k3/8/8/8/8/8/4P3/4K3 b - - 0 1";"";"e8d7 e2e4"`,
	} {
		if got := outcomeOf(saved); got != want {
			t.Errorf("%q gives %s", saved, got)
		}
	}
	for above, fault := range map[string]string{
		"1. e4 e5 2. Ke3\n":   "line 1: ",
		table + "Cd4eF,,,9\n": "line 3: ",
	} {
		got := outcomeOf(above + table)
		if !strings.Contains(got, fault) || !strings.HasSuffix(got, "\n"+want) {
			t.Errorf("%q above a header is no title, and should fail alone, but gives %s", above, got)
		}
	}
}

// savedVariants returns a text as other systems save it.
func savedVariants(text string) map[string]string {
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(text)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	return map[string]string{
		"plain":           text,
		"BOM and CRLF":    "\ufeff" + strings.ReplaceAll(text+"\n", "\n", "\r\n"),
		"UTF-16":          string(wide),
		"no-break spaces": strings.ReplaceAll(text, " ", "\u00a0"),
		"curly quotes":    strings.ReplaceAll(text, `"`, "”"),
		"fenced":          "```\n" + text + "\n```\n",
	}
}

func TestChessAndCheckersAreRefusedByName(t *testing.T) {
	for text, want := range map[string]string{
		"4k3/8/8/8/8/8/4P2/4K3 w":               "line 1: rank 2 has 7 squares",
		"4k3/8/8/8/8/8/4K3 w":                   "this one has 7",
		"8/8/8/8/8/8/4P3/4K3 w":                 "Black has no king",
		"4k2P/8/8/8/8/8/8/4K3 w":                "pawn on h8",
		"4k3/8/8/8/8/8/4R3/4K3 w":               "Black is in check, but White is to move",
		"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1 hello": `unexpected "hello"`,
		"lichess.org/training/Ab3dE":            "the link holds no position; copy the FEN or PGN",
		"1. e4 e5\n2. Ke3":                      "line 2: move 2. Ke3: it is illegal",
		"1. d4 d5 2. Nf3 Nf6 3. Nd2":            "move 3. Nd2: it is ambiguous, and could be Nbd2 or Nfd2",
		"1. e4 --":                              "move 1... --: a null move",
		"1. Sf3":                                "move 1. Sf3: S is not a piece",
		"1. e4 d5 2. d5":                        "move 2. d5: it is illegal",
		`[FEN "8/4P3/k7/8/8/8/8/4K3 w"] e8`:     "it is ambiguous",
		"[Variant \"Chess960\"]\n1. e4":         `"Chess960" is not supported`,
		"1. e4 {oops\ne5":                       "line 1: a comment's { is never closed",

		"B:W9:B9":                         "square 9 is given twice",
		"W:W2:B12":                        "crowning row",
		"W:W31-50:B1-20":                  "10×10 draughts",
		`[FEN "B:W6,7,14,15:B2"] 2x18`:    "2x9x18",
		`[FEN "B:W6,7,14,15:B2"] 1. 2x18`: "2x11x18",
		"[GameType \"20\"]\n1. 32-28":     "English draughts only",
		"1. c3-d4 f6-g5":                  "English draughts only",
		"1. 11-15 22-18 2. 9-13":          "move 2. 9-13: it is illegal; a capture was compulsory",
	} {
		got := outcomeOf(text)
		if !strings.HasPrefix(got, "line ") || !strings.Contains(got, want) || strings.Contains(got, "\n") {
			t.Errorf("%q gives %s, want one error with %q", text, got, want)
		}
	}
}

func TestOtherTextsAreNotTakenForGames(t *testing.T) {
	for _, text := range []string{
		"1. Kettle\n2. Ear", "B12, D3, K2", "1. 7-Up\n2. 9-11", "kettle ear steel", "https://example.org/a.png",
		"1-2-3-4-5\n---------", "/home/a/b/c/d/e/kk", "{not a game",
	} {
		for _, game := range games.TwoPlayer() {
			if game.Text.Resembles(text) {
				t.Errorf("%q is taken for %s", text, game.Kind)
			}
		}
	}
}
