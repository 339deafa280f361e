package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheConvNetworkIsTrainedAndUsed(t *testing.T) {
	out := t.TempDir()
	const command = "train patches --network conv --steps 2 --width 16 --blocks 1 --seed 1"
	if got := call(t, "", append(strings.Fields(command), "--out", out)...); got.status != exitOK {
		t.Fatalf("%+v", got)
	}
	manifest, err := os.ReadFile(filepath.Join(out, "patches-conv.json"))
	if err != nil || !strings.Contains(string(manifest), `"puzzle-arena `+command+`"`) {
		t.Errorf("the manifest is %s, %v", manifest, err)
	}

	weights := filepath.Join(out, "patches-conv.safetensors")
	for _, c := range []struct{ kind, network, want string }{
		{"patches", "conv", `"status":"solved"`},
		{"patches", "", `"status":"solved"`},
		{"patches", "loop", "another kind of network"},
		{"tango", "", "trained for patches"},
	} {
		puzzle := call(t, "", "generate", c.kind, "--seed", "1").out
		got := call(t, puzzle, "solve", "-", "--json", "--network", c.network, "--weights", weights)
		if !strings.Contains(got.out, c.want) {
			t.Errorf("%v gives %+v", c, got)
		}
	}
}

func TestWrongCallsOfTheNetworkFlag(t *testing.T) {
	for _, line := range []string{
		"solve - --network deep",
		"solve - --network conv --method rules",
		"bench --network deep",
		"train tango --network deep",
		"train reader-tango --network conv",
	} {
		if got := call(t, "", strings.Fields(line)...); got.status != exitWrongCall {
			t.Errorf("%s gives %+v", line, got)
		}
	}
}
