package sitegen_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/device/sitegen"
	"github.com/igroteka/igroteka/internal/web/offline"
	"github.com/igroteka/igroteka/internal/web/site"
)

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func folderWith(t *testing.T, names ...string) string {
	t.Helper()
	dir := t.TempDir()
	for _, name := range names {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("earlier"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestABuildReplacesAnEarlierOne(t *testing.T) {
	dir := folderWith(t, offline.WorkerFile, "engine-0.bin", "CNAME")
	if err := sitegen.Write(t.Context(), dir, site.Offline{ProgramURL: "https://example.org/get"}); err != nil {
		t.Fatal(err)
	}
	worker := read(t, dir, offline.WorkerFile)
	engines, _ := filepath.Glob(filepath.Join(dir, "engine-*"))
	if len(engines) != 1 || !bytes.Contains(worker, []byte(filepath.Base(engines[0]))) {
		t.Errorf("the engines are %q, and there should be only the one that the worker names", engines)
	}
	if kept := read(t, dir, "CNAME"); string(kept) != "earlier" {
		t.Errorf("the host's own file has %q", kept)
	}

	goRoot, err := exec.CommandContext(t.Context(), "go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.HasPrefix(worker, read(t, strings.TrimSpace(string(goRoot)), "lib", "wasm", "wasm_exec.js")) {
		t.Error("the worker does not begin with this toolchain's wasm_exec.js")
	}

	for name, want := range map[string]string{
		"index.html": `href="https://example.org/get"`, "index.ru.html": `lang="ru"`,
		"rules/duel/index.html": offline.WorkerFile, "THIRD-PARTY.txt": "==== golang.org/x/text, LICENSE",
	} {
		if got := string(read(t, dir, name)); !strings.Contains(got, want) || strings.Contains(got, `="/`) {
			t.Errorf("%s lacks %s, or has a link that would leave a sub-path:\n%s", name, want, got)
		}
	}
}

func TestAFolderOfOtherFilesIsLeftAlone(t *testing.T) {
	dir := folderWith(t, "index.html")
	if err := sitegen.Write(t.Context(), dir, site.Offline{}); err == nil || !strings.Contains(err.Error(), "holds other files") {
		t.Errorf("got %v", err)
	}
	if kept := read(t, dir, "index.html"); string(kept) != "earlier" {
		t.Errorf("the file has %q", kept)
	}
}
