package board

import "context"

// uninterruptedDepth is that of a count so short that it need not look at the context.
const uninterruptedDepth = 3

// Perft counts the move paths of a given length. The count is short if the context has ended.
func (p *Position) Perft(ctx context.Context, depth int) (paths int) {
	if depth == 0 {
		return 1
	}
	var buffer [MaxMoves]Move
	moves := p.Moves(buffer[:0])
	if depth == 1 {
		return len(moves)
	}
	if depth > uninterruptedDepth && ctx.Err() != nil {
		return 0
	}
	var next Position
	for _, m := range moves {
		next.Play(p, m)
		paths += next.Perft(ctx, depth-1)
	}
	return paths
}
