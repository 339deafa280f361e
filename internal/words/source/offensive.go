package source

import (
	"regexp"
	"slices"
)

var (
	offensiveLabel   = regexp.MustCompile(`vulgar|\boffensive|slur\b`)
	offensiveDomains = []string{"obscenity", "ethnic slur", "disparagement"}
)

// IsOffensive reports whether Wiktionary warns of the meaning.
func (s Sense) IsOffensive() bool { return offensiveLabel.MatchString(s.Labels) }

// IsOffensive reports whether WordNet warns of the meaning.
func (s *Synset) IsOffensive() bool {
	return slices.ContainsFunc(s.Pointers, func(pointer Pointer) bool {
		return pointer.Symbol == ";u" && slices.Contains(offensiveDomains, pointer.To.Lemmas[0].Text)
	})
}
