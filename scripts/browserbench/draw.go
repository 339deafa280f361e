package main

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"puzzle-arena/internal/labelled"
)

var (
	//go:embed web
	web       embed.FS
	templates = template.Must(template.ParseFS(web, "web/*.html"))
)

// An order says which pictures to draw.
type order struct {
	seed      uint64
	count     int // of each game
	accidents bool
	puzzles   string // the folder of the word games' clues; may be empty
}

// draw writes the pictures of each game, and their labels.
func draw(ctx context.Context, chromium, folder string, chosen []game, o order) error {
	if err := checkFonts(ctx); err != nil {
		return err
	}
	// Old labels must not outlive their pictures if this run is cut short.
	err := os.Remove(filepath.Join(folder, labelled.LabelsFile))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}

	b, err := openBrowser(ctx, chromium)
	if err != nil {
		return err
	}
	defer b.close()
	if err := loadSite(b); err != nil {
		return err
	}

	var labels []labelled.Label
	for _, g := range chosen {
		fmt.Fprintf(os.Stderr, "Drawing %d boards of %s\n", o.count, g.kind)
		if err := os.MkdirAll(filepath.Join(folder, string(g.kind)), 0o755); err != nil {
			return err
		}
		for index := range o.count {
			p, err := newPage(ctx, g, o, index)
			if err == nil {
				err = capture(b, p, folder)
			}
			if err != nil {
				return fmt.Errorf("%s %d: %w", g.kind, index+1, err)
			}
			labels = append(labels, p.label)
		}
	}
	return labelled.WriteLabels(folder, labels)
}

// checkFonts keeps the browser from falling back on a font that the reader may have trained on.
func checkFonts(ctx context.Context) error {
	listing, err := exec.CommandContext(ctx, "fc-list", "--format", "%{family[0]}\n").Output()
	if err != nil {
		return fmt.Errorf("listing the fonts with fc-list: %w", err)
	}
	installed := strings.Split(string(listing), "\n")
	for _, font := range slices.Concat(sansFonts, serifFonts, []string{emojiFont}) {
		if !slices.Contains(installed, font) {
			return fmt.Errorf("the font %s is missing; `scripts/system-packages reader` installs it", font)
		}
	}
	return nil
}

// loadSite gives the tab the script, the style sheets and the chess pieces.
func loadSite(b *browser) error {
	var script, site strings.Builder
	if err := templates.ExecuteTemplate(&site, "site", nil); err != nil {
		return err
	}
	files, err := web.ReadDir("web")
	if err != nil {
		return err
	}
	for _, file := range files {
		text, err := web.ReadFile("web/" + file.Name())
		if err != nil {
			return err
		}
		switch filepath.Ext(file.Name()) {
		case ".css":
			fmt.Fprintf(&site, "<style>%s</style>", text)
		case ".js":
			script.Write(text)
		}
	}
	if err := b.evaluate(script.String(), nil); err != nil {
		return err
	}
	if err := b.invoke("setUp", object{"site": "<!doctype html>" + site.String()}, nil); err != nil {
		return err
	}
	return loadPieces(b)
}

// capture shows a page, and saves its picture in a folder.
func capture(b *browser, p *page, folder string) error {
	var html strings.Builder
	if err := templates.ExecuteTemplate(&html, "page", p); err != nil {
		return err
	}
	var shown struct{ Clip, Board [4]int }
	request := object{
		"html": html.String(), "layout": p.Layout, "scale": p.scale, "margins": p.margins,
		"cutSide": p.cutSide, "cutShare": p.cutCells / float64(p.Side),
	}
	if err := b.invoke("show", request, &shown); err != nil {
		return err
	}
	p.label.Board = shown.Board
	picture, err := b.screenshot(shown.Clip, p.format)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, p.label.File), picture, 0o644)
}
