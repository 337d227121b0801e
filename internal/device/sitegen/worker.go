package sitegen

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/igroteka/igroteka/internal/tools/toolchain"
	"github.com/igroteka/igroteka/internal/web/offline"
	"github.com/igroteka/igroteka/internal/web/site"
)

const enginePackage = "github.com/igroteka/igroteka/internal/device/engine"

var goForWeb = toolchain.Go{"GOOS=js", "GOARCH=wasm"}

var (
	//go:embed worker/disk.js
	diskScript string
	//go:embed worker/worker.js
	workerScript string
)

// engineName does not end in .gz, which some hosts would take as a sign to unpack the file.
func engineName(hash string) string { return "engine-" + hash + ".bin" }

// buildWorker returns the engine and the service worker. The worker names the engine by
// its hash, so it changes with every build, and that is how a browser learns of one.
func buildWorker(ctx context.Context, cfg site.Offline) (files, error) {
	engine, err := compileEngine(ctx)
	if err != nil {
		return nil, err
	}
	runtime, err := goRuntime(ctx)
	if err != nil {
		return nil, err
	}
	notices, err := goForWeb.Notices(ctx, enginePackage)
	if err != nil {
		return nil, err
	}
	failure, err := barePage("offline.no-engine", "")
	if err != nil {
		return nil, err
	}
	sum := sha256.Sum256(engine)
	name := engineName(hex.EncodeToString(sum[:8]))
	build, err := json.Marshal(map[string]any{
		"engine": name, "engineSize": len(engine), "programURL": cfg.ProgramURL, "failurePage": string(failure),
	})
	// One classic script: Firefox has no modules in a service worker.
	script := fmt.Appendf(nil, "%s\nconst build = %s;\n\n%s\n%s", runtime, build, diskScript, workerScript)
	return files{name: engine, offline.WorkerFile: script, toolchain.NoticesFile: notices}, err
}

// compileEngine returns the WebAssembly, gzipped twice. Its code repeats far beyond
// gzip's window, so the second pass saves another 2%.
func compileEngine(ctx context.Context) ([]byte, error) {
	dir, err := os.MkdirTemp("", "igroteka-engine-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	out := filepath.Join(dir, "engine.wasm")
	// Without the commit's stamp, a change to the docs alone makes nobody download the engine again.
	if _, err := goForWeb.Run(ctx, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", out, enginePackage); err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(out)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	outer := gzip.NewWriter(&packed)
	inner, err := gzip.NewWriterLevel(outer, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	_, err = inner.Write(wasm)
	err = errors.Join(err, inner.Close(), outer.Close())
	return packed.Bytes(), err
}

// goRuntime returns wasm_exec.js, which fits only the toolchain that it came with.
func goRuntime(ctx context.Context) ([]byte, error) {
	root, err := goForWeb.Run(ctx, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
}
