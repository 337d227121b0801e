package cli

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"strconv"
	"syscall"

	"github.com/igroteka/igroteka/internal/fault"
)

// fileError is printed as FILE:LINE: cause.
type fileError struct {
	file string
	err  error
}

func (e fileError) Error() string { return e.file + ": " + e.err.Error() }

func (e fileError) Unwrap() error { return e.err }

// read hands a file, or standard input for "-", to use, and blames the file for any error.
func (a *program) read(path string, use func(io.Reader) error) error {
	in := a.stdin
	if path != "-" {
		f, err := os.Open(path)
		if err != nil {
			return fileError{path, plainPathError(err)}
		}
		defer f.Close()
		in = f
	}
	if err := use(in); err != nil {
		return fileError{path, plainPathError(err)}
	}
	return nil
}

func plainPathError(err error) error {
	pathErr, ok := errors.AsType[*fs.PathError](err)
	switch {
	case !ok:
		return err
	case errors.Is(err, fs.ErrNotExist):
		return fault.New("cli.no-file", "there is no such file")
	case errors.Is(err, syscall.EISDIR):
		return fault.New("cli.folder", "this is a folder, not a file")
	default:
		return pathErr.Err
	}
}

// place returns "FILE:LINE: " for an error that has a line, else "FILE: ".
func place(file string, err error) string {
	if f, ok := errors.AsType[*fault.Error](err); ok && f.Line > 0 {
		return file + ":" + strconv.Itoa(f.Line) + ": "
	}
	return file + ": "
}
