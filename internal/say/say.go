// Package say puts numbers, lists and phrases into English, for hints, messages and screens alike.
package say

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Count writes "1 cell" or "3 cells".
func Count(n int, noun string) string { return CountAs(n, noun, noun+"s") }

// CountAs is Count for a plural that takes more than an s: "1 entry" or "3 entries".
func CountAs(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// Number spells a small count out.
func Number(n int) string {
	words := [...]string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
	if n >= 0 && n < len(words) {
		return words[n]
	}
	return fmt.Sprint(n)
}

// List writes "1, 2 and 3", with the given word before the last item.
func List[T any](items []T, conjunction string) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = fmt.Sprint(item)
	}
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// Capital gives a phrase a capital letter.
func Capital(phrase string) string {
	if phrase == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(phrase)
	return string(unicode.ToUpper(first)) + phrase[size:]
}

// Sentence gives a phrase a capital letter, and a full stop unless it has an end already.
func Sentence(phrase string) string {
	if phrase == "" || strings.ContainsAny(phrase[len(phrase)-1:], ".!?") {
		return Capital(phrase)
	}
	return Capital(phrase) + "."
}
