package salvage

import (
	"bytes"
	"database/sql"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	_ "github.com/mattn/go-sqlite3"
)

// written has SQLite write rows with integers of every width and blobs of the given sizes, and returns the file.
func written(t testing.TB, pageSize int, blobSizes []int) ([]byte, map[int64][]Value) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "rows.db")
	conn, err := sql.Open("sqlite3", path+"?_synchronous=OFF&_secure_delete=on")
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	const schema = "PRAGMA page_size = %d; CREATE TABLE t (id INTEGER PRIMARY KEY, n, word, data)"
	if _, err := conn.Exec(fmt.Sprintf(schema, pageSize)); err != nil {
		t.Fatal(err)
	}

	numbers := []int64{0, 1, -1, 300, -70_000, 1 << 30, -1 << 40, math.MaxInt64, math.MinInt64}
	random := rand.NewChaCha8([32]byte{})
	rows := make(map[int64][]Value)
	for i, size := range blobSizes {
		id := int64(i-3) << 50
		number := numbers[i%len(numbers)]
		blob := make([]byte, size)
		_, _ = random.Read(blob) // it never fails
		if _, err := conn.Exec("INSERT INTO t VALUES (?, ?, 'é', ?)", id, number, blob); err != nil {
			t.Fatal(err)
		}
		rows[id] = []Value{
			{Class: Null}, {Class: Integer, Int: number}, {Class: Text, Bytes: []byte("é")}, {Class: Blob, Bytes: blob},
		}
	}
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return file, rows
}

func TestRowsAreWhatSQLiteWrote(t *testing.T) {
	for _, pageSize := range []int{512, 4096, 65536} {
		sizes := []int{1, 100, 5 * pageSize}
		for spare := range 60 { // either side of where a record starts to overflow, and to need a second page
			sizes = append(sizes, pageSize-spare, 2*pageSize-spare)
		}
		file, want := written(t, pageSize, sizes)
		got := make(map[int64][]Value)
		for row := range Rows(bytes.NewReader(file), int64(len(file))) {
			got[row.ID] = row.Values
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("with pages of %d bytes, the %d rows read differ from the %d written", pageSize, len(got), len(want))
		}
	}
}

func FuzzRows(f *testing.F) {
	file, _ := written(f, minPageSize, []int{1, 20, 30, 600})
	f.Add(file)
	f.Fuzz(func(t *testing.T, file []byte) {
		for row := range Rows(bytes.NewReader(file), int64(len(file))) {
			size := 0
			for _, value := range row.Values {
				size += len(value.Bytes)
			}
			if size > 2*len(file) { // a leaf may be taken for an overflow page too
				t.Fatalf("a row has %d bytes, in a file of %d", size, len(file))
			}
		}
	})
}
