package table

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

const sampleWords = 3000

func sampleEntries(count int) []Entry {
	rng := rand.New(rand.NewPCG(1, 1))
	var entries []Entry
	for n := range count {
		e := Entry{
			Term:     fmt.Sprintf("term %04d", 2*n+1),
			Plural:   fmt.Sprint(n),
			Count:    rng.IntN(1e6),
			Headword: n%2 == 0,
			Links:    []Link{},
		}
		if n%3 == 0 {
			e.Vector = Quantize([]float32{rng.Float32(), -1, 0.5})
		}
		for channel := Channel(rng.IntN(30)); int(channel) < Channels; channel += Channel(1 + rng.IntN(30)) {
			for word := rng.Int32N(2); word < sampleWords; word += 1 + rng.Int32N(1<<rng.IntN(12)) {
				link := Link{Word: word, Channel: channel, Strength: NewStrength(rng.Float64())}
				link.Plural = channel.Relation().IsPhrase() && rng.IntN(2) == 0
				e.Links = append(e.Links, link)
			}
		}
		entries = append(entries, e)
	}
	return entries
}

func encoded(t testing.TB, entries []Entry) []byte {
	data, err := Encode("credits", make([]Word, sampleWords), slices.Values(entries))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestEveryEntryComesBackAndNoOther(t *testing.T) {
	entries := sampleEntries(400)
	table, err := Open(encoded(t, entries))
	if err != nil || len(table.Ends) < 2 {
		t.Fatalf("got %v, or too few blocks to test", err)
	}
	for n, want := range entries {
		if got, err := table.Find(want.Term); err != nil || !reflect.DeepEqual(got, &want) {
			t.Fatalf("got %+v, %v; want %+v", got, err, want)
		}
		if got, err := table.Find(fmt.Sprintf("term %04d", 2*n)); got != nil || err != nil {
			t.Fatalf("a term that is not there gives %+v, %v", got, err)
		}
	}
}

func TestEntriesOutOfOrderAreRefused(t *testing.T) {
	if _, err := Encode("", nil, slices.Values([]Entry{{Term: "b"}, {Term: "a"}})); err == nil {
		t.Error("no error")
	}
}

func TestACutOffTableIsRefused(t *testing.T) {
	data := encoded(t, sampleEntries(5))
	for _, size := range []int{0, len(magic), len(magic) + 10, len(data) - 1} {
		if _, err := Open(data[:size]); !errors.Is(err, ErrDamaged) {
			t.Errorf("%d of %d bytes give %v", size, len(data), err)
		}
	}
}

func TestQuantizingKeepsTheDirection(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for _, width := range []int{3, 30, 128} {
		values := make([]float32, width)
		for i := range values {
			values[i] = float32(rng.NormFloat64())
		}
		cosine := Quantize(Normalize(values)).Dot(values)
		if math.Abs(float64(cosine-1)) > 0.08 {
			t.Errorf("width %d: the cosine with itself is %v", width, cosine)
		}
	}
}

func FuzzDecodeEntry(f *testing.F) {
	for _, entry := range sampleEntries(3) {
		f.Add(encodeEntry(entry))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		entry, err := decodeEntry("term", data, sampleWords)
		leadsOut := func(l Link) bool { return l.Word < 0 || l.Word >= sampleWords || int(l.Channel) >= Channels }
		if err == nil && slices.ContainsFunc(entry.Links, leadsOut) {
			t.Fatalf("a link leads out of the table: %+v", entry.Links)
		}
	})
}
