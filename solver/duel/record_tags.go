package duel

import (
	"slices"
	"strings"
)

// A Tag is a line of a game's header, such as its Event.
type Tag struct{ Name, Value string }

func (t Tag) is(name string) bool { return strings.EqualFold(t.Name, name) }

// Tag returns a header's value, or "".
func (g Game) Tag(name string) string { return tagValue(g.tags, name) }

// WithTag sets a header, such as "White" or "Date".
func (g Game) WithTag(name, value string) Game {
	g.tags = slices.Clone(g.tags)
	if i := tagIndex(g.tags, name); i >= 0 {
		g.tags[i].Value = value
	} else {
		g.tags = append(g.tags, Tag{Name: name, Value: value})
	}
	return g
}

func tagIndex(tags []Tag, name string) int {
	return slices.IndexFunc(tags, func(tag Tag) bool { return tag.is(name) })
}

func hasTag(tags []Tag, name string) bool { return tagIndex(tags, name) >= 0 }

func tagValue(tags []Tag, name string) string {
	if i := tagIndex(tags, name); i >= 0 {
		return tags[i].Value
	}
	return ""
}
