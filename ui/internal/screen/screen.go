// Package screen is the contract between the window and its screens, which know nothing of each other.
package screen

import (
	"fyne.io/fyne/v2"

	"puzzle-arena/db"
	"puzzle-arena/internal/pipeline"
	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/capture"
)

// A Name is a screen's entry on the rail.
type Name string

// The screens that others send things to.
const (
	Solve    Name = "Solve"
	Practice Name = "Practice"
	Play     Name = "Play"
	Arena    Name = "Arena"
	History  Name = "History"
	Settings Name = "Settings"
)

// A Spec is all that the window needs to know of a screen before its first use.
type Spec struct {
	Name Name
	Icon fyne.Resource
	New  func(*Host) Screen
	// Takes reports whether a paste or a history entry belongs to this screen,
	// which must then be a Receiver. It may be nil. What no screen takes goes to Solve.
	Takes func(Parcel) bool
}

// A Parcel is something handed to a screen.
type Parcel struct {
	// Result is what became of a paste, a drop or a file, or the puzzle that another screen passes on.
	Result *pipeline.Result
	// AnswerSeen says that the user has had the result's answer, or a move of it, on show.
	AnswerSeen bool
	// Shot is the picture of the screen in which Result was found, if that is where it came from.
	Shot *capture.Shot
	// Sample says that the result was made up, and is not to be saved as a paste is.
	Sample bool
	// Analyse asks for the result's position on an analysis board.
	Analyse bool
	// Entry is a history entry to reopen.
	Entry *db.Entry
	// Game and Order ask for a new puzzle.
	Game  solver.Kind
	Order solver.Order
}

// Holds reports whether the parcel has a result or a history entry of a game.
func (p Parcel) Holds(kind solver.Kind) bool {
	isPasted := p.Result != nil && p.Result.Kind() == kind
	isSaved := p.Entry != nil && p.Entry.Kind == string(kind)
	return isPasted || isSaved
}

// A Screen fills the window beside the rail. The window finds out what more it
// can do from the interfaces below.
type Screen interface {
	Content() fyne.CanvasObject
}

// A Receiver takes parcels. It is on show by the time that it gets one.
type Receiver interface{ Receive(Parcel) }

// A Visitor is told when it comes on show, and when it leaves it or the window closes.
type Visitor interface {
	Shown()
	Hidden()
}

// An Undoer serves Undo and Redo in the Edit menu.
type Undoer interface {
	Undo()
	Redo()
}

// An Exporter serves Copy in the Edit menu and Save in the File menu.
type Exporter interface {
	Copy()
	Save()
}

// A Hinter serves Hint in the Puzzle menu.
type Hinter interface{ Hint() }

// A KeyTaker gets the keys that are typed while nothing has the focus.
type KeyTaker interface{ TypedKey(*fyne.KeyEvent) }

// A Command is an item of the Puzzle menu.
type Command string

// The commands.
const (
	Check       Command = "Check my entries"
	Reveal      Command = "Reveal or hide the answer"
	StepThrough Command = "Step through the solution"
	Follow      Command = "Follow or stop following"
	ShowReading Command = "Show or hide the reading"
	NextDoubt   Command = "Next doubt"
	MarkBoard   Command = "Mark the board myself"
	EmptyBoard  Command = "Start from an empty board"
	PlayIt      Command = "Practise this, or play on from here"
	Another     Command = "Another like this"
)

// A Commander serves some commands. Which ones never changes; one that does not apply just now does nothing.
type Commander interface{ Commands() map[Command]func() }
