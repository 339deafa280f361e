// Package card holds what a picture shows of a word game: the text on its card, and none of the page around it.
package card

import (
	"image"
	"strings"

	"puzzle-arena/solver"
)

// A Card is a word game as it stands on a screen.
type Card struct {
	Kind solver.Kind
	Box  image.Rectangle // where it lies in its picture
	// Detail is where its one clue stands, in a game that shows it in small type away from its row.
	Detail image.Rectangle
	Rows   []Row // from the top, the empty ones included

	Length int      // of the words, in a game that shows it
	Tried  []string // the player's wrong guesses
	Notes  []string // what could not be read
}

// A Row is one band or bar of a card.
type Row struct {
	Clue    Phrase
	Letters Phrase // the player's, in capitals, with a dot for each that is missing
}

// A Phrase is some text as it was read.
type Phrase struct {
	Text   string
	Unsure []string // those of its words that are worth comparing with the picture
}

// The parts of a row.
const (
	CluePart    = "clue"
	LettersPart = "letters"
)

// A Doubt is an unsure word, with its place.
type Doubt struct {
	Row  int
	Part string
	Word string
}

// Doubts lists the card's unsure words from the top.
func (c Card) Doubts() (doubts []Doubt) {
	for i, row := range c.Rows {
		for _, word := range row.Clue.Unsure {
			doubts = append(doubts, Doubt{Row: i, Part: CluePart, Word: word})
		}
		for _, word := range row.Letters.Unsure {
			doubts = append(doubts, Doubt{Row: i, Part: LettersPart, Word: word})
		}
	}
	return doubts
}

// Doubted returns the phrase with all its words unsure.
func (p Phrase) Doubted() Phrase { return Phrase{Text: p.Text, Unsure: strings.Fields(p.Text)} }
