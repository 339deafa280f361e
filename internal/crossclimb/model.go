package crossclimb

import (
	"encoding/json"
	"errors"
	"math"

	"puzzle-arena/internal/crossclimb/evidence"
	"puzzle-arena/internal/crossclimb/ranker"
	"puzzle-arena/internal/words/rank"
)

// A Model is all that is fitted on real puzzles.
type Model struct {
	Words           *ranker.Net      `json:"words"`
	Pairs           *ranker.Net      `json:"pairs"`
	WordCalibration rank.Calibration `json:"word_calibration"`
	EndCalibration  rank.Calibration `json:"end_calibration"`
}

func decodeModel(data []byte) (*Model, error) {
	var m Model
	whole := json.Unmarshal(data, &m) == nil && m.Words != nil && m.Pairs != nil
	if !whole || !m.Words.Fits(evidence.Features) || !m.Pairs.Fits(evidence.PairFeatures) {
		return nil, errors.New("the Crossclimb ranker is damaged or of another version")
	}
	return &m, nil
}

// A Ranking is a clue's reading, with the logarithm of each word's chance under that clue alone.
type Ranking struct {
	*evidence.Reading
	LogChances []float32
}

// Rank scores every word of a reading.
func (m *Model) Rank(reading *evidence.Reading) *Ranking {
	scores := make([]float32, len(reading.Rows))
	for word := range reading.Rows {
		scores[word] = m.Words.Score(reading.Rows[word][:])
	}
	return &Ranking{Reading: reading, LogChances: ranker.LogSoftmax(scores)}
}

// Clues is all that the tables say of a puzzle's clues.
type Clues struct {
	Shelf      *evidence.Shelf
	Rows       []*Ranking // nil for a row without a clue
	Ends       *evidence.Ends
	EndRanking *Ranking // nil, like Ends, without that clue
}

func exp(value float32) float64 { return math.Exp(float64(value)) }
