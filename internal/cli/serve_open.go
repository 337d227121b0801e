package cli

import (
	"fmt"
	"net"
	"strconv"
	"strings"

	"github.com/pkg/browser"
)

// sparePorts is how many ports after the usual one --open may take. They are tried
// in order, not at random, because a browser keeps drafts for each port apart.
const sparePorts = 9

// addresses lists where the server may listen, the best first.
// Whoever is led to it by --open, and has named no address, does not mind which.
func (f serveFlags) addresses() []string {
	all := []string{f.addr}
	if f.open && !f.addrGiven && f.publicURL == "" {
		for i := range sparePorts {
			all = append(all, net.JoinHostPort(defaultHost, strconv.Itoa(defaultPort+1+i)))
		}
	}
	return all
}

func isWebAddress(address string) bool {
	return strings.HasPrefix(address, "http://") || strings.HasPrefix(address, "https://")
}

// openBrowser may return only when the browser is closed.
func (a *program) openBrowser(address string) {
	browser.Stdout, browser.Stderr = a.stderr, a.stderr
	if browser.OpenURL(address) != nil {
		fmt.Fprintln(a.stderr, a.lang.T("serve.no-browser", "URL", address))
	}
}

// openRunning leads to the server that has the database already.
func (a *program) openRunning(address string) {
	fmt.Fprintln(a.stdout, address)
	fmt.Fprintln(a.stdout, a.lang.T("serve.running"))
	a.openBrowser(address)
}
