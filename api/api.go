// Package api holds the description of the HTTP API.
package api

import _ "embed"

//go:embed openapi.yaml
var document string

// OpenAPI returns the description, for a server at the root of its host.
func OpenAPI() string { return document }
