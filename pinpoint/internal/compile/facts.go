package compile

import (
	"strings"

	"puzzle-arena/internal/words/english"
	"puzzle-arena/internal/words/table"
	"puzzle-arena/pinpoint/internal/corpus"
)

var conceptRelations = map[string]table.Relation{
	"IsA":            table.IsA,
	"InstanceOf":     table.IsA,
	"DefinedAs":      table.IsA,
	"InheritsFrom":   table.IsA,
	"HasA":           table.Owns,
	"MadeOf":         table.Owns,
	"PartOf":         table.Owns,
	"AtLocation":     table.FoundAt,
	"HasProperty":    table.Property,
	"UsedFor":        table.UsedFor,
	"CapableOf":      table.Can,
	"ReceivesAction": table.Can,
}

func (c *compiler) linkFacts() {
	c.linkAssertions()
	c.linkLists()
	c.linkQualifiedTitles()
}

func (c *compiler) linkAssertions() {
	const fullVotes = 6 // so many after the first give strength 1; a single vote gives 0.4
	for _, fact := range c.library.Assertions {
		relation, ok := conceptRelations[fact.Relation]
		if !ok {
			relation = table.Associated
		}
		subject, object := c.Concept(fact.Subject), c.Concept(fact.Object)
		if fact.Relation == "PartOf" {
			subject, object = object, subject
		}
		strength := 0.4 + 0.6*logScale(fact.Votes-1, fullVotes)
		c.linkConcept(subject, relation.Forward(), object, strength)
		c.linkConcept(object, relation.Backward(), subject, strength)
	}
}

// linkLists links each member to its list's name and, weakly, to that of the list's folder.
func (c *compiler) linkLists() {
	const folderStrength = 0.3
	for _, item := range c.library.Lists {
		member := c.Concept(item.Member)
		folder, name, _ := strings.Cut(item.List, "/")
		c.linkConcept(member, table.Listed.Forward(), c.Concept(name), 1)
		if folder != "nouns" && folder != "adjectives" {
			c.link(member, table.Listed.Forward(), c.Concept(folder), folderStrength)
		}
	}
}

// linkQualifiedTitles reads titles such as "Mercury (planet)". The more languages have one, the stronger its link.
func (c *compiler) linkQualifiedTitles() {
	for _, title := range c.library.Titles {
		core, qualifier := english.CutAside(title.Text)
		id := c.Find(english.Term(core))
		if qualifier != "" && qualifier != "disambiguation" && c.Terms[c.Base(id)].Total >= rarestKnown {
			strength := 0.3 + 0.7*logScale(title.Count, allLanguages)
			c.linkConcept(id, table.Qualified.Forward(), c.Concept(qualifier), strength)
		}
	}
}

// linkConcept links a term to a concept and, more weakly, to each of its words.
func (c *compiler) linkConcept(term corpus.ID, channel table.Channel, concept corpus.ID, strength float64) {
	const wordShare = 0.6 // of the concept's strength
	relation := channel.Relation()
	isSentence := c.Terms[term].Words > 2 && c.Terms[term].Total == 0
	if isSentence && relation != table.Listed {
		return
	}
	c.link(term, channel, concept, strength)
	if c.Terms[concept].Words == 1 {
		return
	}
	words := strings.Fields(c.Terms[concept].Text)
	needsHead := relation == table.IsA || relation == table.Owns || relation == table.FoundAt
	for i, word := range words {
		// What has a "hard shell" has a shell, but only goes with "hard".
		if needsHead && i < len(words)-1 {
			c.link(term, table.Associated.Forward(), c.Find(word), wordShare*strength)
		} else {
			c.link(term, channel, c.Find(word), wordShare*strength)
		}
	}
}
