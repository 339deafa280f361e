package lexicon

import (
	"encoding/binary"
	"maps"
	"slices"
)

// Build writes the file that Open reads. The words are made of the letters A to Z.
func Build(entries map[string]Entry) string {
	b := builder{entries: entries, file: []byte(header), written: make(map[string]Node)}
	root := b.node(slices.Sorted(maps.Keys(entries)), 0)
	return string(binary.LittleEndian.AppendUint32(b.file, uint32(root)))
}

type builder struct {
	entries map[string]Entry
	file    []byte
	written map[string]Node // by content, so that words with the same endings share them
}

// node writes the node of sorted words that agree in their first letters, after the nodes below it.
func (b *builder) node(words []string, depth int) Node {
	var head uint32
	best := Unlisted
	if len(words) > 0 && len(words[0]) == depth {
		entry := b.entries[words[0]]
		head = uint32(entry) << alphabet
		best = entry.Rank()
		words = words[1:]
	}

	content := make([]byte, 4)
	for len(words) > 0 {
		letter := words[0][depth]
		end := 1
		for end < len(words) && words[end][depth] == letter {
			end++
		}
		child := b.node(words[:end], depth+1)
		content = binary.LittleEndian.AppendUint32(content, uint32(child))
		head |= 1 << (letter - 'A')
		best = min(best, child.best())
		words = words[end:]
	}
	binary.LittleEndian.PutUint32(content, head)

	n, ok := b.written[string(content)]
	if !ok {
		n = Node(len(b.file)/4)<<rankBits | Node(best)
		b.written[string(content)] = n
		b.file = append(b.file, content...)
	}
	return n
}
