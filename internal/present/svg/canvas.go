// Package svg draws boards as SVG, for print and for export. A picture
// stands alone: it has no style sheet, script or link.
package svg

import (
	"fmt"
	"html"
	"strings"
)

// cell is the side of a board's cell, in a picture's units.
const cell = 10.0

// The colours of the pen and of the paper.
const (
	Ink   = "#222"
	faint = "#999"
	White = "#fff"
)

// Picture is a drawing with its extent.
type Picture struct {
	Width, Height float64

	body strings.Builder
}

// New returns an empty picture.
func New(width, height float64) *Picture { return &Picture{Width: width, Height: height} }

// SVG writes the picture so that a unit measures scale of the given length, such as 1.5 "mm".
func (p *Picture) SVG(scale float64, length, title string) string {
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" role="img" width="%.1f%s" height="%.1f%s" viewBox="0 0 %g %g" `+
		`font-family="Georgia, 'DejaVu Serif', serif" fill="none" stroke-linecap="round" stroke-linejoin="round"><title>%s</title>%s</svg>`,
		p.Width*scale, length, p.Height*scale, length, p.Width, p.Height, html.EscapeString(title), p.body.String())
}

// ScaleToFit returns the greatest scale at which the picture fits a box.
func (p *Picture) ScaleToFit(width, height float64) float64 {
	return min(width/p.Width, height/p.Height)
}

// Addf appends markup. Words must go through [Picture.Text].
func (p *Picture) Addf(format string, args ...any) { fmt.Fprintf(&p.body, format, args...) }

// Line draws a straight line.
func (p *Picture) Line(x1, y1, x2, y2, width float64, colour string) {
	p.Addf(`<path d="M%g %gL%g %g" stroke="%s" stroke-width="%g"/>`, x1, y1, x2, y2, colour, width)
}

func (p *Picture) rect(x, y, width, height float64, fill string) {
	p.Addf(`<rect x="%g" y="%g" width="%g" height="%g" fill="%s"/>`, x, y, width, height, fill)
}

// Text centres words on a point.
func (p *Picture) Text(x, y, size float64, colour, words string) {
	p.write(x, y, size, "middle", colour, words)
}

// caption is [Picture.Text] that shrinks to stay within a width.
func (p *Picture) caption(x, y, size, width float64, words string) {
	p.Text(x, y, fit(size, width, words), Ink, words)
}

// label is [Picture.caption] that begins at the point.
func (p *Picture) label(x, y, size, width float64, words string) {
	p.write(x, y, fit(size, width, words), "start", Ink, words)
}

func (p *Picture) write(x, y, size float64, anchor, colour, words string) {
	p.Addf(`<text x="%g" y="%.2f" font-size="%.2f" fill="%s" stroke="none" text-anchor="%s">%s</text>`,
		x, y+size*0.35, size, colour, anchor, html.EscapeString(words))
}

func fit(size, width float64, words string) float64 {
	const letterWidth = 0.62 // of the font's size, on the wide side
	return min(size, width/(letterWidth*float64(1+len([]rune(words)))))
}

// Stamp draws a glyph around a point.
func (p *Picture) Stamp(x, y, scale float64, g Glyph) {
	p.Addf(`<g transform="translate(%g %g) scale(%g)" stroke="%s" stroke-width=".4">%s</g>`, x, y, scale, Ink, g)
}

// Place draws another picture with its top left corner on a point.
func (p *Picture) Place(x, y, scale float64, other *Picture) {
	p.Addf(`<g transform="translate(%g %g) scale(%g)">%s</g>`, x, y, scale, other.body.String())
}
