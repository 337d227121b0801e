//go:build unix

package systemtest

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/cli"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/web/app"
)

const (
	// programEnv makes the test binary act as igroteka.
	programEnv = "SYSTEMTEST_PROGRAM"
	// ordinaryEnv makes it give up root's right to write everywhere.
	ordinaryEnv = "SYSTEMTEST_ORDINARY"
	nobody      = 65534
	// patience only ends a test that hangs. Nothing is timed against it.
	patience = 3 * time.Minute

	signalFull, signalRoom = syscall.SIGUSR1, syscall.SIGUSR2
)

func TestMain(m *testing.M) {
	if os.Getenv(programEnv) == "" {
		os.Exit(m.Run())
	}
	if os.Getenv(ordinaryEnv) != "" && os.Geteuid() == 0 {
		must(syscall.Setuid(nobody))
	}
	go func() {
		// The test holds the other end, so no server outlives it.
		_, _ = io.Copy(io.Discard, os.Stdin)
		os.Exit(1)
	}()
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, signalFull, signalRoom)
	go limitFileSize(signals)
	os.Exit(cli.Main(games.All(), app.Everything))
}

// limitFileSize has the kernel refuse, between two signals, to let the database's log grow.
func limitFileSize(signals <-chan os.Signal) {
	var usual syscall.Rlimit
	must(syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	for s := range signals {
		limit := usual
		if s == signalFull {
			log, err := os.Stat(os.Getenv("IGROTEKA_DB") + "-wal")
			must(err)
			limit.Cur = uint64(log.Size())
		}
		must(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
	}
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

// program returns a call of igroteka on a database and a free port, with no other setting from the environment.
func program(t *testing.T, source string, args ...string) *exec.Cmd {
	t.Helper()
	cmd := exec.Command(os.Args[0], args...)
	cmd.Env = []string{programEnv + "=1", "IGROTEKA_DB=" + source, "IGROTEKA_ADDR=127.0.0.1:0", "HOME=" + t.TempDir()}
	if _, err := cmd.StdinPipe(); err != nil {
		t.Fatal(err)
	}
	return cmd
}

// run runs a command that must succeed.
func run(t *testing.T, cmd *exec.Cmd) {
	t.Helper()
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, output)
	}
}

// node is "igroteka serve", through all its lives.
type node struct {
	t      *testing.T
	source string
	// binary, if set, is a copy of the program to run.
	binary string
	// env adds to the environment, and so may set flags.
	env     []string
	process *exec.Cmd
	stdout  io.Reader
	// address is nil while the node is down.
	address atomic.Pointer[string]

	mu     sync.Mutex
	stderr bytes.Buffer
}

// startNodes starts them all at once, so that they race to migrate.
func startNodes(t *testing.T, source string, count int) []*node {
	t.Helper()
	nodes := make([]*node, count)
	for i := range nodes {
		nodes[i] = &node{t: t, source: source}
		nodes[i].launch()
		t.Cleanup(nodes[i].end)
	}
	for _, n := range nodes {
		n.awaitAddress()
	}
	return nodes
}

// startNode starts one node with those variables set.
func startNode(t *testing.T, source string, env ...string) *node {
	t.Helper()
	n := &node{t: t, source: source, env: env}
	n.launch()
	t.Cleanup(n.end)
	n.awaitAddress()
	return n
}

func (n *node) launch() {
	n.process = program(n.t, n.source, "serve", "--metrics-addr=:0",
		"--log-format=json", "--log-level=debug", "--rate-limit=0", "--think=1ms", "--bot-pause=5ms")
	n.process.Path = cmp.Or(n.binary, n.process.Path)
	n.process.Env, n.process.Stderr = append(n.process.Env, n.env...), n
	var err error
	if n.stdout, err = n.process.StdoutPipe(); err == nil {
		err = n.process.Start()
	}
	if err != nil {
		n.t.Fatal(err)
	}
}

func (n *node) awaitAddress() {
	line, err := bufio.NewReader(n.stdout).ReadString('\n')
	if err != nil {
		n.kill()
		n.t.Fatalf("the node did not start: %s", n.log())
	}
	n.address.Store(new(strings.TrimSpace(line)))
}

func (n *node) signal(s syscall.Signal) {
	if err := n.process.Process.Signal(s); err != nil {
		n.t.Fatal(err)
	}
}

// kill sends SIGKILL, and fails the test if the node had died by itself.
func (n *node) kill() {
	if n.process.ProcessState != nil {
		return
	}
	_ = n.process.Process.Kill()
	n.address.Store(nil)
	if err := n.process.Wait(); n.process.ProcessState.Exited() {
		n.t.Errorf("the node ended by itself: %v\n%s", err, n.log())
	}
}

// end shows, after a failure, what the node complained of.
func (n *node) end() {
	n.kill()
	for line := range strings.Lines(n.log()) {
		if n.t.Failed() && strings.Contains(line, `"ERROR"`) {
			n.t.Log(strings.TrimSpace(line))
		}
	}
}

func (n *node) start() {
	n.launch()
	n.awaitAddress()
}

func (n *node) Write(p []byte) (int, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.stderr.Write(p)
}

func (n *node) log() string {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.stderr.String()
}

// await waits for a condition.
func await(t *testing.T, what string, met func() bool) {
	t.Helper()
	for start := time.Now(); !met(); time.Sleep(5 * time.Millisecond) {
		if t.Failed() || time.Since(start) > patience {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}
