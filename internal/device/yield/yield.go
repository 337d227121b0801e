// Package yield has the ways in which work makes room for other work, for any layer to use.
//
// [Context] lets long work share the browser's one thread. Go cannot preempt in WebAssembly, so a bot
// or a review would hold up every move and every deadline. Elsewhere it does nothing.
package yield
