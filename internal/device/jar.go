package device

import (
	"maps"
	"net/http"
	"sync"
)

// jar keeps the site's cookies, since a service worker can neither read nor set the browser's. They never expire.
type jar struct {
	mu      sync.Mutex
	cookies map[string]string
	writer  *writer
}

func (j *jar) addTo(r *http.Request) {
	j.mu.Lock()
	defer j.mu.Unlock()
	r.Header.Del("Cookie")
	for name, value := range j.cookies {
		r.AddCookie(&http.Cookie{Name: name, Value: value})
	}
}

// takeFrom moves an answer's cookies to the disk.
func (j *jar) takeFrom(header http.Header) error {
	set := (&http.Response{Header: header}).Cookies()
	header.Del("Set-Cookie")
	if len(set) == 0 {
		return nil
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	changes := map[string]string{}
	for _, cookie := range set {
		if cookie.MaxAge < 0 {
			cookie.Value = ""
		}
		if j.cookies[cookie.Name] != cookie.Value {
			changes[cookie.Name] = cookie.Value
		}
	}
	if len(changes) == 0 {
		return nil
	}
	if err := j.writer.write(cookiePrefix, changes); err != nil {
		return err
	}
	maps.Copy(j.cookies, changes)
	maps.DeleteFunc(j.cookies, func(_, value string) bool { return value == "" })
	return nil
}
