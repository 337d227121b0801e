package roachkit

import "github.com/igroteka/igroteka/internal/present/svg"

const (
	roachGlyph svg.Glyph = `<path d="M-1-.7l-1.7-1M1-.7l1.7-1M-1.2.6h-1.9M1.2.6h1.9M-1 1.7l-1.6 1.5M1 1.7l1.6 1.5M-.3-2.2q-.4-1.3-1.6-1.5M.3-2.2q.4-1.3 1.6-1.5" stroke-width=".28"/>` +
		`<ellipse cy=".7" rx="1.3" ry="2.3" fill="#5a3a22"/><circle cy="-1.8" r=".65" fill="#222"/><path d="M0-.9v3.5" stroke="#fff" stroke-width=".15"/>`
	remedyGlyph svg.Glyph = `<path d="M-2 3.2v-4.2q0-1 1-1h.8q1 0 1 1v4.2z" fill="#fff"/><path d="M-1.1-2v-1h1v1zM-2 0h2.8v1.6h-2.8z" fill="#222"/>` +
		`<path d="M.8-2.7l2-.7M1-2.3l2.3.2M1.2-1.8l1.7 1" stroke-width=".28"/>`
	face svg.Glyph = `<circle cy=".6" r="2.6" fill="#fff"/><path d="M-1 .2v.1M1 .2v.1" stroke-width=".6"/>`
)

// tenantGlyphs are by roaches.Piece: a moustache, long hair, and a bun with spectacles.
var tenantGlyphs = [...]svg.Glyph{
	face + `<path d="M-1.7 1.9q.8-1.3 1.7-.6q.9-.7 1.7.6q-.9-.2-1.7-.4q-.8.2-1.7.4zM-2.5-.4q.4-2.3 2.5-2.1t2.5 2.1q-2.5-1.9-5 0z" fill="#222"/>`,
	`<path d="M-3.4 3.3q-.7-6.4 3.4-6.2t3.4 6.2z" fill="#777"/>` + face + `<path d="M-2.5-.2q2-.3 2.5-1.7q.5 1.4 2.5 1.7M-.9 1.7q.9.8 1.8 0"/>`,
	`<circle cy="-2.6" r="1.2" fill="#ccc"/>` + face + `<circle cx="-1" cy=".2" r=".85"/><circle cx="1" cy=".2" r=".85"/><path d="M-.8 2.2q.8-.6 1.6 0"/>`,
}
