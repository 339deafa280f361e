package sudoku

import (
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/solver/internal/ladder"
)

var rules = slices.Concat(basicRules, expertPatterns, chainRules())

// basicRules are those up to hard. Which puzzle a seed gives at those levels depends on what they can solve.
var basicRules = ladder.Ladder[*state]{
	{
		Name: "last cell", Level: solver.Easy, Steps: lastCells,
		Lesson: "A row, column or box with one empty cell takes the one digit that it lacks.",
	},
	{
		Name: "hidden single", Level: solver.Easy, Steps: hiddenSingles,
		Lesson: "A digit with one place left in a row, column or box goes there.",
	},
	{
		Name: "naked single", Level: solver.Easy, Steps: nakedSingles,
		Lesson: "A cell with one candidate left takes it.",
	},
	{
		Name: "pointing", Level: solver.Medium, Steps: lockedDigits(true),
		Lesson: "If a digit's places in a box lie in one line, the rest of that line cannot have it.",
	},
	{
		Name: "claiming", Level: solver.Medium, Steps: lockedDigits(false),
		Lesson: "If a digit's places in a line lie in one box, the rest of that box cannot have it.",
	},
	{
		Name: "naked pair", Level: solver.Medium, Steps: nakedSets(2),
		Lesson: "Two cells of a row, column or box with the same two candidates use both up.",
	},
	{
		Name: "hidden pair", Level: solver.Medium, Steps: hiddenSets(2),
		Lesson: "Two digits with the same two places in a row, column or box fill both.",
	},
	{
		Name: "naked triple", Level: solver.Hard, Steps: nakedSets(3),
		Lesson: "Three cells of a row, column or box with three candidates between them use all three up.",
	},
	{
		Name: "hidden triple", Level: solver.Hard, Steps: hiddenSets(3),
		Lesson: "Three digits with three places between them in a row, column or box fill all three.",
	},
	{
		Name: "X-wing", Level: solver.Hard, Steps: fish(2),
		Lesson: "If a digit's places in two rows lie in two columns, it is nowhere else in those columns, and the " +
			"other way round.",
	},
	{
		Name: "skyscraper", Level: solver.Hard, Steps: turbotFish(skyscraper),
		Lesson: "If two parallel lines have two places each for a digit, and one pair is level, one of the other " +
			"two holds it.",
	},
	{
		Name: "two-string kite", Level: solver.Hard, Steps: turbotFish(kite),
		Lesson: "If a row and a column have two places each for a digit, and two share a box, one of the far ends " +
			"holds it.",
	},
	{
		Name: "turbot fish", Level: solver.Hard, Steps: turbotFish(otherTurbot),
		Lesson: "If two units have two places each for a digit, and two of those see each other, one of the other " +
			"two holds it.",
	},
	{
		Name: "XY-wing", Level: solver.Hard, Steps: wings(2),
		Lesson: "If a cell with XY sees one with XZ and one with YZ, one of those two is Z.",
	},
	{
		Name: "XYZ-wing", Level: solver.Hard, Steps: wings(3),
		Lesson: "If a cell with XYZ sees one with XZ and one with YZ, one of the three is Z.",
	},
	{
		Name: "W-wing", Level: solver.Hard, Steps: wWings,
		Lesson: "If two cells with XY see, between them, every place for X in some unit, one of them is Y.",
	},
	{
		Name: "swordfish", Level: solver.Hard, Steps: fish(3),
		Lesson: "If a digit's places in three rows lie in three columns, it is nowhere else in those columns, and " +
			"the other way round.",
	},
	{
		Name: "naked quad", Level: solver.Hard, Steps: nakedSets(4),
		Lesson: "Four cells of a row, column or box with four candidates between them use all four up.",
	},
	{
		Name: "hidden quad", Level: solver.Hard, Steps: hiddenSets(4),
		Lesson: "Four digits with four places between them in a row, column or box fill all four.",
	},
}

// expertPatterns are the expert rules that are seen as one shape. The chains come after them.
var expertPatterns = ladder.Ladder[*state]{
	{
		Name: "unique rectangle", Level: solver.Expert, Steps: inRectangles(oneWayOut),
		Lesson: "A rectangle in two boxes cannot hold just two digits, as they could be swapped, so the one " +
			"corner with others takes one of those.",
	},
	{
		Name: "unique rectangle, type 2", Level: solver.Expert, Steps: inRectangles(oneExtraDigit),
		Lesson: "If one extra digit alone keeps a rectangle in two boxes from holding just two digits, one of its " +
			"corners holds that digit.",
	},
	{
		Name: "unique rectangle, type 4", Level: solver.Expert, Steps: inRectangles(lockedSide),
		Lesson: "If two corners of a rectangle in two boxes have only XY, and one of the other two must be X, " +
			"neither of those is Y.",
	},
	{
		Name: "hidden rectangle", Level: solver.Expert, Steps: inRectangles(lockedCorner),
		Lesson: "If a corner of a rectangle in two boxes has only XY, and both lines through the far corner keep " +
			"X in the rectangle, that corner is not Y.",
	},
	{
		Name: "finned X-wing", Level: solver.Expert, Steps: finnedFish(2),
		Lesson: "An X-wing with extra places in one box, its fin, still rules out what also sees the fin.",
	},
	{
		Name: "finned swordfish", Level: solver.Expert, Steps: finnedFish(3),
		Lesson: "A swordfish with extra places in one box, its fin, still rules out what also sees the fin.",
	},
	{
		Name: "simple colouring", Level: solver.Expert, Steps: colouring,
		Lesson: "Colour a digit's places by turns wherever a unit has just two: one colour is all true and the " +
			"other all false.",
	},
}
