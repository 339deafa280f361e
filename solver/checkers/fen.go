package checkers

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"puzzle-arena/solver/checkers/internal/board"
	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/glossary"
)

var (
	// A king's mark, a square, and the end of a range.
	piecePattern    = regexp.MustCompile(`^(K?)(\d{1,4})(?:-K?(\d{1,4}))?$`)
	counterPattern  = regexp.MustCompile(`^[HF]\d+$`) // the move counters that some sites add
	letteredPattern = regexp.MustCompile(`^K?[A-Ha-h][1-8]\b`)

	errNotFEN   = errors.New("a checkers FEN is the side to move, then each colour's squares, as in B:W21,K30:B1,2")
	errLettered = errors.New("its squares are lettered: English draughts only, with squares 1 to 32")
)

// internationalSquares are those of the 10×10 board, whose games are refused by name.
const internationalSquares = 50

func checkSquare(number int) error {
	switch {
	case number > board.Squares && number <= internationalSquares:
		return fmt.Errorf("square %d is one of 10×10 draughts: English draughts only, with squares 1 to 32", number)
	case number < 1 || number > board.Squares:
		return fmt.Errorf("there is no square %d; they are 1 to 32", number)
	}
	return nil
}

// parseSetup reads a FEN as PDN writes it. It checks the form, and leaves the rules to Check.
func parseSetup(fen string) (Setup, error) {
	fen = strings.ToUpper(strings.Join(strings.Fields(fen), ""))
	fields := strings.Split(strings.TrimSuffix(fen, "."), ":")
	for len(fields) > 3 && counterPattern.MatchString(fields[len(fields)-1]) {
		fields = fields[:len(fields)-1]
	}
	if len(fields) != 3 || fields[0] != "B" && fields[0] != "W" {
		return Setup{}, errNotFEN
	}
	s := Setup{turn: uint8(strings.Index("BW", fields[0]))}
	for colour, man := range [2]uint8{BlackMan, WhiteMan} {
		letter := "BW"[colour : colour+1]
		list, found := strings.CutPrefix(fields[1], letter)
		if !found {
			list, found = strings.CutPrefix(fields[2], letter)
		}
		if !found {
			return Setup{}, fmt.Errorf("the FEN has no list of %s's squares", colourNames[colour])
		}
		for item := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' }) {
			if err := s.place(item, man); err != nil {
				return Setup{}, err
			}
		}
	}
	return s, nil
}

// place reads "5", "K5" or "5-8".
func (s *Setup) place(item string, piece uint8) error {
	parts := piecePattern.FindStringSubmatch(item)
	if parts == nil && letteredPattern.MatchString(item) {
		return errLettered
	}
	if parts == nil {
		return fmt.Errorf("%.20q is not a square, a king's square or a range", item)
	}
	first, _ := strconv.Atoi(parts[2])
	last, _ := strconv.Atoi(cmp.Or(parts[3], parts[2]))
	if err := cmp.Or(checkSquare(last), checkSquare(first)); err != nil {
		return err
	}
	if first > last {
		return fmt.Errorf("the range %s runs backwards", item)
	}

	if parts[1] == "K" {
		piece++ // a king's value follows its man's
	}
	for number := first; number <= last; number++ {
		if s.squares[number-1] != 0 {
			return fmt.Errorf("square %d is given twice", number)
		}
		s.squares[number-1] = piece
	}
	return nil
}

// FEN writes the position as PDN does: B:W21,22,K30:B1,2.
func (s Setup) FEN() string {
	var lists [2][]string
	for square, value := range s.upright().squares {
		piece := pieces[value]
		name := strconv.Itoa(square + 1)
		if piece.Role == glossary.King {
			name = "K" + name
		}
		if value != 0 {
			lists[piece.Side] = append(lists[piece.Side], name)
		}
	}
	white := strings.Join(lists[duel.Second], ",")
	black := strings.Join(lists[duel.First], ",")
	return fmt.Sprintf("%c:W%s:B%s", "BW"[s.turn], white, black)
}
