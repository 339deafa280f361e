package duel

import "puzzle-arena/solver/internal/glossary"

// This file passes on the words of single games, for callers outside solver. Nothing in this package uses them.

// The roles of chess and checkers. Checkers has men and kings.
const (
	Pawn   Role = glossary.Pawn
	Knight Role = glossary.Knight
	Bishop Role = glossary.Bishop
	Rook   Role = glossary.Rook
	Queen  Role = glossary.Queen
	King   Role = glossary.King
	Man    Role = glossary.Man
)

// The reasons that only the rules of chess or of checkers give.
const (
	Checkmate    Reason = glossary.Checkmate
	Stalemate    Reason = glossary.Stalemate
	FiftyMoves   Reason = glossary.FiftyMoves
	DeadPosition Reason = glossary.InsufficientMaterial
	NoMoves      Reason = glossary.NoMoves
	FortyMoves   Reason = glossary.FortyMoves
)
