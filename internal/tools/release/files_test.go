package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"reflect"
	"testing"
	"testing/fstest"
)

var sample = []file{{"igroteka", 0o755, []byte("a program")}}

func check(t *testing.T, name string, info fs.FileInfo, content io.Reader) {
	t.Helper()
	data, err := io.ReadAll(content)
	if err != nil || string(data) != "a program" || name != "folder/igroteka" || info.Mode() != 0o755 || !info.ModTime().Equal(stamp) {
		t.Errorf("got %s, %v, of %v: %q, %v", name, info.Mode(), info.ModTime(), data, err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestTarKeepsTheProgramRunnable(t *testing.T) {
	r := tar.NewReader(must(gzip.NewReader(bytes.NewReader(must(packTar("folder", sample))))))
	header := must(r.Next())
	check(t, header.Name, header.FileInfo(), r)
}

func TestTreeIsReadWholeAndInOrder(t *testing.T) {
	got := must(readTree(fstest.MapFS{"app/static/a.js": {Data: []byte("a"), Mode: 0o600}, "app/index.html": {Data: []byte("i")}}))
	if want := []file{{"app/index.html", 0o644, []byte("i")}, {"app/static/a.js", 0o644, []byte("a")}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestZipKeepsTheProgramRunnable(t *testing.T) {
	archive := must(packZip("folder", sample))
	f := must(zip.NewReader(bytes.NewReader(archive), int64(len(archive)))).File[0]
	check(t, f.Name, f.FileInfo(), must(f.Open()))
}
