// Package notices holds the licence texts that About shows.
package notices

import (
	_ "embed"
	"regexp"
	"strings"

	"puzzle-arena/resources"
)

// linked is empty in the source. scripts/build puts in its place the texts of what that very build links.
//
//go:embed linked.txt
var linked string

var heading = regexp.MustCompile(`(?m)^==> (.+) <==$`)

// A Notice is a licence text, and the name of what it covers.
type Notice struct{ Name, Text string }

// All returns the notices of this build. A plain go build gathers none, and has those of the data alone.
func All() []Notice {
	if linked == "" {
		return []Notice{
			{"Wend's dictionary", resources.DictionaryLicense},
			{"Pinpoint's tables", resources.PinpointLicense},
			{"Crossclimb's tables", resources.CrossclimbLicense},
		}
	}
	return split(linked)
}

func split(file string) []Notice {
	texts := heading.Split(file, -1)[1:]
	var notices []Notice
	for i, match := range heading.FindAllStringSubmatch(file, -1) {
		notices = append(notices, Notice{Name: match[1], Text: strings.Trim(texts[i], "\n")})
	}
	return notices
}
