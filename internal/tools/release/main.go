// Release builds the archives of a release, with their checksums. Run it from the root of the repository:
//
//	go run ./internal/tools/release [-targets linux/amd64,windows/arm64] [-out dist] [-program-url URL]
//
// The same commit and the same version of Go give the same bytes.
package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/internal/device/sitegen"
	"github.com/igroteka/igroteka/internal/tools/toolchain"
	"github.com/igroteka/igroteka/internal/version"
	"github.com/igroteka/igroteka/internal/web/site"
)

const program = "./cmd/igroteka"

var allTargets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

func main() {
	log.SetFlags(0)
	targets := flag.String("targets", strings.Join(allTargets, ","), "the systems to build for")
	out := flag.String("out", "dist", "the folder for the archives")
	programURL := flag.String("program-url", "", "the address that the offline app names to those who need the program itself")
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("release: unexpected %q; see -help", flag.Arg(0))
	}
	if err := release(strings.Split(*targets, ","), *out, site.Offline{ProgramURL: *programURL}); err != nil {
		log.Fatal("release: ", err)
	}
}

func release(targets []string, out string, cfg site.Offline) error {
	for _, target := range targets {
		if !slices.Contains(allTargets, target) {
			return fmt.Errorf("%q is not one of %s", target, strings.Join(allTargets, ", "))
		}
	}
	papers, err := readPapers()
	if err != nil {
		return fmt.Errorf("%w; run this from the root of the repository", err)
	}
	app, err := buildApp(cfg)
	if err != nil {
		return fmt.Errorf("the offline app: %w", err)
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, target := range targets {
		name, archive, err := build(target, slices.Concat(papers, app))
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		if err := os.WriteFile(filepath.Join(out, name), archive, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		log.Print(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o644)
}

// buildApp returns the offline app, in the folder where the program looks for it.
func buildApp(cfg site.Offline) ([]file, error) {
	dir, err := os.MkdirTemp("", "igroteka-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if err := sitegen.Write(context.Background(), filepath.Join(dir, "app"), cfg); err != nil {
		return nil, err
	}
	return readTree(os.DirFS(dir))
}

// build packs the program for a target, with the files that are the same for all.
func build(target string, common []file) (name string, archive []byte, err error) {
	dir, err := os.MkdirTemp("", "igroteka-release-")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(dir)
	binary, suffix, pack := file{name: "igroteka", mode: 0o755}, ".tar.gz", packTar
	if strings.HasPrefix(target, "windows/") {
		binary.name, suffix, pack = "igroteka.exe", ".zip", packZip
	}
	path := filepath.Join(dir, binary.name)
	if _, err := goFor(target).Run(context.Background(), "build", "-trimpath", "-ldflags=-s -w", "-o", path, program); err != nil {
		return "", nil, err
	}
	if binary.data, err = os.ReadFile(path); err != nil {
		return "", nil, err
	}
	notices, err := goFor(target).Notices(context.Background(), program)
	if err != nil {
		return "", nil, err
	}
	name = "igroteka_" + version.Release + "_" + strings.ReplaceAll(target, "/", "_")
	archive, err = pack(name, append([]file{binary, {toolchain.NoticesFile, 0o644, notices}}, common...))
	return name + suffix, archive, err
}

// goFor is the go command for a target. It overrules each setting of the builder's that would change the program.
func goFor(target string) toolchain.Go {
	system, arch, _ := strings.Cut(target, "/")
	return toolchain.Go{
		"GOOS=" + system, "GOARCH=" + arch, "CGO_ENABLED=0",
		"GOAMD64=v1", "GOARM64=v8.0", "GOFLAGS=-buildvcs=auto", "GOWORK=off",
	}
}
