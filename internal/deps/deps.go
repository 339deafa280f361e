// Package deps pins the libraries of the stack until every one has an importer.
package deps

import (
	_ "fyne.io/fyne/v2/app"
	_ "fyne.io/fyne/v2/dialog"
	_ "fyne.io/fyne/v2/test"
	_ "github.com/jezek/xgb/xfixes"
	_ "github.com/mattn/go-sqlite3"
	_ "github.com/notnil/chess"
	_ "github.com/spf13/cobra"
	_ "github.com/x448/float16"
	_ "go4.org/unsafe/assume-no-moving-gc"
	_ "gocv.io/x/gocv"
	_ "golang.org/x/image/font/sfnt"
	_ "golang.org/x/image/webp"
	_ "golang.org/x/sync/errgroup"
	_ "golang.org/x/sys/cpu"
	_ "golang.org/x/term"
	_ "golang.org/x/text/unicode/norm"
	_ "gorgonia.org/gorgonia"
	_ "gorgonia.org/tensor"
)
