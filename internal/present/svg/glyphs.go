package svg

// Glyph is a small drawing around the origin that fits a cell. Each is told
// from the others by its shape, so it survives a black and white printer.
type Glyph string

// Treasure is a chest, the goal of any maze.
const Treasure Glyph = `<path d="M-3.2 2.6v-3a2.4 2.4 0 0 1 2.4-2.4h1.6a2.4 2.4 0 0 1 2.4 2.4v3z" fill="#ffe9a3"/>` +
	`<path d="M-3.2-.3h6.4M-1.9-2.5v5.1M1.9-2.5v5.1"/><path d="M-.6-.9h1.2v1.6h-1.2z" fill="#222"/>`

// seatColours are dark enough to read on white.
var seatColours = [...]string{"#1d5bb8", "#b9331f", "#1d7040", "#8435a8", "#965400", "#086d79", "#b0256e", "#595f1c"}

// SeatColour returns the colour of a seat, from seat 1 at index 0.
func SeatColour(index int) string { return seatColours[index] }
