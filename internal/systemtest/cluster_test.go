//go:build unix

package systemtest

import (
	"net/url"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
)

// cluster is a PostgreSQL server of the test's own, which it may therefore crash.
type cluster struct {
	pgCtl, dir string
	// owner is nil unless the test runs as root, which PostgreSQL refuses to.
	owner *syscall.Credential
}

func startCluster(t *testing.T) *cluster {
	if os.Getenv(sqltest.PostgresEnv) == "" {
		t.Skipf("PostgreSQL is not tested: %s is not set", sqltest.PostgresEnv)
	}
	c := &cluster{pgCtl: findPgCtl(t)}
	// The path of a socket must be short, and t.TempDir is closed to other users.
	var err error
	if c.dir, err = os.MkdirTemp("/tmp", "igroteka-postgres-"); err != nil { //nolint:usetesting // see above
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(c.dir) })
	if os.Geteuid() == 0 {
		c.handToPostgres(t)
	}
	c.control(t, "initdb", "-o", "-U postgres -A trust -E UTF8 --locale=C --no-sync")
	// The system's cache outlasts any crash of PostgreSQL alone, so fsync would only cost time.
	c.control(t, "start", "-o", "-c listen_addresses= -c fsync=off -c shared_buffers=16MB -k "+c.dir)
	t.Cleanup(func() { c.control(t, "stop", "-m", "immediate") })
	return c
}

func findPgCtl(t *testing.T) string {
	if path, err := exec.LookPath("pg_ctl"); err == nil {
		return path
	}
	paths, _ := filepath.Glob("/usr/lib/postgresql/*/bin/pg_ctl")
	if len(paths) == 0 {
		t.Skip("faults of PostgreSQL are not tested: pg_ctl is neither on the PATH nor under /usr/lib/postgresql")
	}
	return paths[len(paths)-1]
}

func (c *cluster) handToPostgres(t *testing.T) {
	account, err := user.Lookup("postgres")
	if err != nil {
		t.Fatal(err)
	}
	uid, _ := strconv.Atoi(account.Uid)
	gid, _ := strconv.Atoi(account.Gid)
	c.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
	if err := os.Chown(c.dir, uid, gid); err != nil {
		t.Fatal(err)
	}
}

func (c *cluster) control(t *testing.T, args ...string) {
	t.Helper()
	cmd := exec.Command(c.pgCtl, append(args, "-w", "-t", "180", "-D", "data", "-l", "log")...)
	cmd.Dir, cmd.Env = c.dir, []string{"PATH=" + os.Getenv("PATH")}
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: c.owner}
	run(t, cmd)
}

func (c *cluster) source(database string) string {
	return "postgres://postgres@/" + database + "?port=5432&host=" + url.QueryEscape(c.dir)
}

// newDatabase returns the source of an empty database.
func (c *cluster) newDatabase(t *testing.T) string {
	name := "test_" + store.NewSecret()
	sqltest.Exec(t, c.source("postgres"), "CREATE DATABASE "+name)
	return c.source(name)
}
