package crossclimb

// SampleWords answer the clues of the sample.
var SampleWords = [Rows]string{"CORD", "FARE", "WORD", "CARD", "CARE"}

// Sample returns a puzzle to try. It was written for this program.
func Sample() Puzzle {
	return Puzzle{
		Length: UsualLength,
		Rows: []Row{
			{Clue: "Thin rope"},
			{Clue: "Price of a bus ride"},
			{Clue: "Unit of language between two spaces"},
			{Clue: "Ace or queen, in poker"},
			{Clue: "Feel concern"},
		},
		Ends: "A compound word for logs that are burned as fuel",
	}
}
