package main

import (
	"strings"

	"puzzle-arena/internal/labelled"
	"puzzle-arena/solver"
	"puzzle-arena/solver/tango"
)

var tangoGame = game{kind: "tango", sizes: []int{6}, lay: layTango}

// holidayIcons stand in for the sun and the moon.
var holidayIcons = strings.Fields("🎃 👻 🎄 ⛄ 🍀 🌈 🧸 💖 🍋 🍇 ⚽ 🏀 🐶 " +
	"🐱 🌵 🌸 🚗 🚀 🍕 🍩 🎈 🎁 🦋 🐝 🔥 💧 🏠 🌲")

func layTango(p *page, answer solver.Fill) solver.Fill {
	board := p.label.Puzzle
	entries := p.enterMarks(answer, 2)
	var emoji []string
	if p.chance(0.4) {
		order := p.rng.Perm(len(holidayIcons))
		emoji = []string{0: "", tango.Sun: holidayIcons[order[0]], tango.Moon: holidayIcons[order[1]]}
		p.tag(labelled.Themed)
	}
	for _, cell := range p.cells() {
		given := map[byte]int{'S': tango.Sun, 'M': tango.Moon}[board.At(cell)]
		symbol := max(given, entries.Marks[cell])
		class := either(given != 0, "cell given ", "cell ")
		if emoji != nil {
			p.add(in(cell, class+"emoji").withText(emoji[symbol]))
			continue
		}
		icon := map[int]string{tango.Sun: "sun", tango.Moon: "moon"}[symbol]
		p.add(in(cell, class+icon).withIcon(icon))
	}
	p.addLines("line", 1, 1)
	p.addFrame()
	for _, e := range board.Equal {
		p.add(astride(e, "sign").withIcon("equals"))
	}
	for _, e := range board.Opposite {
		p.add(astride(e, "sign").withIcon("times"))
	}
	return entries
}
