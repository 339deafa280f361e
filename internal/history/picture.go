package history

import (
	"bytes"
	"errors"
	"image/png"
	"slices"

	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/vision"
)

// cropMargin is what is kept around the grid, in cells: its frame, and nothing of the rest of the screen.
const cropMargin = 0.15

// leastKeptChance drops the runners-up that no player would be offered, which are most of a reading's odds.
const leastKeptChance = 0.001

// A reading is how a board lay in the kept picture, and how sure the reader was of it.
type reading struct {
	Frame vision.Frame `json:"frame"`
	Look  vision.Look  `json:"look"`
	// Values has each slot's value, since a puzzle's JSON may rename regions or turn a position upright.
	Values      []int           `json:"values"`
	Odds        []slotOdds      `json:"odds,omitempty"`
	Corrections []solver.Change `json:"corrections,omitempty"`
	Uncertain   []solver.Slot   `json:"uncertain,omitempty"`
}

type slotOdds struct {
	Slot    solver.Slot     `json:"slot"`
	Options []solver.Option `json:"options"`
}

// keepPicture returns a picture's reading, and its board alone as a PNG file.
func keepPicture(picture *pipeline.Picture, board solver.Board) (*reading, []byte, error) {
	crop := picture.Frame.Bounds(cropMargin).Intersect(picture.Image.Rect)
	kept := &reading{
		Frame:       picture.Frame.Within(crop),
		Look:        picture.Look,
		Corrections: picture.Corrections,
		Uncertain:   picture.Uncertain,
	}
	unlikely := func(option solver.Option) bool { return option.Chance < leastKeptChance }
	for _, slot := range board.Slots() {
		kept.Values = append(kept.Values, board.Value(slot))
		options := slices.DeleteFunc(slices.Clone(picture.Odds[slot]), unlikely)
		if len(options) > 1 || len(options) == 1 && options[0].Value != board.Value(slot) { // unsure, or corrected
			kept.Odds = append(kept.Odds, slotOdds{Slot: slot, Options: options})
		}
	}
	if crop.Empty() {
		return kept, nil, nil
	}

	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	err := encoder.Encode(&file, picture.Image.SubImage(crop))
	return kept, file.Bytes(), err
}

var errMisfit = errors.New("the entry's reading does not fit its puzzle")

func (r *reading) asSeen(board solver.Board) (solver.Board, error) {
	slots := board.Slots()
	if len(slots) != len(r.Values) {
		return nil, errMisfit
	}
	for i, slot := range slots {
		if board.Value(slot) != r.Values[i] {
			board = board.With(slot, r.Values[i])
		}
	}
	return board, nil
}

// restore gives a result its board as it was seen and, if there is a file, its picture.
func (r *reading) restore(result pipeline.Result, file []byte) (pipeline.Result, error) {
	board, err := r.asSeen(result.Board())
	if err != nil {
		return pipeline.Result{}, err
	}
	result = result.WithBoard(board)
	if file != nil {
		result.Picture, err = r.picture(file, board)
	}
	return result, err
}

func (r *reading) picture(file []byte, board solver.Board) (*pipeline.Picture, error) {
	rows, cols := board.Size()
	if r.Frame.Rows != rows || r.Frame.Cols != cols {
		return nil, errMisfit
	}
	image, err := vision.Decode(file)
	if err != nil {
		return nil, err
	}
	odds := make(solver.Odds, len(r.Odds))
	for _, kept := range r.Odds {
		odds[kept.Slot] = kept.Options
	}
	return &pipeline.Picture{
		Image:       image,
		Frame:       r.Frame,
		Look:        r.Look,
		Odds:        odds,
		Corrections: r.Corrections,
		Uncertain:   r.Uncertain,
	}, nil
}
