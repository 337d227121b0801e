package narrate

// Cue is how a move sounds and looks in the browser, where web/table/cues.js has an entry for each.
type Cue string

// The cues. A move with none, such as a pass, is only told.
const (
	Step     Cue = "step"
	Bump     Cue = "bump"
	Door     Cue = "door"
	Fall     Cue = "fall"
	Current  Cue = "current"
	Splash   Cue = "splash"
	Find     Cue = "find"
	Supplies Cue = "supplies"
	Robbery  Cue = "robbery"
	Shot     Cue = "shot"
	Hit      Cue = "hit"
	Build    Cue = "build"
	Blast    Cue = "blast"
	Dud      Cue = "dud"
	Clang    Cue = "clang"
	Heal     Cue = "heal"
	Squelch  Cue = "squelch"
	Roar     Cue = "roar"
	Slay     Cue = "slay"
	Fake     Cue = "fake"
	Faint    Cue = "faint"
	Crush    Cue = "crush"
	Spray    Cue = "spray"
	Birth    Cue = "birth"
)
