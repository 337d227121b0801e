package labyrinthkit

import "github.com/igroteka/igroteka/internal/present/svg"

const (
	arsenalGlyph svg.Glyph = `<path d="M-3 2.8v-3.8q0-1.2.8-2q.8.8.8 2v3.8zM-.8 2.8v-3.8q0-1.2.8-2q.8.8.8 2v3.8zM1.4 2.8v-3.8q0-1.2.8-2q.8.8.8 2v3.8z" fill="#fff"/>` +
		`<path d="M-3-.6h1.6M-.8-.6h1.6M1.4-.6h1.6"/>`
	robbersGlyph svg.Glyph = `<circle cy=".5" r="2.7" fill="#fff"/><path d="M-3.8-1.1h7.6l-1.5-.5-.6-1.8h-3.4l-.6 1.8zM-2.6-.4h5.2v1.4h-5.2z" fill="#222"/>` +
		`<path d="M-1.3.3h.4M.9.3h.4" stroke="#fff" stroke-width=".7"/><path d="M-.9 2.1h1.8"/>`
	pitGlyph   svg.Glyph = `<circle r="3.2" fill="#333"/>`
	arrowGlyph svg.Glyph = `<path d="M0 3.2q-1.2-1.1 0-2.2t0-2.2v-1.8M-1.8-1.4L0-3.3l1.8 1.9" stroke-width=".6"/>`
	mouthGlyph svg.Glyph = `<path d="M-3-1.6q1-1.2 2 0t2 0t2 0M-3 .2q1-1.2 2 0t2 0t2 0M-3 2q1-1.2 2 0t2 0t2 0" stroke-width=".5"/>`

	hospitalGlyph svg.Glyph = `<path d="M-3 3v-3.9L0-3.4l3 2.5v3.9z" fill="#fff"/>` +
		`<path d="M-.6-1.1h1.2v1.2h1.2v1.2h-1.2v1.2h-1.2v-1.2h-1.2v-1.2h1.2z" fill="#1d7040" stroke="none"/>`
	// A false treasure is the true one's chest, grey and crossed out.
	falseTreasureGlyph svg.Glyph = `<path d="M-3.2 2.6v-3a2.4 2.4 0 0 1 2.4-2.4h1.6a2.4 2.4 0 0 1 2.4 2.4v3z" fill="#e4e4e4"/>` +
		`<path d="M-3.2-.3h6.4"/><path d="M-2.7-3.2l5.4 6.4M2.7-3.2l-5.4 6.4" stroke="#b9331f" stroke-width=".8"/>`
	swampGlyph svg.Glyph = `<path d="M-3.4 2q0-1.3 3.4-1.3t3.4 1.3t-3.4 1.3t-3.4-1.3z" fill="#cfe3b8"/>` +
		`<path d="M0 2v-5.5M-1 2q0-2-.9-4.4M1 2q0-1.5 1-3.6"/><path d="M0-2.9v1.6M-1.75-1.9l.4 1.3M1.85-1.1l-.5 1.1" stroke-width=".95"/>`
	minotaurGlyph svg.Glyph = `<path d="M-1.6-1.8q-1.2-.1-1.4-1.7q-1.3 2.6 1.1 3M1.6-1.8q1.2-.1 1.4-1.7q1.3 2.6-1.1 3" fill="#fff"/>` +
		`<path d="M-2-1.4q2-1.6 4 0l-.4 3h-3.2z" fill="#d9b48a"/><ellipse cy="1.8" rx="1.9" ry="1.3" fill="#fff"/>` +
		`<path d="M-1.3-.8l.7.5M1.3-.8l-.7.5M-.7 1.7v.1M.7 1.7v.1" stroke-width=".6"/>`
)
