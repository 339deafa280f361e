package evidence

import (
	"slices"
	"strings"

	"puzzle-arena/internal/words/english"
	"puzzle-arena/internal/words/table"
)

// functionWeight is what "the" or "of" beside a blank is worth, where a keyword is worth 3 to 10.
const functionWeight = 1.5

// measureBlanks looks for words that fill a blank, or that join a quoted word.
func (r *Reading) measureBlanks(c *clue) error {
	type neighbor struct {
		text    string
		follows bool // the answer stands before it
	}
	var neighbors []neighbor
	for _, text := range c.quoted {
		neighbors = append(neighbors, neighbor{text, true}, neighbor{text, false})
	}
	for at, word := range c.words {
		if word != blank {
			continue
		}
		r.fillFromPhrases(c.words, at)
		if before := english.ContentWords(c.words[max(at-2, 0):at]); len(before) > 0 {
			neighbors = append(neighbors, neighbor{before[len(before)-1], false})
		}
		if after := english.ContentWords(c.words[at+1 : min(at+3, len(c.words))]); len(after) > 0 {
			neighbors = append(neighbors, neighbor{after[0], true})
		}
	}
	for _, n := range neighbors[:min(len(neighbors), mostKeys)] {
		var k key
		if err := r.shelf.lookUp(&k, n.text); err != nil {
			return err
		}
		onOtherSide := func(link table.Link) bool {
			return !link.Channel.Relation().IsPhrase() || link.Channel.IsBackward() != n.follows
		}
		k.links = slices.DeleteFunc(k.links, onOtherSide)
		for word, strengths := range r.shelf.gather(&k) {
			r.Rows[word][blankLinks] += strengths[0] + strengths[precedesLinks-followsLinks]
			r.Rows[word][blankListed] += strengths[listedLinks-followsLinks]
		}
	}
	for word := range r.Rows {
		r.Rows[word][hasBlank] = flag(slices.Contains(c.words, blank))
	}
	return nil
}

// fillFromPhrases lays every phrase over the clue, with each of its words on the blank in turn.
func (r *Reading) fillFromPhrases(words []string, at int) {
	beside := slices.Concat(words[max(at-1, 0):at], words[at+1:min(at+2, len(words))])
	length := len(r.shelf.Words[0].Text)
	for _, text := range r.shelf.Phrases {
		if !slices.ContainsFunc(beside, func(word string) bool { return strings.Contains(text, word) }) {
			continue
		}
		phrase := strings.Fields(text)
		for i, filler := range phrase {
			if len(filler) != length {
				continue
			}
			weight, covered := r.shelf.overlap(words, at, phrase, i)
			word, ok := r.shelf.Find(filler)
			if weight == 0 || !ok {
				continue
			}
			row := &r.Rows[word]
			if covered == len(phrase) && weight > row[blankWhole] {
				row[blankWhole] = weight
				r.grounds[word].phrase = text
			}
			row[blankContext] = max(row[blankContext], weight)
		}
	}
}

// overlap weighs the run of words that a clue and a phrase share round one word of each, and counts that run.
func (l *Library) overlap(words []string, at int, phrase []string, filler int) (weight float32, covered int) {
	covered = 1
	for _, step := range []int{-1, 1} {
		for i, j := at+step, filler+step; min(i, j) >= 0 && i < len(words) && j < len(phrase); i, j = i+step, j+step {
			if words[i] != phrase[j] && words[i] != blank {
				break
			}
			covered++
			if words[i] == blank || english.IsFunctionWord(words[i]) {
				weight += functionWeight
			} else {
				weight += l.term(words[i]).Weight
			}
		}
	}
	return weight, covered
}
