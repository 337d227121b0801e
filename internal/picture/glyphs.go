package picture

// glyph is a small drawing around the origin that fits a cell. Each is told
// from the others by its shape, so it survives a black and white printer.
type glyph string

const (
	treasureGlyph glyph = `<path d="M-3.2 2.6v-3a2.4 2.4 0 0 1 2.4-2.4h1.6a2.4 2.4 0 0 1 2.4 2.4v3z" fill="#ffe9a3"/>` +
		`<path d="M-3.2-.3h6.4M-1.9-2.5v5.1M1.9-2.5v5.1"/><path d="M-.6-.9h1.2v1.6h-1.2z" fill="#222"/>`
	arsenalGlyph glyph = `<path d="M-3 2.8v-3.8q0-1.2.8-2q.8.8.8 2v3.8zM-.8 2.8v-3.8q0-1.2.8-2q.8.8.8 2v3.8zM1.4 2.8v-3.8q0-1.2.8-2q.8.8.8 2v3.8z" fill="#fff"/>` +
		`<path d="M-3-.6h1.6M-.8-.6h1.6M1.4-.6h1.6"/>`
	robbersGlyph glyph = `<circle cy=".5" r="2.7" fill="#fff"/><path d="M-3.8-1.1h7.6l-1.5-.5-.6-1.8h-3.4l-.6 1.8zM-2.6-.4h5.2v1.4h-5.2z" fill="#222"/>` +
		`<path d="M-1.3.3h.4M.9.3h.4" stroke="#fff" stroke-width=".7"/><path d="M-.9 2.1h1.8"/>`
	pitGlyph   glyph = `<circle r="3.2" fill="#333"/>`
	arrowGlyph glyph = `<path d="M0 3.2q-1.2-1.1 0-2.2t0-2.2v-1.8M-1.8-1.4L0-3.3l1.8 1.9" stroke-width=".6"/>`
	mouthGlyph glyph = `<path d="M-3-1.6q1-1.2 2 0t2 0t2 0M-3 .2q1-1.2 2 0t2 0t2 0M-3 2q1-1.2 2 0t2 0t2 0" stroke-width=".5"/>`
	startGlyph glyph = `<path d="M-1.6 3v-6l4.4 1.6-4.4 1.6" fill="#fff"/>`

	roachGlyph glyph = `<path d="M-1-.7l-1.7-1M1-.7l1.7-1M-1.2.6h-1.9M1.2.6h1.9M-1 1.7l-1.6 1.5M1 1.7l1.6 1.5M-.3-2.2q-.4-1.3-1.6-1.5M.3-2.2q.4-1.3 1.6-1.5" stroke-width=".28"/>` +
		`<ellipse cy=".7" rx="1.3" ry="2.3" fill="#5a3a22"/><circle cy="-1.8" r=".65" fill="#222"/><path d="M0-.9v3.5" stroke="#fff" stroke-width=".15"/>`
	remedyGlyph glyph = `<path d="M-2 3.2v-4.2q0-1 1-1h.8q1 0 1 1v4.2z" fill="#fff"/><path d="M-1.1-2v-1h1v1zM-2 0h2.8v1.6h-2.8z" fill="#222"/>` +
		`<path d="M.8-2.7l2-.7M1-2.3l2.3.2M1.2-1.8l1.7 1" stroke-width=".28"/>`

	face glyph = `<circle cy=".6" r="2.6" fill="#fff"/><path d="M-1 .2v.1M1 .2v.1" stroke-width=".6"/>`
)

// tenantGlyphs are by roaches.Piece: a moustache, long hair, and a bun with spectacles.
var tenantGlyphs = [...]glyph{
	face + `<path d="M-1.7 1.9q.8-1.3 1.7-.6q.9-.7 1.7.6q-.9-.2-1.7-.4q-.8.2-1.7.4zM-2.5-.4q.4-2.3 2.5-2.1t2.5 2.1q-2.5-1.9-5 0z" fill="#222"/>`,
	`<path d="M-3.4 3.3q-.7-6.4 3.4-6.2t3.4 6.2z" fill="#777"/>` + face + `<path d="M-2.5-.2q2-.3 2.5-1.7q.5 1.4 2.5 1.7M-.9 1.7q.9.8 1.8 0"/>`,
	`<circle cy="-2.6" r="1.2" fill="#ccc"/>` + face + `<circle cx="-1" cy=".2" r=".85"/><circle cx="1" cy=".2" r=".85"/><path d="M-.8 2.2q.8-.6 1.6 0"/>`,
}

// seatColours are dark enough to read on white.
var seatColours = [...]string{"#1d5bb8", "#b9331f", "#1d7040", "#8435a8", "#965400", "#086d79", "#b0256e", "#595f1c"}
