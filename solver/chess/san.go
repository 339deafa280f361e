package chess

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"puzzle-arena/solver/duel"
	"puzzle-arena/solver/internal/glossary"
)

var (
	figurines = strings.NewReplacer("♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "♙", "",
		"♚", "K", "♛", "Q", "♜", "R", "♝", "B", "♞", "N", "♟", "", "\ufe0e", "", "\ufe0f", "")
	// What may follow a move without a space: check signs and annotators' glyphs.
	suffixPattern = regexp.MustCompile(`(?:e\.p\.|\+/?-|-/?\+|[+#!?‼⁇⁉⁈±∓⩲⩱∞□=†‡])+$`)
	// Piece, file and rank left, square reached, promotion.
	movePattern   = regexp.MustCompile(`^(\p{Lu})?([a-h])?([1-8])?[-x:]?([a-h][1-8])(?:[=/]?([QRBNqrbn]))?$`)
	castlePattern = regexp.MustCompile(`^[0Oo]-?[0Oo](-?[0Oo])?$`)
	// Some programs write castling as the king taking its rook.
	rookCastles = map[string]string{"e1h1": "e1g1", "e1a1": "e1c1", "e8h8": "e8g8", "e8a8": "e8c8"}
)

// roleOf returns the role of a piece's letter, in either case, or "".
func roleOf(letter string) duel.Role {
	if i := strings.Index(pieceLetters, strings.ToUpper(letter)); i > 0 {
		return roles[i]
	}
	return ""
}

// Parse reads SAN and UCI, loosely. The referee's own reader refuses a needless file, as in Ngf3, and 0-0.
func (p *position) Parse(text string) (duel.Move, error) {
	if i := p.index(text); i >= 0 {
		return p.moves[i], nil
	}
	if len(p.moves) == 0 {
		return duel.Move{}, errors.New("the game is already over")
	}
	text = suffixPattern.ReplaceAllString(figurines.Replace(text), "")
	if long := castlePattern.FindStringSubmatch(text); long != nil {
		return p.castling(long[1] != "")
	}
	if i := p.index(rookCastles[text]); i >= 0 && p.moves[i].Text[0] == 'O' {
		return p.moves[i], nil
	}
	switch parts := movePattern.FindStringSubmatch(text); {
	case text == "--" || text == "Z0" || text == "0000":
		return duel.Move{}, errors.New("a null move is not a move of chess")
	case parts == nil:
		return duel.Move{}, errors.New("this is not a move")
	case parts[1] != "" && roleOf(parts[1]) == "":
		return duel.Move{}, fmt.Errorf("%s is not a piece; the letters are the English K, Q, R, B and N", parts[1])
	default:
		return p.match(spelling{roleOf(parts[1]), parts[2], parts[3], parts[4], roleOf(parts[5])})
	}
}

func (p *position) castling(long bool) (duel.Move, error) {
	text := "O-O"
	if long {
		text = "O-O-O"
	}
	for _, move := range p.Moves() {
		if strings.TrimRight(move.Text, "+#") == text {
			return move, nil
		}
	}
	return duel.Move{}, fmt.Errorf("%s cannot castle on that side", colourNames[p.Turn()])
}

// A spelling is what a written move says. Every field but to may be empty.
type spelling struct {
	role           duel.Role
	file, rank, to string
	promotion      duel.Role
}

func (p *position) match(s spelling) (duel.Move, error) {
	if s.role == "" && (s.file == "" || s.rank == "") {
		if s.role = glossary.Pawn; s.file == "" {
			s.file = s.to[:1]
		}
	}
	var fits []duel.Move
	var texts []string
	for _, move := range p.Moves() {
		if move.ID[2:4] == s.to && strings.HasPrefix(move.ID, s.file) && strings.HasPrefix(move.ID[1:], s.rank) &&
			(s.role == "" || s.role == p.At(move.Path[0]).Role) && (s.promotion == "" || s.promotion == move.Promotion) {
			fits, texts = append(fits, move), append(texts, move.Text)
		}
	}
	switch {
	case len(fits) == 1:
		return fits[0], nil
	case len(fits) > 1:
		return duel.Move{}, fmt.Errorf("it is ambiguous, and could be %s", strings.Join(texts, " or "))
	case p.bits.Checkers != 0:
		return duel.Move{}, fmt.Errorf("it is illegal; %s is in check", colourNames[p.Turn()])
	case s.role == "":
		return duel.Move{}, fmt.Errorf("it is illegal; %s cannot move from %s to %s", colourNames[p.Turn()], s.file+s.rank, s.to)
	}
	return duel.Move{}, fmt.Errorf("it is illegal; %s has no %s that can make it", colourNames[p.Turn()], s.role)
}
