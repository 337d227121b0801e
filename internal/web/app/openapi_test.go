package app_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

type yamlMap = map[string]any

// TestOpenAPIMatchesRoutes holds api/openapi.yaml to the routes of the server with every feature mounted.
func TestOpenAPIMatchesRoutes(t *testing.T) {
	document := readOpenAPI(t)
	checkReferences(t, document, document)
	described := map[string]bool{}
	for path, item := range document["paths"].(yamlMap) {
		item := item.(yamlMap)
		for _, method := range []string{"get", "post", "put", "patch", "delete"} {
			// A path with servers of its own lies outside /api/v1.
			if item[method] != nil && item["servers"] == nil {
				described[strings.ToUpper(method)+" "+path] = true
			}
		}
	}
	for _, route := range webtest.Start(t, webtest.Options{Features: public(t)}).Routes() {
		if !described[route] {
			t.Errorf("%s is served but not described", route)
		}
		delete(described, route)
	}
	for _, route := range slices.Sorted(maps.Keys(described)) {
		t.Errorf("%s is described but not served", route)
	}
}

func TestOpenAPIListsEveryVerdictOfAnAward(t *testing.T) {
	const prefix = "award.verdict."
	described := fmt.Sprint(readOpenAPI(t)["paths"].(yamlMap)["/tables/{id}/award"])
	verdicts := i18n.English.With(games.All().Words()).Export(prefix)
	for key := range verdicts {
		if !regexp.MustCompile(`enum:\[[^]]*\b` + strings.TrimPrefix(key, prefix) + `[] ]`).MatchString(described) {
			t.Errorf("%s is not described", key)
		}
	}
	if len(verdicts) == 0 {
		t.Error("there are no verdicts")
	}
}

func readOpenAPI(t *testing.T) (document yamlMap) {
	text, err := os.ReadFile(filepath.Join(gametest.Root(t), "api", "openapi.yaml"))
	if err == nil {
		err = yaml.Unmarshal(text, &document)
	}
	if err != nil {
		t.Fatal(err)
	}
	return document
}

func checkReferences(t *testing.T, document yamlMap, node any) {
	switch node := node.(type) {
	case []any:
		for _, item := range node {
			checkReferences(t, document, item)
		}
	case yamlMap:
		for _, value := range node {
			checkReferences(t, document, value)
		}
		if ref, ok := node["$ref"].(string); ok {
			target := document
			for key := range strings.SplitSeq(strings.TrimPrefix(ref, "#/"), "/") {
				target, _ = target[key].(yamlMap)
			}
			if target == nil {
				t.Errorf("%s leads nowhere", ref)
			}
		}
	}
}
