package settings

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"testing"
)

func folderWith(t testing.TB, content string) string {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, fileName), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestSettingsSurviveARestart(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "not yet made")
	file, values, err := Open(folder)
	if err != nil || !reflect.DeepEqual(values, Defaults()) {
		t.Fatalf("a first run has %+v, %v", values, err)
	}
	want := Values{
		Appearance:     Dark,
		NoSpoilers:     true,
		WatchClipboard: true,
		Width:          400,
		Height:         700,
		Screens:        map[string]json.RawMessage{"Play": []byte("3")},
	}
	if err := file.Save(want); err != nil {
		t.Fatal(err)
	}
	if _, got, err := Open(folder); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

func TestAFileThatCannotBeUsedIsKept(t *testing.T) {
	for content, keptAs := range map[string]string{
		`{"version": 2, "appearance": {"new": "form"}}`: fileName,
		`{"version": 1, "appear`:                        fileName + ".damaged",
	} {
		folder := folderWith(t, content)
		file, values, err := Open(folder)
		if err == nil || !reflect.DeepEqual(values, Defaults()) {
			t.Errorf("%s: got %+v, %v; want the defaults and a reason", content, values, err)
		}
		if err := file.Save(values); err != nil {
			t.Fatal(err)
		}
		if kept, _ := os.ReadFile(filepath.Join(folder, keptAs)); string(kept) != content {
			t.Errorf("%s holds %q, not %q", keptAs, kept, content)
		}
	}
}

func FuzzOpenGivesUsableSettings(f *testing.F) {
	f.Add(`{"version": 1, "width": -5, "height": 1e9, "appearance": "pink"}`)
	f.Add(`null`)
	f.Fuzz(func(t *testing.T, content string) {
		_, values, _ := Open(folderWith(t, content))
		known := values.Appearance == System || values.Appearance == Light || values.Appearance == Dark
		if values.Width < 200 || values.Height > 16000 || !known {
			t.Errorf("got %+v", values)
		}
	})
}
