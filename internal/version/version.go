// Package version says which Igroteka this is.
package version

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// Release is the number of the latest release. The commit that changes it gets the tag "v" + Release.
const Release = "0.2.0"

// String adds what the go command noted of the build: "0.1.0 (go1.26.0, linux/amd64)".
// A build from between releases also names its module version, which holds the commit.
func String() string {
	var source string
	if info, ok := debug.ReadBuildInfo(); ok {
		if v := info.Main.Version; v != "" && v != "(devel)" && v != "v"+Release {
			source = v + ", "
		}
	}
	return fmt.Sprintf("%s (%s%s, %s/%s)", Release, source, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
