package cli

// MainWith is [Main] with another list of games.
var MainWith = mainWith
