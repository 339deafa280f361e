package arena

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"puzzle-arena/internal/games"
	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/solver/arena"
)

// A model is something built in that was learned or worked out, in words for anyone.
type model struct {
	name         string // as the train command knows it
	title, about string
	manifest     *nn.Manifest // of a network
	tableBytes   int          // of a table
}

// described holds the models that follow no pattern. A game's own file adds its own.
var described = []model{
	{
		name: "reader-locator", title: "Board finder",
		about: "Looks over a whole picture and says, spot by spot, which game's board is there and where its cells lie. " +
			"It has seen only pictures that Puzzle Arena drew for it.",
	},
	{
		name: "reader-tile-locator", title: "Board finder for tiles",
		about: "Looks over a whole picture for a board of loose tiles, such as Sumbreak's. " +
			"It has also been shown keypads and calendars, so as to leave them alone.",
	},
	{
		name: "reader-text", title: "Text reader",
		about: "Spells out one line of print, letter by letter. It reads the clues of Pinpoint and Crossclimb " +
			"from a picture, and learned from made-up lines in many fonts.",
	},
}

const (
	aboutLooped = "Plays %s. It is handed the puzzle as a web of possible moves and the rules that link them, and passes " +
		"messages round that web, loop after loop, until it is sure of a move. The web does much of the work: " +
		"race it against the rules alone to see what it adds."
	aboutConv = "Plays %s from the board alone, as it might look at a picture: each cell sees its neighbours, row, column " +
		"and region. It has far more weights than the looped network. The design is the convolutional " +
		"GridNet of the model card Kedhareswer/puzzle-arena on Hugging Face, and the weights were trained here."
	aboutReader = "Looks at one cell of a %s board at a time, and says what is in it and how sure it is. " +
		"It does no solving, and has seen only pictures that Puzzle Arena drew for it."
)

// catalogue lists every built-in model, in the order of their titles.
func catalogue() ([]model, error) {
	manifests, err := nn.Manifests()
	if err != nil {
		return nil, err
	}
	models := slices.DeleteFunc(slices.Clone(described), func(m model) bool { return m.tableBytes == 0 })
	for i, manifest := range manifests {
		m := describe(manifest)
		m.name = manifest.Name
		m.manifest = &manifests[i]
		models = append(models, m)
	}
	slices.SortFunc(models, func(a, b model) int { return cmp.Compare(a.title, b.title) })
	return models, nil
}

// describe gives a network that it does not know its bare name, and no explanation.
func describe(manifest nn.Manifest) model {
	if i := slices.IndexFunc(described, func(m model) bool { return m.name == manifest.Name }); i >= 0 {
		return described[i]
	}
	for _, game := range games.List {
		switch manifest.Name {
		case string(game.Kind):
			return model{title: titleFor(game.Kind, "looped network"), about: fmt.Sprintf(aboutLooped, game.Noun)}
		case arena.ConvName(game.Kind):
			return model{title: titleFor(game.Kind, "published network"), about: fmt.Sprintf(aboutConv, game.Noun)}
		case "reader-" + string(game.Kind):
			return model{title: titleFor(game.Kind, "picture reader"), about: fmt.Sprintf(aboutReader, game.Noun)}
		}
	}
	return model{title: manifest.Name}
}

func titleFor(kind solver.Kind, part string) string { return games.Name(kind) + ": " + part }

// facts says how large a model is, and how it was made.
func (m model) facts() string {
	if m.manifest == nil {
		return fmt.Sprintf("It takes %.0f MB. It is built in one go, so there is no curve of training to show.",
			float64(m.tableBytes)/1e6)
	}
	data := strings.TrimSuffix(m.manifest.Data, ".")
	return fmt.Sprintf("%d weights. Its last training took %d steps, on %s.", m.manifest.Weights, m.manifest.Steps, data)
}

func (m model) command() string {
	if m.manifest == nil {
		return "puzzle-arena train " + m.name
	}
	return m.manifest.Command
}
