package compile

import (
	"slices"

	"puzzle-arena/internal/words/table"
	"puzzle-arena/pinpoint/internal/corpus"
)

// linkPatterns reads categories off the text, by Hearst's patterns.
func (c *compiler) linkPatterns() {
	const fullCount = 20 // so many occurrences give strength 1
	p := patternReader{compiler: c}
	for _, document := range c.Documents() {
		p.terms = c.Chunks(p.terms[:0], document.Text)
		for i := range p.terms {
			p.readAt(i)
		}
	}
	p.found.each(func(member, class corpus.ID, count int) {
		if c.Terms[member].Total >= rarestKnown {
			c.linkClass(member, table.Example, class, logScale(count, fullCount))
		}
	})
}

type patternReader struct {
	*compiler
	terms []corpus.ID
	found pairCounter // member and class
}

func (p *patternReader) word(i int) string {
	if i < 0 || i >= len(p.terms) {
		return "."
	}
	return p.Terms[p.terms[i]].Text
}

func (p *patternReader) isContent(i int) bool {
	return i >= 0 && i < len(p.terms) && p.Terms[p.terms[i]].Content
}

func (p *patternReader) readAt(i int) {
	word := p.word(i)
	next := p.word(i + 1)
	switch word {
	case "such", "for": // planets such as Mars
		if word == "such" && next == "as" || word == "for" && next == "example" {
			p.readList(i-1, i+2)
		}
	case "including", "include", "like", "especially": // planets like Mars
		p.readList(i-1, i+1)
	case "and", "or": // Mars and other planets
		if next == "other" {
			p.readListBackwards(i-1, p.classAfter(i+2))
		}
	case "is", "was", "are": // Paris is a city
		if (next == "a" || next == "an") && p.isSubject(i-1) {
			p.add(p.terms[i-1], p.classAfter(i+1))
		}
	}
}

// isSubject reports whether a term stands alone, and is not the end of "the capital of France".
func (p *patternReader) isSubject(i int) bool {
	before := p.word(i - 1)
	return p.isContent(i) && !p.isContent(i-1) && before != "of" && before != "in"
}

func (p *patternReader) classAfter(i int) corpus.ID {
	phrase, rest := p.nounPhrase(p.terms[i:])
	if len(phrase) == 0 {
		return corpus.None
	}
	head := phrase[len(phrase)-1]
	if p.isEmptyHead(head, rest) {
		return p.classAfter(len(p.terms) - len(rest))
	}
	return head
}

var listJoints = []string{",", "and", "or", "the", "a", "an"}

// readList takes the class that ends at classAt, and the members from start on.
func (p *patternReader) readList(classAt, start int) {
	if p.word(classAt) == "," {
		classAt--
	}
	if !p.isContent(classAt) || !p.isNoun(p.terms[classAt]) {
		return
	}
	last := false // the next member ends the list
	for i := start; ; i++ {
		word := p.word(i)
		switch {
		case p.isContent(i) && !p.isContent(i+1):
			p.add(p.terms[i], p.terms[classAt])
			if last {
				return
			}
		case p.isContent(i):
		case slices.Contains(listJoints, word):
			last = last || word == "and" || word == "or"
		default:
			return
		}
	}
}

func (p *patternReader) readListBackwards(end int, class corpus.ID) {
	for i := end; p.isContent(i) || p.word(i) == ","; i-- {
		if p.isContent(i) && !p.isContent(i+1) {
			p.add(p.terms[i], class)
		}
	}
}

func (p *patternReader) add(member, class corpus.ID) {
	if class != corpus.None {
		p.found.add(p.Base(member), p.Base(class))
	}
}
