// Package web holds the scripts, styles and pictures that pages share. Each
// feature below embeds its own. All are served as they are written, with no
// build step, under the paths that they have here.
package web

import "embed"

// Files leaves out the unit tests, which are named *.test.mjs.
//
//go:embed art css lib/*.js table/*.js table/*.css
//go:embed boards/*.js boards/*.css boards/*/*.js boards/*/*.css boards/*/*.html
var Files embed.FS
