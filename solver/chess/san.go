package chess

import (
	"cmp"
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
	suffixPattern = regexp.MustCompile(`(?:e\.?p\.?|\+/?-|-/?\+|[+#!?‼⁇⁉⁈±∓⩲⩱∞□=†‡])+$`)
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
	i := p.index(rookCastles[text])
	if i >= 0 && p.moves[i].Text[0] == 'O' {
		return p.moves[i], nil
	}
	return p.parseAlgebraic(text)
}

func (p *position) parseAlgebraic(text string) (duel.Move, error) {
	parts := movePattern.FindStringSubmatch(text)
	switch {
	case text == "--" || text == "Z0" || text == "0000":
		return duel.Move{}, errors.New("a null move is not a move of chess")
	case parts == nil:
		return duel.Move{}, errors.New("this is not a move")
	case parts[1] != "" && roleOf(parts[1]) == "":
		return duel.Move{}, fmt.Errorf("%s is not a piece; the letters are the English K, Q, R, B and N", parts[1])
	}
	return p.match(moveParts{
		role:      roleOf(parts[1]),
		file:      parts[2],
		rank:      parts[3],
		to:        parts[4],
		promotion: roleOf(parts[5]),
	})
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

// moveParts are what a written move says. Every field but to may be empty.
type moveParts struct {
	role           duel.Role
	file, rank, to string
	promotion      duel.Role
}

// fit reports whether the parts could mean a move, which is of a piece with the given role.
func (s moveParts) fit(move duel.Move, role duel.Role) bool {
	file, rank := move.ID[:1], move.ID[1:2]
	return s.to == move.ID[2:4] &&
		(s.file == "" || s.file == file) &&
		(s.rank == "" || s.rank == rank) &&
		(s.role == "" || s.role == role) &&
		(s.promotion == "" || s.promotion == move.Promotion)
}

// match returns the one legal move that fits, or says why there is none.
func (p *position) match(s moveParts) (duel.Move, error) {
	if s.role == "" && (s.file == "" || s.rank == "") { // with the whole square, as in g1f3, it may be any piece
		s.role = glossary.Pawn
		s.file = cmp.Or(s.file, s.to[:1])
	}
	var fits []duel.Move
	var texts []string
	for _, move := range p.Moves() {
		if s.fit(move, p.At(move.Path[0]).Role) {
			fits = append(fits, move)
			texts = append(texts, move.Text)
		}
	}

	colour := colourNames[p.Turn()]
	switch {
	case len(fits) == 1:
		return fits[0], nil
	case len(fits) > 1:
		return duel.Move{}, fmt.Errorf("it is ambiguous, and could be %s", strings.Join(texts, " or "))
	case p.bitboards.Checkers != 0:
		return duel.Move{}, fmt.Errorf("it is illegal; %s is in check", colour)
	case s.role == "":
		return duel.Move{}, fmt.Errorf("it is illegal; %s cannot move from %s to %s", colour, s.file+s.rank, s.to)
	}
	return duel.Move{}, fmt.Errorf("it is illegal; %s has no %s that can make it", colour, s.role)
}
