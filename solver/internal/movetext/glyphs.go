package movetext

import (
	"slices"
	"strconv"
	"strings"
)

// OnlyMove is the glyph of a forced move, which books of checkers mark with a star.
const OnlyMove = 7

// signs holds the spellings of the numeric annotation glyphs. The first of each is the one shown.
var signs = map[uint8][]string{
	1:        {"!"},
	2:        {"?"},
	3:        {"!!", "‼"},
	4:        {"??", "⁇"},
	5:        {"!?", "⁉"},
	6:        {"?!", "⁈"},
	OnlyMove: {"□"},
	10:       {"="},
	13:       {"∞", "~"},
	14:       {"+=", "+/=", "⩲"},
	15:       {"=+", "=/+", "⩱"},
	16:       {"+/-", "±"},
	17:       {"-/+", "∓"},
	18:       {"+-"},
	19:       {"-+"},
	22:       {"⨀", "⊙"},
	36:       {"↑"},
	40:       {"→"},
	132:      {"⇆"},
	140:      {"∆"},
	146:      {"N"},
}

var glyphs = func() map[string]uint8 {
	bySign := map[string]uint8{}
	for glyph, spellings := range signs {
		for _, sign := range spellings {
			bySign[sign] = glyph
		}
	}
	return bySign
}()

// Sign writes a glyph for people.
func Sign(glyph uint8) string {
	if spellings, known := signs[glyph]; known {
		return spellings[0]
	}
	return "$" + strconv.Itoa(int(glyph))
}

// Glyph reads a sign, or a dollar and a number.
func Glyph(word string) (uint8, bool) {
	if number, numeric := strings.CutPrefix(word, "$"); numeric {
		glyph, err := strconv.ParseUint(number, 10, 8)
		return uint8(glyph), err == nil
	}
	glyph, known := glyphs[word]
	return glyph, known
}

// CutSigns takes the signs off the end of a move.
func CutSigns(word string) (move string, found []uint8) {
	const longestSign = 3 // in bytes
	for size := longestSign; size > 0; size-- {
		start := len(word) - size
		if start < 1 || word[start:] == "N" { // that one is a promotion
			continue
		}
		if glyph, known := glyphs[word[start:]]; known {
			found = append(found, glyph)
			word = word[:start]
			size = longestSign + 1
		}
	}
	slices.Reverse(found)
	return word, found
}

// SaysNothing reports whether a remark only repeats what the moves show: their numbers, a check, en passant.
func SaysNothing(remark string) bool { return strings.Trim(remark, "0123456789.+#ep") == "" }
