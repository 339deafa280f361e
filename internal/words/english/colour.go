package english

import "regexp"

var colourCode = regexp.MustCompile(`\x1b\[[0-9;:]*[mK]`)

// Uncoloured drops the codes that a terminal's coloured output has round its words.
func Uncoloured(text string) string { return colourCode.ReplaceAllString(text, "") }
