package compile

import (
	"cmp"
	"math"
	"slices"

	"puzzle-arena/pinpoint/internal/corpus"
	"puzzle-arena/pinpoint/internal/table"
)

type scored struct {
	id    corpus.ID
	score float64
}

// strongest sorts the best to the front, and keeps at most so many.
func strongest(items []scored, most int) []scored {
	slices.SortFunc(items, func(a, b scored) int { return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.id, b.id)) })
	return items[:min(most, len(items))]
}

func (c *compiler) linkArticles() {
	const rarestSubject, mostForward, mostBackward = 3, 150, 300
	size := 0
	for _, article := range c.Articles {
		size += len(article.Text)
	}
	for _, article := range c.Articles {
		subject := c.Terms[article.Subject]
		if subject.Total < rarestSubject {
			continue
		}
		c.linkLead(article)
		// The better known the subject, the likelier it is a clue, and the more of its article is kept.
		forward := min(4+int(subject.Total)/2, mostForward)
		for n, key := range strongest(c.keywords(article, size), mostBackward) {
			if n < forward {
				c.link(article.Subject, table.Article.Forward(), key.id, key.score)
			}
			c.link(key.id, table.Article.Backward(), article.Subject, key.score)
		}
	}
}

// keywords scores the terms of an article by how much oftener it has them than the corpus does.
func (c *compiler) keywords(article corpus.Document, corpusSize int) []scored {
	const opening, fullScore = 120, 22
	weights := map[corpus.ID]float64{}
	for i, id := range article.Text {
		if base := c.Base(id); c.Terms[base].Content && c.Terms[base].Total >= 5 {
			if weights[base]++; i < opening {
				weights[base]++
			}
		}
	}
	var keywords []scored
	for id, weight := range weights {
		surprise := math.Log(weight * float64(corpusSize) / (float64(c.Terms[id].Total) * float64(len(article.Text)+300)))
		if surprise > 1 {
			keywords = append(keywords, scored{id, math.Log1p(weight) * min(surprise, 6) / fullScore})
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
