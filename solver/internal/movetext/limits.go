package movetext

// MaxPlies is the longest line that is read: more than any real game has, so that only a damaged text is refused.
const MaxPlies = 18_000
