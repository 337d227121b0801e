//go:build !js

package yield

import "context"

// Context returns ctx.
func Context(ctx context.Context) context.Context { return ctx }
