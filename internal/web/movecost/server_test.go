//go:build unix

package movecost

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/store/sqlstore"
	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/site"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

// databaseKey names the variable that makes the test binary a server.
const databaseKey = "IGROTEKA_MOVECOST_DATABASE"

func TestMain(m *testing.M) {
	if source := os.Getenv(databaseKey); source == "" {
		m.Run()
	} else if err := serve(source); err != nil {
		log.Fatal(err)
	}
}

// serve prints its address, and runs until its input is closed.
func serve(source string) error {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	db, err := sqlstore.Open(ctx, source)
	if err != nil {
		return err
	}
	srv, err := site.Start(site.Config{Store: db, Tables: table.Config{Games: games.All()}}, app.Everything)
	if err != nil {
		return err
	}
	srv.Page("GET /cpu", http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		var used syscall.Rusage
		if syscall.Getrusage(syscall.RUSAGE_SELF, &used) == nil {
			fmt.Fprint(w, used.Utime.Nano()+used.Stime.Nano())
		}
	}))
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	fmt.Printf("http://%s\n", listener.Addr())
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin) // however it ends, the benchmark is over
		stop()
	}()
	err = srv.Serve(ctx, listener)
	srv.Close()
	return errors.Join(err, db.Close())
}

// node is a server in another process.
type node struct {
	*webtest.Client
	b *testing.B
}

func start(b *testing.B) node {
	cmd := exec.Command(os.Args[0])
	cmd.Env, cmd.Stderr = append(os.Environ(), databaseKey+"="+sqltest.SQLite(b)), os.Stderr
	input, output := must(cmd.StdinPipe()), must(cmd.StdoutPipe())
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() {
		if err := errors.Join(input.Close(), cmd.Wait()); err != nil {
			b.Error(err)
		}
	})
	address := bufio.NewScanner(output)
	address.Scan()
	return node{webtest.NewClient(b, address.Text()), b}
}

func (n node) cpu() time.Duration {
	return webtest.Decode[time.Duration](n.Fetch("GET /cpu", nil).Want(http.StatusOK))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
