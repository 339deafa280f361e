package sumbreak

import (
	"fmt"
	"strconv"
	"strings"
)

// A Sign says what kind of tile a cell holds.
type Sign int8

// The signs. Times and Plus mark the special tiles, which act on any number.
const (
	Empty Sign = iota
	Number
	Times
	Plus
)

// The largest N that a tile may start with. Joined tiles grow beyond it.
const (
	maxNumber  = 999_999_999
	maxSpecial = 9_999
)

// A Tile is what a cell holds. The zero value is none.
type Tile struct {
	Sign Sign
	N    int64
}

// valueCount is how many values a cell's slot has: none, the numbers, the factors and the addends, in that order.
const valueCount = 1 + maxNumber + 2*maxSpecial

// TileOf returns the tile that a slot's value stands for.
func TileOf(value int) Tile {
	n := int64(value)
	switch {
	case n == 0:
		return Tile{}
	case n <= maxNumber:
		return Tile{Sign: Number, N: n}
	case n <= maxNumber+maxSpecial:
		return Tile{Sign: Times, N: n - maxNumber}
	}
	return Tile{Sign: Plus, N: n - maxNumber - maxSpecial}
}

// Value is the inverse of TileOf. It reports false for a tile that no board may start with.
func (t Tile) Value() (int, bool) {
	n := int(t.N)
	switch t.Sign {
	case Number:
		return n, t.N >= 1 && t.N <= maxNumber
	case Times:
		return maxNumber + n, t.N >= 1 && t.N <= maxSpecial
	case Plus:
		return maxNumber + maxSpecial + n, t.N >= 1 && t.N <= maxSpecial
	default:
		return 0, true
	}
}

// IsSpecial reports whether the tile is a ×N or a +N.
func (t Tile) IsSpecial() bool { return t.Sign == Times || t.Sign == Plus }

// String writes the tile for people: "16", "×2", "+3" or "empty".
func (t Tile) String() string {
	if t.Sign == Empty {
		return "empty"
	}
	return strings.Replace(t.text(), "x", "×", 1)
}

// text writes the tile as JSON holds it.
func (t Tile) text() string {
	if t.Sign == Empty {
		return "."
	}
	return [...]string{Times: "x", Plus: "+"}[t.Sign] + strconv.FormatInt(t.N, 10)
}

var signs = map[string]Sign{"": Number, "x": Times, "X": Times, "×": Times, "*": Times, "+": Plus}

// parseTile reads a tile's text. Its error completes a sentence about the cell.
func parseTile(text string) (Tile, error) {
	text = strings.TrimSpace(text)
	if text == "." {
		return Tile{}, nil
	}
	prefix := strings.TrimRight(text, "0123456789")
	sign, known := signs[prefix]
	if !known || prefix == text {
		const reason = `holds %.20q, which is no number; a tile is like "16", "x2" or "+3", or "." for none`
		return Tile{}, fmt.Errorf(reason, text)
	}

	n, err := strconv.ParseInt(text[len(prefix):], 10, 64)
	tile := Tile{Sign: sign, N: n}
	if _, fits := tile.Value(); err != nil || !fits {
		const reason = "holds %.20q; a number runs from 1 to %d, and that of a special tile to %d"
		return Tile{}, fmt.Errorf(reason, text, maxNumber, maxSpecial)
	}
	return tile, nil
}

// join returns the number that two tiles make, in either order, and false if they cannot be joined.
func join(a, b Tile) (Tile, bool) {
	if a.IsSpecial() {
		a, b = b, a
	}
	switch {
	case a.Sign != Number:
		return Tile{}, false
	case b.Sign == Times:
		return Tile{Sign: Number, N: a.N * b.N}, true
	case b.Sign == Plus || a == b:
		return Tile{Sign: Number, N: a.N + b.N}, true
	}
	return Tile{}, false
}
