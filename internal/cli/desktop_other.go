//go:build !windows && !darwin

package cli

// startedByClick is false, as a file manager here gives a program no window from which to stop it.
func startedByClick() bool { return false }

func enableColours() bool { return true }
