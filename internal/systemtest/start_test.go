//go:build unix

package systemtest

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"

	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/web/offline"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

// refused runs a command that must fail for its input, and say all those things.
func refused(t *testing.T, cmd *exec.Cmd, says ...string) {
	t.Helper()
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != 1 {
		t.Fatalf("%s: %v\n%s", cmd, err, output)
	}
	for _, words := range says {
		if !strings.Contains(string(output), words) {
			t.Errorf("%s does not say %q:\n%s", cmd, words, output)
		}
	}
}

func TestSecondServerOnAFileIsRefused(t *testing.T) {
	source, link := sqltest.SQLite(t), sqltest.SQLite(t)
	first := startNode(t, source)
	must(os.Symlink(source, link))
	address, process := *first.address.Load(), fmt.Sprintf(" %d)", first.process.Process.Pid)
	refused(t, program(t, source, "serve"), "in use", address, process)
	refused(t, program(t, source, "serve", "--addr", strings.TrimPrefix(address, "http://")), "in use", address)
	refused(t, program(t, link, "serve", "--lang=ru"), "уже работает", address, process)
	webtest.NewClient(t, address).Fetch("GET /readyz", nil).Want(http.StatusOK)

	first.kill()
	first.start()
	refused(t, program(t, source, "serve"), *first.address.Load())
}

// fakeBrowser returns a PATH on which the browser only notes each address, and a way to read the notes.
func fakeBrowser(t *testing.T) (path string, opened func() string) {
	dir := t.TempDir()
	notes := filepath.Join(dir, "opened")
	for _, opener := range []string{"xdg-open", "open"} {
		must(os.WriteFile(filepath.Join(dir, opener), fmt.Appendf(nil, "#!/bin/sh\necho \"$1\" >>'%s'\n", notes), 0o700))
	}
	return "PATH=" + dir, func() string {
		all, _ := os.ReadFile(notes)
		return string(all)
	}
}

func TestOpenFindsTheRunningServer(t *testing.T) {
	path, opened := fakeBrowser(t)
	source := sqltest.SQLite(t)
	visit := *startNode(t, source, path, "IGROTEKA_OPEN=true").address.Load() + "\n"
	await(t, "the browser", func() bool { return opened() != "" })

	second := program(t, source, "serve", "--open")
	second.Env = append(second.Env, path)
	output, err := second.Output()
	if err != nil || !strings.HasPrefix(string(output), visit) || opened() != visit+visit {
		t.Errorf("want two visits to %sgot:\n%s%v: %s", visit, opened(), err, output)
	}
}

func TestServerGoesOnWithoutABrowser(t *testing.T) {
	n := startNode(t, sqltest.SQLite(t), "PATH="+t.TempDir(), "IGROTEKA_OPEN=true")
	await(t, "the advice", func() bool { return strings.Contains(n.log(), "go to "+*n.address.Load()) })
	webtest.NewClient(t, *n.address.Load()).Fetch("GET /", nil).Want(http.StatusOK)
}

func TestReadOnlyFileIsRefused(t *testing.T) {
	source := sqltest.SQLite(t)
	dir := filepath.Dir(source)
	must(errors.Join(os.Chmod(filepath.Dir(dir), 0o755), os.Chmod(dir, 0o777)))
	n := startNode(t, source, ordinaryEnv+"=1")
	n.signal(syscall.SIGTERM)
	must(n.process.Wait())

	for _, c := range []struct {
		path         string
		closed, open os.FileMode
	}{{source, 0o400, 0o600}, {dir, 0o555, 0o777}} {
		must(os.Chmod(c.path, c.closed))
		serve := program(t, source, "serve")
		serve.Env = append(serve.Env, ordinaryEnv+"=1")
		refused(t, serve, c.path, "cannot be written")
		must(os.Chmod(c.path, c.open))
	}
	n.start()
	webtest.NewClient(t, *n.address.Load()).Fetch("GET /readyz", nil).Want(http.StatusOK)
}

func TestAppBesideTheProgramIsOffered(t *testing.T) {
	dir := t.TempDir()
	self, err := os.ReadFile(os.Args[0])
	must(errors.Join(err, os.WriteFile(filepath.Join(dir, "igroteka"), self, 0o700)))
	n := &node{t: t, source: sqltest.SQLite(t), binary: filepath.Join(dir, "igroteka")}
	t.Cleanup(n.end)
	worker := func() webtest.Response {
		n.start()
		defer n.kill()
		return webtest.NewClient(t, *n.address.Load()).Fetch("GET /app/"+offline.WorkerFile, nil)
	}
	worker().Want(http.StatusNotFound)
	must(os.CopyFS(filepath.Join(dir, "app"), fstest.MapFS{offline.WorkerFile: {}}))
	worker().Want(http.StatusOK)
}

// A container listens on all its addresses, and yet only the one that the browser came by leads to it.
func TestInvitationsKeepTheAddressWithoutLAN(t *testing.T) {
	address := *startNode(t, sqltest.SQLite(t), "IGROTEKA_ADDR=0.0.0.0:0").address.Load()
	host := webtest.NewClient(t, address)
	host.Call("PUT /me", map[string]string{"name": "Ann"}).Want(http.StatusOK)
	id := host.Create(map[string]any{"game": "duel", "players": []string{"Ann", "Boris"}}).ID
	page := host.Fetch("GET /t/"+id, nil).Want(http.StatusOK).Body
	if link := regexp.MustCompile(`http://[\d.:]+/t/` + id).FindString(page); link != address+"/t/"+id {
		t.Errorf("at %s the invitation is %q", address, link)
	}
}
