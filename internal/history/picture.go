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

func keepPicture(picture *pipeline.Picture, board solver.Board) (*reading, []byte, error) {
	const worthKeeping = 0.001 // the chance of a runner-up
	crop := picture.Frame.Bounds(cropMargin).Intersect(picture.Image.Rect)
	kept := &reading{Frame: picture.Frame.Within(crop), Look: picture.Look, Corrections: picture.Corrections, Uncertain: picture.Uncertain}
	for _, slot := range board.Slots() {
		kept.Values = append(kept.Values, board.Value(slot))
		options := slices.DeleteFunc(slices.Clone(picture.Odds[slot]), func(o solver.Option) bool { return o.Chance < worthKeeping })
		if len(options) > 1 {
			kept.Odds = append(kept.Odds, slotOdds{slot, options})
		}
	}
	if crop.Empty() {
		return kept, nil, nil
	}
	var file bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, picture.Image.SubImage(crop))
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

func (r *reading) restore(file []byte, board solver.Board) (*pipeline.Picture, error) {
	if rows, cols := board.Size(); r.Frame.Rows != rows || r.Frame.Cols != cols {
		return nil, errMisfit
	}
	image, err := vision.Decode(file)
	if err != nil {
		return nil, err
	}
	odds := make(solver.Odds, len(r.Odds))
	for _, o := range r.Odds {
		odds[o.Slot] = o.Options
	}
	return &pipeline.Picture{Image: image, Frame: r.Frame, Look: r.Look, Odds: odds, Corrections: r.Corrections, Uncertain: r.Uncertain}, nil
}
