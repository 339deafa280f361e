package eval

// The sizes of the families of terms that need more than a glance.
const (
	mobilityCounts = 28 // a queen reaches from 0 to 27 squares
	passedStates   = 5  // blocked, guarded, stopped, free and linked
)

// The place of each term, or first of a family of terms, among the network's inputs.
// "Officer" counts the kinds from the knight to the queen.
const (
	placement = 0 // by kind from the pawn, and square, with the own king on files e to h

	// Material.
	pawnCount       = placement + 6*64 // by number
	officerCount    = pawnCount + 9    // by officer and number, up to two
	bishopPair      = officerCount + 4*3
	oppositeBishops = bishopPair + 1

	// Officers.
	mobility       = oppositeBishops + 1         // by officer, and squares reached that no enemy pawn guards
	retreats       = mobility + 4*mobilityCounts // by officer, whether it is attacked, and safe squares, up to three
	outpost        = retreats + 4*2*4            // by officer
	outpostInReach = outpost + 4                 // by officer
	shieldedMinor  = outpostInReach + 4
	bishopPawns    = shieldedMinor + 1 // own pawns on a bishop's colour
	bishopRams     = bishopPawns + 1   // those of them that cannot move
	bishopTargets  = bishopRams + 1    // enemy pawns on its colour
	openFile       = bishopTargets + 1
	halfOpenFile   = openFile + 1
	closedFile     = halfOpenFile + 1
	linkedRooks    = closedFile + 1

	// Pawns.
	phalanx    = linkedRooks + 1 // by rank
	supported  = phalanx + 8     // by rank
	candidate  = supported + 8   // by rank: it may become a passed pawn
	isolated   = candidate + 8
	doubled    = isolated + 1
	backward   = doubled + 1
	exposed    = backward + 1 // an isolated or backward pawn on a half-open file
	rammed     = exposed + 1
	bothWings  = rammed + 1
	safePushes = bothWings + 1
	space      = safePushes + 1

	// Passed pawns.
	passed          = space + 1                    // by whether the side is to move, and rank
	passedFile      = passed + 2*8                 // by distance from the edge
	passedOwnKing   = passedFile + 4               // by rank and the own king's distance
	passedEnemyKing = passedOwnKing + 8*8          // by rank and the enemy king's distance
	passedState     = passedEnemyKing + 8*8        // by rank and state
	rookBehind      = passedState + 8*passedStates // by whether the rook is the enemy's
	unstoppable     = rookBehind + 2               // the lone king cannot catch it

	// The own king.
	shelter       = unstoppable + 1 // by its file or one beside it, and the distance of the nearest own pawn
	storm         = shelter + 2*8   // by whether it is blocked, and the distance of the nearest enemy pawn
	castling      = storm + 2*8     // by the rights left
	oppositeWings = castling + 4

	// The enemy king. Its zone is the squares round it, and its flank a wider block.
	zoneAttacks      = oppositeWings + 1   // by kind from the pawn
	kingAttackers    = zoneAttacks + 5     // by whether there is a queen, and the officers that attack the zone
	zoneWeakSquares  = kingAttackers + 2*6 // by whether there is a queen
	zoneGuards       = zoneWeakSquares + 2 // squares that a minor piece defends
	safeCheck        = zoneGuards + 1      // by officer
	unsafeCheck      = safeCheck + 4       // by officer
	checkToPlay      = unsafeCheck + 4     // a safe check for the side to move
	contactCheck     = checkToPlay + 1     // by whether the side is to move
	flankAttacks     = contactCheck + 2
	flankPressure    = flankAttacks + 1 // squares attacked twice
	flankGuards      = flankPressure + 1
	openLines        = flankGuards + 1
	linedUp          = openLines + 1 // by straight or diagonal: pieces that aim at the king through others
	flights          = linedUp + 2   // by number, up to three
	pinnedOfficers   = flights + 4
	pinnedPawns      = pinnedOfficers + 1
	pinsAttacked     = pinnedPawns + 1 // by whether the side is to move
	discoveredChecks = pinsAttacked + 2

	// Threats.
	// The attacker is a pawn, a minor piece, a rook, or any piece where the victim is undefended.
	threat        = discoveredChecks + 1 // by whether the side is to move, the attacker and the victim
	outnumbered   = threat + 2*4*5       // by whether the side is to move
	kingThreat    = outnumbered + 2
	pushThreat    = kingThreat + 1
	queenAttack   = pushThreat + 1   // by knight or slider: safe squares from which to attack the queen
	queenLinedUp  = queenAttack + 2  // by rook or bishop
	looseOfficers = queenLinedUp + 2 // the enemy's
	loosePawns    = looseOfficers + 1
	tied          = loosePawns + 1 // own pieces that are attacked and defended
	contested     = tied + 1       // squares that the enemy attacks and cannot safely use
	invasion      = contested + 1  // squares of the enemy's half that only this side attacks
	centreControl = invasion + 1

	// Terms is the number of terms.
	Terms = centreControl + 1
)
