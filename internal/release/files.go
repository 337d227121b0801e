package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// stamp is every file's time, so that an archive does not depend on when it was made.
var stamp = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

type file struct {
	name string
	mode fs.FileMode
	data []byte
}

// readPapers reads what goes with the program. Git lists it, so that no stray file gets in.
func readPapers() (papers []file, err error) {
	names, err := trackedFiles("LICENSE", "README.md", "api", "deploy", "docs", ":!*.go")
	if err != nil {
		return nil, err
	}
	if !slices.Contains(names, "LICENSE") {
		return nil, errors.New("there is no LICENSE")
	}
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		papers = append(papers, file{name, 0o644, data})
	}
	return papers, nil
}

// licences gathers the notices of the modules that are linked in, which most of them ask for.
func licences(target string) (file, error) {
	listed, err := goFor(target, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", program)
	if err != nil {
		return file{}, err
	}
	var all bytes.Buffer
	for _, module := range slices.Compact(slices.Sorted(strings.Lines(listed))) {
		path, dir, _ := strings.Cut(strings.TrimSpace(module), " ")
		entries, err := os.ReadDir(dir)
		if err != nil {
			return file{}, err
		}
		for _, entry := range slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return !isNotice(e) }) {
			text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return file{}, err
			}
			fmt.Fprintf(&all, "==== %s, %s\n\n%s\n", path, entry.Name(), text)
		}
	}
	return file{"THIRD-PARTY.txt", 0o644, all.Bytes()}, nil
}

func isNotice(entry fs.DirEntry) bool {
	name := strings.ToUpper(entry.Name())
	return !entry.IsDir() && (strings.Contains(name, "LICEN") || strings.HasPrefix(name, "NOTICE") || strings.HasPrefix(name, "COPYING"))
}

func packTar(folder string, files []file) ([]byte, error) {
	var archive bytes.Buffer
	compressed := gzip.NewWriter(&archive)
	w := tar.NewWriter(compressed)
	for _, f := range files {
		err := w.WriteHeader(&tar.Header{Name: folder + "/" + f.name, Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: stamp})
		if err == nil {
			_, err = w.Write(f.data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := errors.Join(w.Close(), compressed.Close())
	return archive.Bytes(), err
}

func packZip(folder string, files []file) ([]byte, error) {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	for _, f := range files {
		header := &zip.FileHeader{Name: folder + "/" + f.name, Method: zip.Deflate, Modified: stamp}
		header.SetMode(f.mode)
		entry, err := w.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(f.data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return archive.Bytes(), err
}

func trackedFiles(patterns ...string) ([]string, error) {
	output, err := exec.Command("git", append([]string{"ls-files", "-z", "--"}, patterns...)...).Output()
	return strings.Split(strings.TrimSuffix(string(output), "\x00"), "\x00"), err
}
