package compile

import (
	"strings"

	"puzzle-arena/pinpoint/internal/corpus"
	"puzzle-arena/pinpoint/internal/english"
	"puzzle-arena/pinpoint/internal/table"
)

var conceptRelations = map[string]table.Relation{
	"IsA": table.IsA, "InstanceOf": table.IsA, "DefinedAs": table.IsA, "InheritsFrom": table.IsA,
	"HasA": table.Owns, "MadeOf": table.Owns, "PartOf": table.Owns,
	"AtLocation": table.FoundAt, "HasProperty": table.Property, "UsedFor": table.UsedFor,
	"CapableOf": table.Can, "ReceivesAction": table.Can,
}

func (c *compiler) linkFacts() {
	for _, fact := range c.library.Assertions {
		relation, ok := conceptRelations[fact.Relation]
		if !ok {
			relation = table.Associated
		}
		subject, object := c.Concept(fact.Subject), c.Concept(fact.Object)
		if fact.Relation == "PartOf" {
			subject, object = object, subject
		}
		strength := 0.4 + 0.6*logScale(fact.Votes-1, 6)
		c.linkConcept(subject, relation.Forward(), object, strength)
		c.linkConcept(object, relation.Backward(), subject, strength)
	}
	for _, item := range c.library.Lists {
		member := c.Concept(item.Member)
		folder, name, _ := strings.Cut(item.List, "/")
		c.linkConcept(member, table.Listed.Forward(), c.Concept(name), 1)
		if folder != "nouns" && folder != "adjectives" {
			c.link(member, table.Listed.Forward(), c.Concept(folder), 0.3)
		}
	}
	for _, title := range c.library.Titles {
		core, qualifier := english.CutAside(title.Text)
		if id := c.Find(english.Term(core)); qualifier != "" && qualifier != "disambiguation" && c.Terms[c.Base(id)].Total >= 3 {
			c.linkConcept(id, table.Qualified.Forward(), c.Concept(qualifier), 0.3+0.7*logScale(title.Count, allLanguages))
		}
	}
}

// linkConcept links a term to a concept and, more weakly, to each of its words.
func (c *compiler) linkConcept(term corpus.ID, channel table.Channel, concept corpus.ID, strength float64) {
	if c.Terms[term].Words > 2 && c.Terms[term].Total == 0 && channel.Relation() != table.Listed { // a sentence, not a thing
		return
	}
	c.link(term, channel, concept, strength)
	if c.Terms[concept].Words == 1 {
		return
	}
	words := strings.Fields(c.Terms[concept].Text)
	for i, word := range words {
		// What has a "hard shell" has a shell, but only goes with "hard".
		if relation := channel.Relation(); i < len(words)-1 && (relation == table.IsA || relation == table.Owns || relation == table.FoundAt) {
			c.link(term, table.Associated.Forward(), c.Find(word), 0.6*strength)
		} else {
			c.link(term, channel, c.Find(word), 0.6*strength)
		}
	}
}
