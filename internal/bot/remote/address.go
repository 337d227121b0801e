package remote

import (
	"net/netip"
	"net/url"
	"regexp"
	"strings"

	"github.com/igroteka/igroteka/internal/fault"
)

var (
	// tablePath matches a table's page or its place in the API, under any sub-path.
	tablePath = regexp.MustCompile(`^(.*)/(?:t|api/v1/tables)/([\w-]+)/?$`)
	tableID   = regexp.MustCompile(`^[\w-]+$`)
)

// Server is the address of a server.
type Server struct {
	root url.URL
	// Language, if set, is the one in which the server words its refusals.
	Language string
}

// Table is the address of an online table.
type Table struct {
	Server
	id string
}

// ParseServer reads the address of a server's first page.
func ParseServer(link string) (Server, error) {
	root, ok := parseHTTP(link)
	if !ok || tablePath.MatchString(root.Path) {
		return Server{}, fault.New("remote.server", "%q is not a server's address; it looks like https://HOST", fault.Clip(link))
	}
	root.Path = strings.TrimRight(root.Path, "/")
	return Server{root: root}, nil
}

// ParseTable reads a table's invite link, or its address in the API.
func ParseTable(link string) (Table, error) {
	root, ok := parseHTTP(link)
	parts := tablePath.FindStringSubmatch(root.Path)
	if !ok || parts == nil {
		return Table{}, fault.New("remote.link", "%q is not a table's link; it looks like https://HOST/t/ID", fault.Clip(link))
	}
	root.Path = parts[1]
	return Table{Server: Server{root: root}, id: parts[2]}, nil
}

func parseHTTP(link string) (url.URL, bool) {
	u, err := url.Parse(strings.TrimSpace(link))
	if err != nil {
		return url.URL{}, false
	}
	return url.URL{Scheme: u.Scheme, Host: u.Host, Path: u.Path}, (u.Scheme == "http" || u.Scheme == "https") && u.Host != ""
}

// Page returns the address of a path on the server.
func (s Server) Page(path string) string { return s.root.String() + path }

// Local reports whether the address means nothing to another machine.
func (s Server) Local() bool {
	ip, _ := netip.ParseAddr(s.root.Hostname())
	return s.root.Hostname() == "localhost" || ip.IsLoopback() || ip.IsUnspecified()
}

// Link returns the table's invitation.
func (t Table) Link() string { return t.Page("/t/" + t.id) }

// api is the address of the table in the API, or with no id that of all the tables.
func (t Table) api() string { return strings.TrimSuffix(t.Page("/api/v1/tables/"+t.id), "/") }
