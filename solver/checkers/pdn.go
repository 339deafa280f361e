package checkers

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/puzzlerow"
)

const englishDraughts = "21" // PDN's GameType

// quotes may stand round a FEN.
const quotes = "\"'`"

var (
	movePattern    = regexp.MustCompile(`^\d{1,2}(?:[-x:]\d{1,2})+$`)
	openingPattern = regexp.MustCompile(`^(?:9|1[0-2])-1[3-6]$`)
	// The first moves of the draughts that letter their squares. None is a first move of chess.
	letteredOpening = regexp.MustCompile(`^(?:[aceg]3-?[bdfh]4|[bdfh]6-?[aceg]5)$`)
	fenPattern      = regexp.MustCompile(
		`(?i)^(?:fen[\s:=]*)?[` + quotes + `]?([BW] ?: ?[BW][^:]*:[^;` + quotes + `]*)[` + quotes + `]?\s*(?:;.*)?$`)
)

func recognise(head string) bool {
	if row, ok := puzzlerow.First(head); ok {
		return fenPattern.MatchString(row.FEN)
	}
	skim := duel.SkimText(head)
	if _, ok := readLine(skim.FirstLine); ok || skim.GameType != "" || fenPattern.MatchString(skim.FEN) {
		return true
	}
	move := strings.ReplaceAll(strings.TrimRight(skim.FirstMove, "!?*"), " ", "")
	switch {
	case skim.FEN != "":
		return false // another game's
	case openingPattern.MatchString(move) || letteredOpening.MatchString(move):
		return true
	}
	// Any other move might be a date or a score, unless it stands in a record.
	inRecord := (skim.Numbered || skim.Tagged) && strings.Contains(head, "1.")
	isResult := !skim.Numbered && len(move) == len("1-0")
	return inRecord && !isResult && movePattern.MatchString(move)
}

func checkTag(tag duel.Tag) error {
	kind, _, _ := strings.Cut(tag.Value, ",")
	if strings.EqualFold(tag.Name, "GameType") && strings.TrimSpace(kind) != englishDraughts {
		return fmt.Errorf("game type %.20q is not supported: English draughts only, which is %s", kind, englishDraughts)
	}
	return nil
}

// readLine reads a FEN, or a row of a table of ballots: number, moves, status and FEN.
func readLine(line string) (duel.Entry, bool) {
	if fen := fenPattern.FindStringSubmatch(line); fen != nil {
		position, _, err := parseFEN(fen[1])
		if err != nil {
			return duel.Entry{Err: err}, true
		}
		return duel.Entry{Game: duel.NewGame(position)}, true
	}
	return readBallot(line)
}

var ballotColumns = []string{"number", "moves", "status", "fen"}

func readBallot(line string) (duel.Entry, bool) {
	const (
		movesField  = 1
		statusField = 2
		fenField    = 3
	)
	fields := strings.Split(line, "\t")
	if len(fields) != len(ballotColumns) || !fenPattern.MatchString(fields[fenField]) {
		return duel.Entry{}, slices.Equal(fields, ballotColumns)
	}
	game, err := duel.NewGame(start()).Play(strings.Fields(fields[movesField])...)
	if err != nil {
		return duel.Entry{Err: err}, true
	}
	return duel.Entry{Game: game.WithTag(duel.BallotTag, fields[statusField])}, true
}

// Parse takes - and x alike, as old records do, and a capture by any of its squares that tell it from the others.
func (p *position) Parse(text string) (duel.Move, error) {
	if i := p.index(text); i >= 0 {
		return p.moves[i], nil
	}
	path, err := parsePath(strings.TrimRight(strings.ToLower(text), "!?*"))
	if err != nil {
		return duel.Move{}, err
	}
	var fits []duel.Move
	for _, move := range p.moves {
		if slices.Equal(move.Path, path) {
			return move, nil
		}
		if passesThrough(move.Path, path) {
			fits = append(fits, move)
		}
	}
	switch len(fits) {
	case 0:
		return duel.Move{}, p.whyIllegal(path[0])
	case 1:
		return fits[0], nil
	}
	return duel.Move{}, fmt.Errorf("it is ambiguous, and could be %s", alternatives(fits))
}

// whyIllegal explains a move from a cell that fits no legal one.
func (p *position) whyIllegal(from solver.Cell) error {
	piece := p.At(from)
	switch {
	case len(p.moves) == 0:
		return errors.New("the game is already over")
	case len(p.moves[0].Captures) > 0:
		return fmt.Errorf("it is illegal; a capture was compulsory: %s", alternatives(p.moves))
	case piece.Role == "" || piece.Side != p.turn:
		return fmt.Errorf("it is illegal; %s has no piece on %s", colourNames[p.turn], squareName(from))
	}
	return fmt.Errorf("it is illegal; the %s on %s cannot go there", piece.Role, squareName(from))
}

func alternatives(moves []duel.Move) string { return strings.Join(duel.IDs(moves), " or ") }

func parsePath(text string) ([]solver.Cell, error) {
	if letteredPattern.MatchString(text) {
		return nil, errLettered
	}
	if !movePattern.MatchString(text) {
		return nil, errors.New("this is not a move")
	}
	var path []solver.Cell
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("-x:", r) }) {
		number, _ := strconv.Atoi(name)
		if err := checkSquare(number); err != nil {
			return nil, err
		}
		path = append(path, cellOf(number-1))
	}
	return path, nil
}

// passesThrough reports whether a path has the same ends as the stops, and meets those between in order.
func passesThrough(path, stops []solver.Cell) bool {
	if path[0] != stops[0] || path[len(path)-1] != stops[len(stops)-1] {
		return false
	}
	stops = stops[1 : len(stops)-1]
	for _, cell := range path[1 : len(path)-1] {
		if len(stops) > 0 && cell == stops[0] {
			stops = stops[1:]
		}
	}
	return len(stops) == 0
}
