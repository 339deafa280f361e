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
)

const englishDraughts = "21" // PDN's GameType

var (
	movePattern    = regexp.MustCompile(`^\d{1,2}(?:[-x:]\d{1,2})+$`)
	openingPattern = regexp.MustCompile(`^(?:9|1[0-2])-1[3-6]$`)
	// The first moves of the draughts that letter their squares. None is a first move of chess.
	letteredOpening = regexp.MustCompile(`^(?:[aceg]3-?[bdfh]4|[bdfh]6-?[aceg]5)$`)
	fenPattern      = regexp.MustCompile(`(?i)^(?:fen[\s:=]*)?["'` + "`" + `]?([BW] ?: ?[BW][^:]*:[^;"'` + "`" + `]*)["'` + "`" + `]?\s*(?:;.*)?$`)
)

func recognise(head string) bool {
	skim := duel.SkimText(head)
	if _, ok := readLine(skim.FirstLine); ok || skim.GameType != "" || fenPattern.MatchString(skim.FEN) {
		return true
	}
	move := strings.ReplaceAll(strings.TrimRight(skim.FirstMove, "!?*"), " ", "")
	result := !skim.Numbered && len(move) == len("1-0")
	return skim.FEN == "" && (openingPattern.MatchString(move) || letteredOpening.MatchString(move) ||
		(skim.Numbered || skim.Tagged) && !result && movePattern.MatchString(move) && strings.Contains(head, "1."))
}

func checkTag(tag duel.Tag) error {
	if kind, _, _ := strings.Cut(tag.Value, ","); strings.EqualFold(tag.Name, "GameType") && strings.TrimSpace(kind) != englishDraughts {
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
	fields := strings.Split(line, "\t")
	if len(fields) != 4 || !fenPattern.MatchString(fields[3]) {
		return duel.Entry{}, slices.Equal(fields, []string{"number", "moves", "status", "fen"})
	}
	game, err := duel.NewGame(start()).Play(strings.Fields(fields[1])...)
	if err != nil {
		return duel.Entry{Err: err}, true
	}
	return duel.Entry{Game: game.WithTag(duel.BallotTag, fields[2])}, true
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
	switch {
	case len(fits) == 1:
		return fits[0], nil
	case len(fits) > 1:
		return duel.Move{}, fmt.Errorf("it is ambiguous, and could be %s", strings.Join(duel.IDs(fits), " or "))
	case len(p.moves) == 0:
		return duel.Move{}, errors.New("the game is already over")
	case len(p.moves[0].Captures) > 0:
		return duel.Move{}, fmt.Errorf("it is illegal; a capture was compulsory: %s", strings.Join(duel.IDs(p.moves), " or "))
	}
	if piece := p.At(path[0]); piece.Role == "" || piece.Side != p.turn {
		return duel.Move{}, fmt.Errorf("it is illegal; %s has no piece on %s", colourNames[p.turn], squareName(path[0]))
	}
	return duel.Move{}, fmt.Errorf("it is illegal; the %s on %s cannot go there", p.At(path[0]).Role, squareName(path[0]))
}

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
