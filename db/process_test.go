//go:build unix

package db

import (
	"bufio"
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"
)

var kills = flag.Int("kills", 5, "how many writers to kill in the middle of a write")

// These tests run their own binary again, as another copy of the program.
const childPath = "HISTORY_TEST_CHILD"

func child(t *testing.T, path string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	command.Env = append(os.Environ(), childPath+"="+path)
	return command
}

// writeEntries prints each entry's id once it is saved. Its picture spans many pages, all of one byte.
func writeEntries(t *testing.T, path string, count int) {
	store := open(t, path)
	for i := range count {
		entry := Entry{Activity: Solve, Kind: "zip", Text: strconv.Itoa(i % 256), Picture: pictureOf(i)}
		fmt.Println(save(t, store, entry))
	}
}

func pictureOf(i int) []byte { return bytes.Repeat([]byte{byte(i)}, 200_000) }

// wantWhole checks that the acknowledged entries are there, and that none is half written.
func wantWhole(t *testing.T, path string, acknowledged []string) {
	t.Helper()
	store := open(t, path)
	held := make(map[string]bool)
	for _, entry := range everything(t, store) {
		held[fmt.Sprint(entry.ID)] = true
		if i, _ := strconv.Atoi(entry.Text); !bytes.Equal(entry.Picture, pictureOf(i)) {
			t.Errorf("entry %d is half written", entry.ID)
		}
	}
	for _, id := range acknowledged {
		if !held[id] {
			t.Errorf("entry %s is lost", id)
		}
	}
	var verdict string
	err := store.conn.QueryRow("PRAGMA integrity_check").Scan(&verdict)
	if err != nil || verdict != "ok" || store.Notice() != "" {
		t.Errorf("the file is damaged: %s %v", verdict, err)
	}
}

func TestAKillInMidWriteLosesNothing(t *testing.T) {
	if path := os.Getenv(childPath); path != "" {
		writeEntries(t, path, 2000)
		return
	}
	const killsPerFile = 20 // which keeps the file small
	acknowledged := 0
	for left := *kills; left > 0; left -= killsPerFile {
		path := newPath(t)
		ids := killWriters(t, path, min(left, killsPerFile))
		wantWhole(t, path, ids)
		acknowledged += len(ids)
		_ = os.Remove(path) // sooner than the test's end
	}
	t.Logf("%d kills in mid-write, %d entries acknowledged", *kills, acknowledged)
}

// killWriters starts and kills writers until so many have left a journal, and returns the ids that they acknowledged.
func killWriters(t *testing.T, path string, count int) (acknowledged []string) {
	const roundsPerKill = 70
	for round, midWrite := 0, 0; midWrite < count; round++ {
		if round == roundsPerKill*count {
			t.Fatalf("only %d of %d kills fell in a write", midWrite, round)
		}
		writer := child(t, path)
		out, err := writer.StdoutPipe()
		if err := errors.Join(err, writer.Start()); err != nil {
			t.Fatal(err)
		}
		for ids := bufio.NewScanner(out); ids.Scan(); {
			acknowledged = append(acknowledged, ids.Text())
			time.Sleep(rand.N(3 * time.Millisecond))
			_ = writer.Process.Kill()
		}
		_ = writer.Wait()
		if _, err := os.Stat(path + "-journal"); err == nil {
			midWrite++
		}
	}
	return acknowledged
}

func TestTwoCopiesAtOnce(t *testing.T) {
	const each = 15
	if path := os.Getenv(childPath); path != "" {
		writeEntries(t, path, each)
		return
	}
	path := newPath(t) // both find it missing
	copies := []*exec.Cmd{child(t, path), child(t, path)}
	outputs := make([]bytes.Buffer, len(copies))
	for i, writer := range copies {
		writer.Stdout = &outputs[i]
		if writer.Start() != nil {
			t.Fatal("a copy did not start")
		}
	}
	var acknowledged []string
	for i, writer := range copies {
		if err := writer.Wait(); err != nil {
			t.Fatalf("%v: %s", err, &outputs[i])
		}
		for _, id := range bytes.Fields(outputs[i].Bytes())[:each] {
			acknowledged = append(acknowledged, string(id))
		}
	}
	wantWhole(t, path, acknowledged)
	if got := len(everything(t, open(t, path))); got != 2*each {
		t.Errorf("%d entries, want %d", got, 2*each)
	}
}

func TestAReadOnlyHistoryCanBeRead(t *testing.T) {
	if path := os.Getenv(childPath); path != "" {
		useReadOnly(t, path)
		return
	}
	dir, err := os.MkdirTemp("", "history") // t.TempDir lies in a folder closed to other users
	path := filepath.Join(dir, "history.db")
	if err != nil {
		t.Fatal(err)
	}
	err = os.WriteFile(path, readFile(t, keptPath(len(migrations))), 0o444)
	if err := errors.Join(err, os.Chmod(path, 0o444), os.Chmod(dir, 0o555)); err != nil {
		t.Fatal(err)
	}
	defer os.RemoveAll(dir)
	defer func() { _ = os.Chmod(dir, 0o700) }()
	if out, err := child(t, path).CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
}

func useReadOnly(t *testing.T, path string) {
	const nobody = 65534
	if os.Geteuid() == 0 { // who may write anywhere
		if err := syscall.Setuid(nobody); err != nil {
			t.Fatal(err)
		}
	}
	store := open(t, path)
	if _, err := store.Save(t.Context(), samples()[0]); !errors.Is(err, ErrReadOnly) {
		t.Errorf("saving gives %v", err)
	}
	wantSamples(t, store)
	for _, missing := range []string{"new.db", "new/history.db"} {
		if _, err := Open(t.Context(), filepath.Join(filepath.Dir(path), missing)); !errors.Is(err, ErrReadOnly) {
			t.Errorf("creating %s gives %v", missing, err)
		}
	}
}
