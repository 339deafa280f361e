package guess

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"

	"puzzle-arena/internal/words/rank"
)

// Sure is the confidence from which a guess is shown as sure.
const Sure = 0.85

// The names of the files that make up a guesser.
const (
	TablesFile = "pinpoint-tables.bin"
	RankerFile = "pinpoint-ranker.json"
)

// rankerVersion changes with the meaning or the order of the features.
const rankerVersion = 2

// A Ranker is the fitted model with its calibration.
type Ranker struct {
	Model       *rank.Model
	Calibration rank.Calibration
}

type rankerFile struct {
	Version     int              `json:"version"`
	Calibration rank.Calibration `json:"calibration"`
	Weights     []float64        `json:"weights"`
}

// Encode writes the ranker as JSON.
func (r Ranker) Encode() ([]byte, error) {
	file := rankerFile{Version: rankerVersion, Calibration: r.Calibration}
	for _, weight := range r.Model.Weights {
		file.Weights = append(file.Weights, math.Round(weight*1e4)/1e4) // four decimals keep the file short
	}
	return json.Marshal(file)
}

// DecodeRanker reads what Encode wrote, in this version or the first.
func DecodeRanker(data []byte) (Ranker, error) {
	var file rankerFile
	if err := json.Unmarshal(data, &file); err != nil {
		return Ranker{}, fmt.Errorf("the Pinpoint ranker is damaged: %w", err)
	}
	if file.Version == 1 {
		file.Version = rankerVersion
		file.Weights = upgrade(file.Weights)
	}
	if file.Version != rankerVersion || len(file.Weights) != Layout.Size() {
		return Ranker{}, errors.New("the Pinpoint ranker was fitted by another version of the program")
	}
	return Ranker{Model: rank.NewModel(Layout, file.Weights), Calibration: file.Calibration}, nil
}
