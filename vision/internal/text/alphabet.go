package text

import (
	"slices"
	"strings"

	"puzzle-arena/vision/internal/render"
)

// blank is the class of a frame that starts no character.
const blank = 0

// alphabet gives the character of each class. One underscore stands for a blank of any length.
var alphabet = []rune("\x00 " +
	"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789" +
	`.,:;!?'"()[]{}-_/&+=#%$*@` + "—€£°×" +
	"éèêëáàâäãíïóöôúüñçÉ" + string(render.Emoji))

// plainForms spells alike what small type does not tell apart.
var plainForms = strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'", "–", "-", "…", "...")

// classesOf returns the classes that spell a line.
func classesOf(line string) []int {
	var classes []int
	var last rune
	for _, char := range plainForms.Replace(strings.TrimSpace(line)) {
		repeated := char == last && (char == '_' || char == ' ')
		if !repeated {
			classes = append(classes, slices.Index(alphabet, char))
		}
		last = char
	}
	return classes
}
