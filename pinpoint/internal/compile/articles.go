package compile

import (
	"cmp"
	"math"
	"slices"

	"puzzle-arena/internal/words/table"
	"puzzle-arena/pinpoint/internal/corpus"
)

type scored struct {
	id    corpus.ID
	score float64
}

// strongest sorts the best to the front, and keeps at most so many.
func strongest(items []scored, most int) []scored {
	slices.SortFunc(items, func(a, b scored) int {
		return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.id, b.id))
	})
	return items[:min(most, len(items))]
}

func (c *compiler) linkArticles() {
	// How many of an article's keywords are linked from its subject, and back to it.
	const (
		leastForward = 4
		mostForward  = 150
		mostBackward = 300
	)
	size := 0
	for _, article := range c.Articles {
		size += len(article.Text)
	}
	for _, article := range c.Articles {
		subject := c.Terms[article.Subject]
		if subject.Total < rarestKnown {
			continue
		}
		c.linkLead(article)
		// The better known the subject, the likelier it is a clue, and the more of its article is kept.
		forward := min(leastForward+int(subject.Total)/2, mostForward)
		for n, key := range strongest(c.keywords(article, size), mostBackward) {
			if n < forward {
				c.link(article.Subject, table.Article.Forward(), key.id, key.score)
			}
			c.link(key.id, table.Article.Backward(), article.Subject, key.score)
		}
	}
}

// keywords scores the terms of an article by how much more often it has them than the corpus does.
func (c *compiler) keywords(article corpus.Document, corpusSize int) []scored {
	const (
		opening         = 120 // the first terms, which say what the article is about, count twice
		lengthSmoothing = 300 // added to an article's length, so that a short one makes no word stand out
		leastSurprise   = 1   // the logarithm of the ratio to the corpus
		mostSurprise    = 6
		fullScore       = 22 // the score that is stored as strength 1
	)
	weights := map[corpus.ID]float64{}
	for i, id := range article.Text {
		base := c.Base(id)
		if !c.Terms[base].Content || c.Terms[base].Total < rarestFamiliar {
			continue
		}
		weights[base]++
		if i < opening {
			weights[base]++
		}
	}

	var keywords []scored
	length := float64(len(article.Text) + lengthSmoothing)
	for id, weight := range weights {
		surprise := math.Log(weight * float64(corpusSize) / (float64(c.Terms[id].Total) * length))
		if surprise > leastSurprise {
			score := math.Log1p(weight) * min(surprise, mostSurprise) / fullScore
			keywords = append(keywords, scored{id: id, score: score})
		}
	}
	return keywords
}

// linkLead reads the first sentence, which defines the subject.
func (c *compiler) linkLead(article corpus.Document) {
	sentence := article.Text
	if end := slices.Index(sentence, corpus.Stop); end >= 0 {
		sentence = sentence[:end]
	}
	verb := slices.IndexFunc(sentence, func(id corpus.ID) bool {
		word := c.Terms[id].Text
		return word == "is" || word == "are" || word == "was" || word == "were"
	})
	if verb < 0 {
		return
	}
	c.linkDefinition(article.Subject, table.Lead, sentence[verb+1:], 1)
	c.linkGenus(article.Subject, c.Chunks(nil, sentence[verb+1:]), 1)
}
