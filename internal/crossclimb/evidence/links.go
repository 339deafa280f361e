package evidence

import (
	"slices"

	"puzzle-arena/internal/words/table"
)

// groupOf returns the feature that a channel adds to.
func groupOf(channel table.Channel) int {
	either := func(forward, backward int) int {
		if channel.IsBackward() {
			return backward
		}
		return forward
	}
	switch relation := channel.Relation(); relation {
	case table.Pair, table.NounPair, table.Object, table.Of:
		return either(followsLinks, precedesLinks)
	case table.Hypernym, table.Class, table.Genus, table.Example, table.Listed, table.Qualified, table.IsA:
		return either(kindLinks, memberLinks)
	case table.Synonym:
		return synonymLinks
	case table.Gloss, table.Sense, table.Lead, table.Topic:
		return either(definesLinks, definedLinks)
	case table.Article:
		return articleLinks
	case table.Near:
		return nearLinks
	default:
		if relation.IsPhrase() {
			return listedLinks
		}
		return factLinks
	}
}

const linkGroups = factLinks - followsLinks + 1

// gather returns the strongest link of each group from a key to each word that it reaches.
func (s *Shelf) gather(k *key) map[int32]*[linkGroups]float32 {
	const leastStrength = 0.2 // that there is a link at all says something
	reached := map[int32]*[linkGroups]float32{}
	for _, link := range k.links {
		group := groupOf(link.Channel) - followsLinks
		for _, word := range s.byPlace[link.Word] {
			if reached[word] == nil {
				reached[word] = new([linkGroups]float32)
			}
			reached[word][group] = max(reached[word][group], leastStrength+link.Strength.Value())
		}
	}
	return reached
}

func (r *Reading) measureLinks(c *clue) {
	for i, k := range slices.Concat(c.keys, c.phrases) {
		for word, strengths := range r.shelf.gather(&k) {
			row := &r.Rows[word]
			var total float32
			for group, strength := range strengths {
				row[followsLinks+group] += c.share(k.weight) * strength
				total += strength
			}
			if k.weight*sqrt(total) > row[strongestLink] {
				row[strongestLink] = k.weight * sqrt(total)
				r.grounds[word].linked = k.text
			}
			if i < len(c.keys) {
				row[linkedShare] += c.share(k.weight) * total / (1 + total)
			} else {
				row[phraseLinks] += sqrt(total)
			}
			row[headLinks] += flag(k.head) * sqrt(total)
		}
	}
}

func (r *Reading) measureVectors(c *clue) {
	meaning := c.meaning()
	for word := range r.Rows {
		place := r.shelf.vectorPlace(word)
		if place == nowhere {
			continue
		}
		row := &r.Rows[word]
		vectors := &r.shelf.links.Words[place]
		row[hasVector] = 1
		row[meanCosine] = vectors.In.Dot(meaning)
		row[contextScore] = vectors.Out.Dot(meaning)
		for _, k := range c.keys {
			if k.cosines == nil {
				continue
			}
			cosine := k.cosines[place]
			row[bestCosine] = max(row[bestCosine], cosine)
			row[headCosine] += flag(k.head) * cosine
			row[closeShare] += c.share(k.weight) * max(cosine-unrelatedCosine, 0)
		}
	}
}
