// Package duel is what the two-player games share. It knows no game's rules.
//
//   - The contract that a game keeps: [Rules] and [Position], in rules.go and position.go.
//   - A game in progress: [Game], [Outcome] and [Clock], each in the file of its name.
//   - A game with its side lines and notes: [Tree], in tree*.go. Known openings: [Book].
//   - Records in PGN and PDN: [Rules.Read], [Tree.Export] and [SkimText], in record_*.go.
//   - Players: [Spec], [Rules.NewPlayer] and [Player], in player*.go. Their evaluations are a [Score].
//   - What players are set to do: [Match], [Analyse], [Review] and [Puzzle], each in the file of its name.
//     Tables of puzzles are read in puzzle_table.go.
package duel
