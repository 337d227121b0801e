package site

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"strconv"
	"strings"
	"sync"
)

// Send answers with a body, compressed if the client accepts that.
func Send(w http.ResponseWriter, r *http.Request, status int, body []byte) {
	packed := borrowBuffer()
	defer buffers.Put(packed)
	send(w, r, status, asset{plain: body, packed: func() []byte { return pack(&quickPackers, packed, body) }})
}

func send(w http.ResponseWriter, r *http.Request, status int, a asset) {
	body := a.plain
	w.Header().Add("Vary", "Accept-Encoding")
	if acceptsGzip(r.Header.Get("Accept-Encoding")) {
		w.Header().Set("Content-Encoding", "gzip")
		body = a.packed()
	}
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) // a reader who has left needs no answer
}

func acceptsGzip(header string) bool {
	for coding := range strings.SplitSeq(header, ",") {
		name, weight, _ := strings.Cut(strings.ReplaceAll(coding, " ", ""), ";q=")
		if strings.EqualFold(name, "gzip") {
			q, err := strconv.ParseFloat(weight, 64)
			return err != nil || q > 0
		}
	}
	return false
}

// buffers hold answers while they are made. A page would otherwise be the most of what a game allocates.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func borrowBuffer() *bytes.Buffer {
	buffer := buffers.Get().(*bytes.Buffer)
	buffer.Reset()
	return buffer
}

// A file is packed once, and so tightly. What is made for one request is packed quickly.
var (
	tightPackers = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}
	quickPackers = sync.Pool{New: func() any {
		packer, _ := gzip.NewWriterLevel(nil, gzip.BestSpeed) // only an unknown level fails
		return packer
	}}
)

func pack(packers *sync.Pool, packed *bytes.Buffer, plain []byte) []byte {
	packer := packers.Get().(*gzip.Writer)
	defer packers.Put(packer)
	packer.Reset(packed)
	// Writing to memory cannot fail.
	_, _ = packer.Write(plain)
	_ = packer.Close()
	return packed.Bytes()
}
