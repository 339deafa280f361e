package nn

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"puzzle-arena/internal/save"
	"puzzle-arena/nn/internal/safetensors"
)

// A checkpoint is a safetensors file in single precision: the blocks of the
// weights, their average and the optimiser, with the rest in its metadata.
const checkpointExtension = ".ckpt"

// The keys of a checkpoint's metadata.
const (
	identityKey = "job"
	snapshotKey = "standing"
)

// A snapshot is what a checkpoint holds besides blocks of numbers.
type snapshot struct {
	Step     int
	Window   window
	Manifest Manifest
}

func (t *trainer) blocks() map[string][]float32 {
	return map[string][]float32{
		"weights": t.block,
		"average": t.average,
		"mean":    t.optimiser.mean,
		"square":  t.optimiser.square,
	}
}

// identity is equal for jobs that may share a checkpoint.
func (t *trainer) identity() string {
	j := t.job
	return fmt.Sprint(formatVersion, t.shape.json(), j.Data, j.From, j.Seed, j.Steps, j.Optimiser, j.Rate, j.Decay)
}

func (t *trainer) saveCheckpoint() error {
	if t.job.Dir == "" {
		return nil
	}
	state, err := json.Marshal(snapshot{Step: t.optimiser.step, Window: t.window, Manifest: t.manifest})
	if err != nil {
		return err
	}
	file := safetensors.File{
		Tensors:  make(map[string]safetensors.Tensor),
		Metadata: map[string]string{identityKey: t.identity(), snapshotKey: string(state)},
	}
	for name, block := range t.blocks() {
		file.Tensors[name] = safetensors.Tensor{Shape: []int{len(block)}, Data: block}
	}
	data, err := file.Encode(safetensors.Single)
	if err != nil {
		return err
	}
	return save.Bytes(t.job.path(checkpointExtension), data)
}

func (t *trainer) loadCheckpoint() error {
	if t.job.Dir == "" {
		return nil
	}
	if err := os.MkdirAll(t.job.Dir, 0o755); err != nil {
		return err
	}
	path := t.job.path(checkpointExtension)
	err := t.restore(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("cannot resume from %s: %w; delete it to start afresh, or train into another folder",
			path, err)
	}
	return nil
}

func (t *trainer) restore(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	file, err := safetensors.Decode(data)
	if err != nil {
		return err
	}
	if file.Metadata[identityKey] != t.identity() {
		return errors.New("it belongs to a run with other settings")
	}

	var state snapshot
	err = json.Unmarshal([]byte(file.Metadata[snapshotKey]), &state)
	if err != nil || state.Step < 0 || state.Window.Results == nil {
		return errors.New("its record of progress is broken")
	}

	for name, block := range t.blocks() {
		if len(file.Tensors[name].Data) != len(block) {
			return fmt.Errorf("its block %q has the wrong size", name)
		}
		copy(block, file.Tensors[name].Data)
	}
	t.optimiser.step = state.Step
	t.window = state.Window
	t.manifest = state.Manifest
	return nil
}

func (t *trainer) removeCheckpoint() error {
	if t.job.Dir == "" {
		return nil
	}
	err := os.Remove(t.job.path(checkpointExtension))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

func (t *trainer) saveModel() error {
	if t.job.Dir == "" {
		return nil
	}
	data, err := t.encode(t.job.Name, t.shape)
	if err != nil {
		return err
	}
	manifest, err := json.MarshalIndent(t.manifest, "", " ")
	if err != nil {
		return err
	}
	if err := save.Bytes(t.job.path(weightsExtension), data); err != nil {
		return err
	}
	return save.Bytes(t.job.path(manifestExtension), append(manifest, '\n'))
}
