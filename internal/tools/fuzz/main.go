// Fuzz finds the repository's fuzz targets and runs each for a given time on one
// core. Run it at the top of the repository; arguments narrow it to those targets.
// docs/developers/testing.md has the targets and the figures.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/igroteka/igroteka/internal/tools/toolchain"
)

const module = "github.com/igroteka/igroteka"

type target struct{ name, folder string }

// scripts stands for the parsers in JavaScript, which have a loop of their own under Node.
var scripts = target{"scripts", "internal/web"}

func main() {
	each := flag.Duration("for", 10*time.Minute, "how long to run each target")
	flag.Parse()
	if err := run(flag.Args(), *each); err != nil {
		fmt.Fprintln(os.Stderr, "fuzz:", err)
		os.Exit(1)
	}
}

func run(names []string, each time.Duration) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	targets, err := find(ctx, names)
	for _, t := range targets {
		if ctx.Err() == nil {
			err = errors.Join(err, t.fuzz(ctx, each))
		}
	}
	return err
}

var declaration = regexp.MustCompile(`(?m)^func (Fuzz\w+)\(`)

// find returns the targets with those names, or without any names all of them.
func find(ctx context.Context, names []string) (targets []target, err error) {
	const testFiles = "{{range .TestGoFiles}}{{$.Dir}}/{{.}}\n{{end}}{{range .XTestGoFiles}}{{$.Dir}}/{{.}}\n{{end}}"
	paths, err := toolchain.Go{}.Run(ctx, "list", "-f", testFiles, module+"/...")
	if err != nil {
		return nil, err
	}
	for path := range strings.SplitSeq(paths, "\n") {
		source, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		for _, found := range declaration.FindAllStringSubmatch(string(source), -1) {
			targets = append(targets, target{found[1], filepath.Dir(path)})
		}
	}
	targets = append(targets, scripts)
	for _, name := range names {
		if !slices.ContainsFunc(targets, func(t target) bool { return t.name == name }) {
			return nil, fmt.Errorf("there is no target %s", name)
		}
	}
	return slices.DeleteFunc(targets, func(t target) bool { return len(names) > 0 && !slices.Contains(names, t.name) }), nil
}

var progress = regexp.MustCompile(`execs: (\d+)`)

func (t target) fuzz(ctx context.Context, duration time.Duration) error {
	if t == scripts {
		cmd := exec.CommandContext(ctx, "node", "--test", "--test-reporter=spec", filepath.Join(t.folder, "fuzz.test.mjs"))
		cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), fmt.Sprint("FUZZ_SECONDS=", duration.Seconds())), os.Stdout, os.Stderr
		return cmd.Run()
	}
	cache, err := toolchain.Go{}.Run(ctx, "env", "GOCACHE")
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "igroteka-fuzz")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	// "go test -fuzz" would trace the libraries too, and chase their branches instead of ours.
	binary := filepath.Join(scratch, "fuzz.test")
	if _, err := (toolchain.Go{}).Run(ctx, "test", "-c", "-vet=off", "-gcflags="+module+"/...=-d=libfuzzer", "-o", binary, t.folder); err != nil {
		return err
	}
	// By default the fuzzer may spend a minute on shrinking each input that reaches new code.
	cmd := exec.CommandContext(ctx, binary, "-test.run=^$", "-test.fuzz=^"+t.name+"$", "-test.fuzztime="+duration.String(),
		"-test.parallel=1", "-test.fuzzminimizetime=10x", "-test.fuzzcachedir="+filepath.Join(cache, "fuzz", module))
	cmd.Dir = t.folder
	out, err := cmd.CombinedOutput()
	counts := progress.FindAllSubmatch(out, -1)
	if err != nil || len(counts) == 0 {
		return fmt.Errorf("%s in %s has failed:\n%s", t.name, t.folder, out)
	}
	cpu := cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	fmt.Printf("%s: %s inputs in %v, with %.0f s of CPU\n", t.name, counts[len(counts)-1][1], duration, cpu.Seconds())
	return nil
}
