// Package toolchain runs the go command for the programs that build the offline app and the release's archives.
package toolchain

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// NoticesFile is the name for what [Go.Notices] returns.
const NoticesFile = "THIRD-PARTY.txt"

// Go is the go command with some variables set, such as "GOOS=js".
type Go []string

// Run returns the command's output. If it fails, the error has its complaints.
func (g Go) Run(ctx context.Context, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env = append(os.Environ(), g...)
	var complaints strings.Builder
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &complaints)
	}
	return strings.TrimSpace(string(out)), nil
}

// Notices gathers the licences of Go and of the modules that a program links, which most of them ask for.
func (g Go) Notices(ctx context.Context, program string) ([]byte, error) {
	const moduleAndFolder = "{{if .Standard}}Go {{.Root}}{{else if not .Module.Main}}{{.Module.Path}} {{.Module.Dir}}{{end}}"
	listed, err := g.Run(ctx, "list", "-deps", "-f", moduleAndFolder, program)
	if err != nil {
		return nil, err
	}
	var all bytes.Buffer
	for _, module := range slices.Compact(slices.Sorted(strings.SplitSeq(listed, "\n"))) {
		path, dir, _ := strings.Cut(module, " ")
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		for _, entry := range slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return !isNotice(e) }) {
			text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(&all, "==== %s, %s\n\n%s\n", path, entry.Name(), text)
		}
	}
	return all.Bytes(), nil
}

func isNotice(entry fs.DirEntry) bool {
	name := strings.ToUpper(entry.Name())
	return !entry.IsDir() && (strings.Contains(name, "LICEN") || strings.HasPrefix(name, "NOTICE") || strings.HasPrefix(name, "COPYING"))
}
