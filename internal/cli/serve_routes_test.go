package cli

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/internal/server/servertest"
)

type yamlMap = map[string]any

// TestOpenAPIMatchesRoutes holds the files in api/ to the routes of the server with every feature mounted.
func TestOpenAPIMatchesRoutes(t *testing.T) {
	documents := readOpenAPI(t)
	described := map[string]bool{}
	for file, document := range documents {
		checkReferences(t, documents, file, document)
		paths, _ := document["paths"].(yamlMap)
		for path, item := range paths {
			item := item.(yamlMap)
			for _, method := range []string{"get", "post", "put", "patch", "delete"} {
				// A path with servers of its own lies outside /api/v1.
				if item[method] != nil && item["servers"] == nil {
					described[strings.ToUpper(method)+" "+path] = true
				}
			}
		}
	}
	for _, route := range servertest.Start(t, servertest.Options{Mount: features}).Routes() {
		if !described[route] {
			t.Errorf("no file in api/ describes %s", route)
		}
		delete(described, route)
	}
	for _, route := range slices.Sorted(maps.Keys(described)) {
		t.Errorf("%s is described but not served", route)
	}
}

func readOpenAPI(t *testing.T) map[string]yamlMap {
	paths, err := filepath.Glob(filepath.Join(gametest.Root(t), "api", "*.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	documents := map[string]yamlMap{}
	for _, path := range paths {
		var document yamlMap
		text, err := os.ReadFile(path)
		if err == nil {
			err = yaml.Unmarshal(text, &document)
		}
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		documents[filepath.Base(path)] = document
	}
	return documents
}

func checkReferences(t *testing.T, documents map[string]yamlMap, file string, node any) {
	switch node := node.(type) {
	case []any:
		for _, item := range node {
			checkReferences(t, documents, file, item)
		}
	case yamlMap:
		for _, value := range node {
			checkReferences(t, documents, file, value)
		}
		if ref, ok := node["$ref"].(string); ok {
			other, pointer, _ := strings.Cut(ref, "#/")
			target := documents[file]
			if other != "" {
				target = documents[filepath.Base(other)]
			}
			for key := range strings.SplitSeq(pointer, "/") {
				target, _ = target[key].(yamlMap)
			}
			if target == nil {
				t.Errorf("%s: %s leads nowhere", file, ref)
			}
		}
	}
}
