// Release builds the archives of a release, with their checksums. Run it from the root of the repository:
//
//	go run ./internal/release [-targets linux/amd64,windows/arm64] [-out dist]
//
// The same commit and the same version of Go give the same bytes.
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/internal/version"
)

const program = "./cmd/igroteka"

var allTargets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

func main() {
	log.SetFlags(0)
	targets := flag.String("targets", strings.Join(allTargets, ","), "the systems to build for")
	out := flag.String("out", "dist", "the folder for the archives")
	flag.Parse()
	if flag.NArg() > 0 {
		log.Fatalf("release: unexpected %q; see -help", flag.Arg(0))
	}
	if err := release(strings.Split(*targets, ","), *out); err != nil {
		log.Fatal("release: ", err)
	}
}

func release(targets []string, out string) error {
	for _, target := range targets {
		if !slices.Contains(allTargets, target) {
			return fmt.Errorf("%q is not one of %s", target, strings.Join(allTargets, ", "))
		}
	}
	papers, err := readPapers()
	if err != nil {
		return fmt.Errorf("%w; run this from the root of the repository", err)
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, target := range targets {
		name, archive, err := build(target, papers)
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

func build(target string, papers []file) (name string, archive []byte, err error) {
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
	if _, err := goFor(target, "build", "-trimpath", "-ldflags=-s -w", "-o", path, program); err != nil {
		return "", nil, err
	}
	if binary.data, err = os.ReadFile(path); err != nil {
		return "", nil, err
	}
	notices, err := licences(target)
	if err != nil {
		return "", nil, err
	}
	name = "igroteka_" + version.Release + "_" + strings.ReplaceAll(target, "/", "_")
	archive, err = pack(name, append([]file{binary, notices}, papers...))
	return name + suffix, archive, err
}

// goFor runs the go command for a target, and overrules each setting of the builder's that would change the program.
func goFor(target string, args ...string) (string, error) {
	system, arch, _ := strings.Cut(target, "/")
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+arch, "CGO_ENABLED=0",
		"GOAMD64=v1", "GOARM64=v8.0", "GOFLAGS=-buildvcs=auto", "GOWORK=off")
	cmd.Stderr = os.Stderr
	output, err := cmd.Output()
	return string(output), err
}
