package kit

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// The icons that Fyne lacks. They take the theme's colours.
var (
	IconSolve = icon("solve", "M10 4c.7 5.2 2.8 7.3 8 8-5.2.7-7.3 2.8-8 8-.7-5.2-2.8-7.3-8-8 5.2-.7 7.3-2.8 8-8z"+
		"M18.5 2c.3 2.2 1.3 3.2 3.5 3.5-2.2.3-3.2 1.3-3.5 3.5-.3-2.2-1.3-3.2-3.5-3.5 2.2-.3 3.2-1.3 3.5-3.5z"+
		"M19 16c.3 1.9 1.1 2.7 3 3-1.9.3-2.7 1.1-3 3-.3-1.9-1.1-2.7-3-3 1.9-.3 2.7-1.1 3-3z")
	IconPractice = icon("practice", "M3 3h8v8H3zM13 13h8v8h-8zM13 3h8v8h-8zM15 5v4h4V5zM3 13h8v8H3zM5 15v4h4v-4z")
	IconPlay     = icon("play", "M12 2.5c2 0 3.5 1.5 3.5 3.5 0 1.1-.5 2-1.2 2.7H16v2.3h-2c0 3 1 5.3 2.7 7"+
		"H19v3.5H5V18h2.3C9 16.3 10 14 10 11H8V8.7h1.7C9 8 8.5 7.1 8.5 6c0-2 1.5-3.5 3.5-3.5z")
	IconPinpoint = icon("pinpoint", "M12 2c4 0 7 3 7 7 0 4-3.5 8.5-7 13-3.5-4.5-7-9-7-13 0-4 3-7 7-7z"+
		"M12 6c-1.7 0-3 1.3-3 3s1.3 3 3 3 3-1.3 3-3-1.3-3-3-3z")
	IconCrossclimb = icon("crossclimb", "M5 2h2.5v3.5h9V2H19v20h-2.5v-3.5h-9V22H5z"+
		"M7.5 8v2.8h9V8zM7.5 13.2V16h9v-2.8z")
	IconArena = icon("arena", "M2 11h6v10H2zM9 4h6v17H9zM16 14h6v7h-6z")
	IconHint  = icon("hint", "M12 2c3.9 0 7 3 7 6.8 0 3.4-3.2 4.9-3.4 8.2H8.4C8.2 13.7 5 12.2 5 8.8 5 5 8.1 2 12 2z"+
		"M8.5 18.5h7V20c0 1.2-1.5 2-3.5 2s-3.5-.8-3.5-2z")
	IconMark = icon("mark", "M3 3h6v2H5v4H3zM15 3h6v6h-2V5h-4zM3 15h2v4h4v2H3zM19 15h2v6h-6v-2h4zM9 9h6v6H9z")
)

// Stock returns one of Fyne's icons. Unlike theme.InfoIcon and its like it needs no running app,
// so it suits package variables.
func Stock(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

func icon(name, path string) fyne.Resource {
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="%s"/></svg>`, path)
	return theme.NewThemedResource(fyne.NewStaticResource("arena-"+name+".svg", svg))
}
