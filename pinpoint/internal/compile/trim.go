package compile

import (
	"slices"

	"puzzle-arena/internal/words/table"
)

// Links of these channels are so many that only those of at least this strength are stored.
var weakestStored = map[table.Channel]table.Strength{
	table.Near.Forward():     table.NewStrength(0.4),
	table.Article.Forward():  table.NewStrength(0.27),
	table.Article.Backward(): table.NewStrength(0.33),
	table.Gloss.Forward():    table.NewStrength(0.33),
}

// trim keeps the table under 45 MB. It drops an entry's weakest links, the more
// the rarer its term, and a rare term's vector. The links still count towards each word's reach.
func trim(entry table.Entry) table.Entry {
	const (
		rare            = 3 // uses in the corpus
		seldom          = 40
		weakestOfRare   = 0.73
		weakestOfSeldom = 0.47
	)
	weakest := table.NewStrength(0)
	switch {
	case entry.Plural != "":
	case entry.Count < rare:
		weakest = table.NewStrength(weakestOfRare)
	case entry.Count < seldom:
		weakest = table.NewStrength(weakestOfSeldom)
	}
	if entry.Plural == "" && entry.Count < seldom/2 {
		entry.Vector = table.Vector{}
	}
	kept := slices.DeleteFunc(slices.Clone(entry.Links), func(link table.Link) bool {
		return !link.Channel.Relation().IsPhrase() && link.Strength < max(weakest, weakestStored[link.Channel])
	})
	if len(kept) > 0 { // a weak link is better than an unknown word
		entry.Links = kept
	}
	return entry
}
